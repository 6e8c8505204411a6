package dev.graze.bench.peer;

import org.eclipse.collections.api.list.primitive.IntList;

/** A library's spatial index over some of the padded boxes. It may report too much, but nothing twice. */
interface BoxIndex {
    /** Adds the boxes, or takes note of their new padding. */
    void update(IntList boxes);

    /** Reports {@code (box, other)} for each indexed box that meets {@code box} as {@code rects} has it. */
    void query(Rects rects, int box, Candidates out);

    /** Offers the ray at least the first box that it hits. Without a ray query, that takes a row of box queries. */
    default void trace(Ray ray) {
        ray.searchInPieces(this);
    }

    /** Returns whether, with this many boxes out of their padding, it is cheaper to pad all of them afresh. */
    default boolean prefersRebuild(int escaped) {
        return false;
    }

    /** Reports each pair of indexed boxes that meet, in either order, or returns false if there is no such search. */
    default boolean allPairs(Candidates out) {
        return false;
    }

    /** Takes pairs that may touch. */
    interface Candidates {
        void accept(int box, int other);
    }

    /** Makes an empty index for boxes {@code from} to {@code to - 1}, which reads their bounds from {@code padded}. */
    interface Factory {
        BoxIndex create(Rects padded, int from, int to);
    }
}
