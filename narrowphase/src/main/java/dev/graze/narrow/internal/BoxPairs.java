package dev.graze.narrow.internal;

import dev.graze.api.Region;
import dev.graze.api.Side;
import dev.graze.api.YAxis;

/**
 * Contacts of two boxes under the world's tolerance. Boxes are read from an array with {@link #EDGES} numbers per box
 * (minX, minY, maxX, maxY), so that a world can keep bounds and work the geometry out only when asked.
 */
public final class BoxPairs {
    /** The array's stride. */
    public static final int EDGES = 4;

    /** No gap wider than this is within the tolerance, even at the limit of the coordinates. */
    private static final double NEAR_MISS = 0x1p-5;

    private BoxPairs() {}

    /** Returns 1 if boxes a and b at least touch, and else 0: by sign bits, with no branch but for a near miss. */
    public static int oneIfTouching(double[] edges, int a, int b) {
        long left = Double.doubleToRawLongBits(toMin(edges, a, b, 0));
        long right = Double.doubleToRawLongBits(toMin(edges, b, a, 0));
        long below = Double.doubleToRawLongBits(toMin(edges, a, b, 1));
        long above = Double.doubleToRawLongBits(toMin(edges, b, a, 1));
        if (isNearMiss(left) || isNearMiss(right) || isNearMiss(below) || isNearMiss(above)) {
            return meet(edges, a, b, true) ? 1 : 0;
        }
        return (int) (~(left | right | below | above) >>> 63);
    }

    /** As longs, the negative doubles that are nearest to zero come first. */
    private static boolean isNearMiss(long depth) {
        return depth <= Double.doubleToRawLongBits(-NEAR_MISS);
    }

    /** Returns whether boxes a and b overlap or, if {@code touchingCounts}, at least touch. */
    public static boolean meet(double[] edges, int a, int b, boolean touchingCounts) {
        double depth = exactDepth(edges, a, b);
        double tolerance = tolerance(edges, a, b);
        return touchingCounts ? depth >= -tolerance : depth > tolerance;
    }

    /** Returns the side of b with the shortest way out for a. */
    public static Side side(double[] edges, int a, int b, YAxis axis) {
        double tolerance = tolerance(edges, a, b);
        return Sides.ofShortest(
                Tolerance.snap(toMin(edges, a, b, 0), tolerance),
                Tolerance.snap(toMin(edges, a, b, 1), tolerance),
                Tolerance.snap(toMin(edges, b, a, 0), tolerance),
                Tolerance.snap(toMin(edges, b, a, 1), tolerance),
                axis);
    }

    /** Returns the length of the shortest way out, for boxes that meet. */
    public static double depth(double[] edges, int a, int b) {
        return Tolerance.snap(exactDepth(edges, a, b), tolerance(edges, a, b));
    }

    /**
     * Returns a coordinate (axis 0 or 1) of the middle of what a covers of b's side, given the normal along that axis.
     */
    public static double point(double[] edges, int a, int b, int axis, double normal) {
        double min = edges[EDGES * b + axis];
        double max = edges[EDGES * b + 2 + axis];
        if (normal != 0) return normal < 0 ? min : max;
        return Sides.centre(Math.max(min, edges[EDGES * a + axis]), Math.min(max, edges[EDGES * a + 2 + axis]));
    }

    /** Returns where the centre of a is, seen from b. */
    public static Region region(double[] edges, int a, int b, YAxis axis) {
        return Sides.region(
                Sides.centre(edges[EDGES * a], edges[EDGES * a + 2]),
                Sides.centre(edges[EDGES * a + 1], edges[EDGES * a + 3]),
                edges[EDGES * b],
                edges[EDGES * b + 1],
                edges[EDGES * b + 2],
                edges[EDGES * b + 3],
                axis);
    }

    private static double exactDepth(double[] edges, int a, int b) {
        double alongX = Math.min(toMin(edges, a, b, 0), toMin(edges, b, a, 0));
        return Math.min(alongX, Math.min(toMin(edges, a, b, 1), toMin(edges, b, a, 1)));
    }

    /** Returns how far a must go towards the minimum of an axis (0 or 1) to only touch b. */
    private static double toMin(double[] edges, int a, int b, int axis) {
        return edges[EDGES * a + 2 + axis] - edges[EDGES * b + axis];
    }

    private static double tolerance(double[] edges, int a, int b) {
        return Tolerance.at(Math.max(magnitude(edges, EDGES * a), magnitude(edges, EDGES * b)));
    }

    private static double magnitude(double[] edges, int at) {
        return Tolerance.magnitude(edges[at], edges[at + 1], edges[at + 2], edges[at + 3]);
    }
}
