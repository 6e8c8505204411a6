package dev.graze.narrow.internal;

/** A displacement on the outline of one {@link Blocker} or of two, which may be the nearest that is free. Mutable. */
final class Spot {
    /** How many tolerances a probe goes beyond the outlines. */
    static final double PROBE = 4;

    double x;
    double y;
    double distance;

    /** The normal of the first outline there. */
    double normalX;

    double normalY;

    /** A displacement that leaves each of the outlines by one unit. */
    double outX;

    double outY;

    /** Whether it is on one outline, where that is nearest to the origin. */
    boolean isFoot;

    void set(Spot other) {
        x = other.x;
        y = other.y;
        distance = other.distance;
        normalX = other.normalX;
        normalY = other.normalY;
        outX = other.outX;
        outY = other.outY;
        isFoot = other.isFoot;
    }

    /** Returns x of the displacement as a unit vector. A foot's normal is that, free of rounding. */
    double directionX() {
        return isFoot || distance == 0 ? normalX : x / distance + 0.0;
    }

    /** Like {@link #directionX}, for y. */
    double directionY() {
        return isFoot || distance == 0 ? normalY : y / distance + 0.0;
    }
}
