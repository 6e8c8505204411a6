package dev.graze.narrow.internal;

import dev.graze.api.Side;

/**
 * The convex parts of all that blocks a mover: one collider, or several that may lie flush. Nothing that is worked out
 * from a solid may depend on how it is cut into these parts.
 */
public interface Solid extends Parts {
    /** Like {@link #open}, for the parts that block on one side only. They are not solid, but have joints too. */
    void openOneWay(Box area, Side side);

    /**
     * Returns true if the current part is a full tile with another on the side of a normal: a cheap and usual joint.
     */
    boolean isHiddenByTile(double normalX, double normalY);

    /** Returns a second cursor over the same parts, for a search inside a loop over this one. */
    Solid twin();
}
