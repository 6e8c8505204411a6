package dev.graze.engine.walk;

import dev.graze.engine.move.Encounter;
import dev.graze.narrow.internal.Body;
import org.jspecify.annotations.Nullable;

/** Chooses, of several surfaces that a walker meets at once, the one that it reports. */
final class Facing {
    /** Two normals that face a direction alike, but for this rounding, leave the choice to their places. */
    static final double SAME_SLOPE = 1e-9;

    private Facing() {}

    /** Returns the one of two that faces a unit vector more squarely, or else lies nearer to a body's middle. */
    static Encounter better(@Nullable Encounter best, Encounter next, double aheadX, double aheadY, Body body) {
        if (best == null) return next;
        double more = best.speed(aheadX, aheadY) - next.speed(aheadX, aheadY);
        if (Math.abs(more) > SAME_SLOPE) return more > 0 ? next : best;
        return isNearer(next, best, aheadX, aheadY, body) ? next : best;
    }

    /** Returns whether one surface lies nearer than another to the line through a body's middle along a unit vector. */
    static boolean isNearer(Encounter one, Encounter other, double aheadX, double aheadY, Body body) {
        double middle = body.middle(-aheadY, aheadX);
        return one.distanceAlong(-aheadY, aheadX, middle) < other.distanceAlong(-aheadY, aheadX, middle);
    }
}
