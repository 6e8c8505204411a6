package dev.graze.bench.frame;

/** Sums of all that the frames so far have found. Apart from rounding, they do not depend on the order. */
final class Answers {
    final Pairs circles = new Pairs();
    final Pairs sensors = new Pairs();
    final Pairs walls = new Pairs();

    /** The normals times the depths of the contacts between circles. */
    double pushX, pushY;

    /** The times of the rays' first hits, with 1 for a miss. */
    double sight;

    /** The sum of the {@link #hash} of each asking actor with each circle in its area. */
    long neighbours;

    void push(double normalX, double normalY, double depth) {
        pushX += normalX * depth;
        pushY += normalY * depth;
    }

    /** Never 0, and not linear, so that different sets of pairs hardly ever have one sum. */
    static long hash(int a, int b) {
        return (a + 1L) * (b + 1L) * (b + 1L);
    }

    /** The hashes of the pairs that began, plus their regions, and of those that ended. */
    static final class Pairs {
        long begins;
        long ends;
    }
}
