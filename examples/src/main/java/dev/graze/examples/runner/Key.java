package dev.graze.examples.runner;

/** What a player can hold down. */
enum Key {
    LEFT,
    RIGHT,
    JUMP,
    DROP
}
