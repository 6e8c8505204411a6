package dev.graze.bench.task;

/** Work that is timed over and over. */
interface Job {
    /** Prepares the next run, and is not timed. */
    default void advance() {}

    /** Does the work, and returns a sum of its answers so that none can be optimised away. */
    double run();
}
