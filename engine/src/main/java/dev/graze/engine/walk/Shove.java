package dev.graze.engine.walk;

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

    /** Of the pusher's surface. */
    double normalX;

    double normalY;

    /** How far ahead the walker is in the direction of the move. Those ahead go first, and make room. */
    double lead;

    static int leadersFirst(Shove one, Shove other) {
        return one.lead != other.lead
                ? Double.compare(other.lead, one.lead)
                : Integer.compare(one.walker, other.walker);
    }
}
