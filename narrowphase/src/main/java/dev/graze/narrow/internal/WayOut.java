package dev.graze.narrow.internal;

/** How a mover can leave one part of an obstacle. Mutable. */
final class WayOut {
    /** The ranks, best first: through an open face, through one that is only cut, and through a seam. */
    static final int OPEN = 0;

    static final int CUT = 1;
    static final int SEAM = 2;
    static final int NONE = 3;

    int rank;
    double normalX;
    double normalY;
    double depth;

    void set(int newRank, double x, double y, double length, double tolerance) {
        rank = newRank;
        normalX = x;
        normalY = y;
        depth = length > tolerance ? length : 0;
    }
}
