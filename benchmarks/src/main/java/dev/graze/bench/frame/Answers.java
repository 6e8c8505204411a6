package dev.graze.bench.frame;

/** Sums of all that the frames so far have found. They do not depend on the order of the finds, but for rounding. */
final class Answers {
    final Pairs circles = new Pairs();
    final Pairs sensors = new Pairs();
    final Pairs walls = new Pairs();

    /** The normals times the depths of the contacts between circles. */
    double pushX, pushY;

    /** The shares of their paths that the rays came. */
    double sight;

    /** The {@link #mark}s of each asking actor with each circle in its area. */
    long neighbours;

    void push(double normalX, double normalY, double depth) {
        pushX += normalX * depth;
        pushY += normalY * depth;
    }

    /** Never 0, and not linear, so that different sets of pairs hardly ever have one sum. */
    static long mark(int a, int b) {
        return (a + 1L) * (b + 1L) * (b + 1L);
    }

    /** The marks of the pairs that began, plus their regions, and of those that ended. */
    static final class Pairs {
        long begins;
        long ends;
    }
}
