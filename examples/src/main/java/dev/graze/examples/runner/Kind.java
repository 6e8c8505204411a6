package dev.graze.examples.runner;

/** The game's data on each collider. */
enum Kind {
    HERO,
    GROUND,
    RAMP,
    BLOCK,
    LEDGE,
    FERRY,
    SPIKE,
    COIN,
    GOAL
}
