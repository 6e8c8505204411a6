package dev.graze.narrow.internal;

import dev.graze.api.Region;
import dev.graze.api.Side;
import dev.graze.api.YAxis;
import dev.graze.api.internal.BoxArray;
import dev.graze.api.internal.Tolerance;

/**
 * Contacts of two boxes along the axes, under the world's tolerance. They follow from the bounds alone, so a world
 * keeps nothing else and works the geometry out only when asked.
 */
public final class AlignedBoxes {
    /** The axes, for {@link #point}. */
    public static final int X = 0;

    public static final int Y = 1;

    private AlignedBoxes() {}

    /** Returns 1 if boxes a and b at least touch, and else 0: by sign bits, with no branch but for a near miss. */
    public static int oneIfTouching(BoxArray boxes, int a, int b) {
        long left = Double.doubleToRawLongBits(toMin(boxes, a, b, X));
        long right = Double.doubleToRawLongBits(toMin(boxes, b, a, X));
        long below = Double.doubleToRawLongBits(toMin(boxes, a, b, Y));
        long above = Double.doubleToRawLongBits(toMin(boxes, b, a, Y));
        if (isNearMiss(left) || isNearMiss(right) || isNearMiss(below) || isNearMiss(above)) {
            return meet(boxes, a, b, true) ? 1 : 0;
        }
        return (int) (~(left | right | below | above) >>> 63);
    }

    /** As longs, the negative doubles that are nearest to zero come first. */
    private static boolean isNearMiss(long depth) {
        return depth <= Double.doubleToRawLongBits(-Tolerance.WIDEST);
    }

    /** Returns whether boxes a and b overlap or, if {@code touchingCounts}, at least touch. */
    public static boolean meet(BoxArray boxes, int a, int b, boolean touchingCounts) {
        double depth = exactDepth(boxes, a, b);
        double tolerance = tolerance(boxes, a, b);
        return touchingCounts ? depth >= -tolerance : depth > tolerance;
    }

    /** Returns the side of b with the shortest way out for a. */
    public static Side side(BoxArray boxes, int a, int b, YAxis axis) {
        return Sides.ofShortest(
                snap(toMin(boxes, a, b, X), boxes, a, b),
                snap(toMin(boxes, a, b, Y), boxes, a, b),
                snap(toMin(boxes, b, a, X), boxes, a, b),
                snap(toMin(boxes, b, a, Y), boxes, a, b),
                axis);
    }

    /** Returns the length of the shortest way out, for boxes that meet. */
    public static double depth(BoxArray boxes, int a, int b) {
        return snap(exactDepth(boxes, a, b), boxes, a, b);
    }

    /**
     * Returns a coordinate of the middle of what a covers of b's side, given the normal along that axis. */
    public static double point(BoxArray boxes, int a, int b, int axis, double normal) {
        double min = min(boxes, b, axis);
        double max = max(boxes, b, axis);
        if (normal != 0) return normal < 0 ? min : max;
        return Sides.centre(Math.max(min, min(boxes, a, axis)), Math.min(max, max(boxes, a, axis)));
    }

    /** Returns where the centre of a is, seen from b. */
    public static Region region(BoxArray boxes, int a, int b, YAxis axis) {
        return Sides.region(
                Sides.centre(boxes.minX(a), boxes.maxX(a)),
                Sides.centre(boxes.minY(a), boxes.maxY(a)),
                boxes.minX(b),
                boxes.minY(b),
                boxes.maxX(b),
                boxes.maxY(b),
                axis);
    }

    private static double exactDepth(BoxArray boxes, int a, int b) {
        double alongX = Math.min(toMin(boxes, a, b, X), toMin(boxes, b, a, X));
        return Math.min(alongX, Math.min(toMin(boxes, a, b, Y), toMin(boxes, b, a, Y)));
    }

    /** Returns how far a must go towards the minimum of an axis to only touch b. */
    private static double toMin(BoxArray boxes, int a, int b, int axis) {
        return max(boxes, a, axis) - min(boxes, b, axis);
    }

    private static double min(BoxArray boxes, int box, int axis) {
        return axis == X ? boxes.minX(box) : boxes.minY(box);
    }

    private static double max(BoxArray boxes, int box, int axis) {
        return axis == X ? boxes.maxX(box) : boxes.maxY(box);
    }

    /** Returns 0 for a length within the tolerance of two boxes, or of shapes with their positions in these bounds. */
    public static double snap(double length, BoxArray boxes, int a, int b) {
        if (Math.abs(length) > Tolerance.WIDEST) return length;
        return length == 0 ? 0 : Tolerance.snap(length, tolerance(boxes, a, b));
    }

    private static double tolerance(BoxArray boxes, int a, int b) {
        return Tolerance.at(Math.max(magnitude(boxes, a), magnitude(boxes, b)));
    }

    private static double magnitude(BoxArray boxes, int box) {
        return Tolerance.magnitude(boxes.minX(box), boxes.minY(box), boxes.maxX(box), boxes.maxY(box));
    }
}
