package dev.graze.engine.store;

import java.util.concurrent.atomic.AtomicInteger;

/** Refuses changes while the world is in the middle of a search and has called the game's code. */
public final class Guard {
    /** Atomic, because many threads may run query filters at once. */
    private final AtomicInteger holders = new AtomicInteger();

    Guard() {}

    /** Forbids changes until the matching {@link #release}. */
    public void hold() {
        holders.incrementAndGet();
    }

    /** Ends one {@link #hold}. */
    public void release() {
        holders.decrementAndGet();
    }

    /** Throws if changes are forbidden. */
    public void requireChangeable() {
        if (holders.get() != 0) {
            throw new IllegalStateException(
                    "a filter, a visitor, a broadphase or a renderer must not change the world");
        }
    }
}
