package dev.graze.bench.peer;

import dev.graze.api.Region;

/** Hears a peer's contacts, in no particular order. Boxes go by their index in the scene, the lower one first. */
public interface Events {
    /** The boxes touch, and did not in the last step. The region is that of {@code a} against {@code b}. */
    void begin(int a, int b, Region region);

    /** The boxes touch in this step, whether or not they did in the last. */
    default void touch(int a, int b) {}

    /** The boxes touched in the last step, and have parted or one of them was replaced. */
    void end(int a, int b);
}
