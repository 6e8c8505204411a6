package dev.graze.bench.step;

/** A contender at work on one scene. After each advance of the scene, call {@link #push}, then {@link #step}. */
interface Stepper {
    /** Hands over the new positions and the replaced boxes, unless {@link #step} reads them itself. */
    default void push() {}

    /** Finds the contacts and delivers their events. */
    void step();
}
