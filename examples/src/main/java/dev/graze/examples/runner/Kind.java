package dev.graze.examples.runner;

/** The game's data on each collider. */
enum Kind {
    HERO,
    SWORD,
    GROUND,
    RAMP,
    BLOCK,
    LEDGE,
    FERRY,
    SEESAW,
    HEDGE,
    UPSIDE_DOWN,
    SPIKE,
    COIN,
    GOAL
}
