package dev.graze.examples.demo;

/** What a player can hold down. */
public enum Key {
    LEFT,
    RIGHT,
    JUMP,
    DROP
}
