package dev.graze.engine.walk;

import dev.graze.narrow.internal.Box;

/** What one moving collider does to one walker: carries it, or pushes it. Mutable. */
final class Shove {
    int walker;
    int by;
    boolean carries;

    /** The displacement. For a push it is the shortest, along the normal. */
    double dx;

    double dy;

    /** The whole rest of the pusher's move, for when the shortest push is blocked. */
    double fullDx;

    double fullDy;

    /** How much more or less than that a turning pusher may have moved at another point of the walker. */
    double spread;

    /** Of the pusher's surface. */
    double normalX;

    double normalY;

    /** How far ahead the walker is in the direction of the move. Those ahead go first, and make room. */
    double lead;

    /** Sets the displacement to a share of a motion's at a point, and the spread for a walker's bounds. */
    void setAt(Motion motion, double x, double y, double share, Box walkerBounds) {
        dx = motion.dxAt(x, y) * share;
        dy = motion.dyAt(x, y) * share;
        fullDx = dx;
        fullDy = dy;
        spread = motion.spread(walkerBounds);
    }

    static int leadersFirst(Shove one, Shove other) {
        return one.lead != other.lead
                ? Double.compare(other.lead, one.lead)
                : Integer.compare(one.walker, other.walker);
    }
}
