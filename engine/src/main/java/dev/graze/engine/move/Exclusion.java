package dev.graze.engine.move;

import dev.graze.narrow.internal.Part;

/** What a move leaves out for reasons of the engine's own. */
public interface Exclusion {
    /** Returns whether to leave out a whole collider. */
    default boolean excludesCollider(int id) {
        return false;
    }

    /** Returns whether to leave out a part of a one-way collider. */
    default boolean excludesOneWay(Part part) {
        return false;
    }
}
