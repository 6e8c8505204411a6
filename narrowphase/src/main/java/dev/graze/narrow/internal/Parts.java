package dev.graze.narrow.internal;

import org.jspecify.annotations.Nullable;

/** A cursor over some convex parts. */
public interface Parts {
    /** Starts over with the parts whose bounds meet an area. */
    void open(Box area);

    /** Steps to the next part, and returns false at the end. */
    boolean next();

    /** Returns the current part. */
    Part part();

    /** Returns bounds around all parts, or null if they are not known. */
    default @Nullable Box bounds() {
        return null;
    }

    /** Returns whether the current part is of one of a world's colliders that are not static. */
    default boolean isOfMover() {
        return false;
    }

    /** Widens a copy of the current part over the flush parts that make one box with it, if that is cheap to know. */
    default void widen(Part copy) {}
}
