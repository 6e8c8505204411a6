package dev.graze.narrow.internal;

import dev.graze.api.Region;
import dev.graze.api.Side;
import dev.graze.api.YAxis;

/** The rules for sides and regions, with their ties. */
public final class Sides {
    /** Unit normals that differ by less than this differ by rounding. */
    private static final double NORMAL_NOISE = 0x1p-36;

    private static final int LEFT_OF = 1;
    private static final int RIGHT_OF = 2;
    private static final int ABOVE = 4;
    private static final int BELOW = 8;
    private static final int STRICTLY = 4;

    /** By the edges that a centre is on or beyond (low four bits) and strictly beyond (high four). Never changed. */
    private static final Region[] REGIONS = new Region[1 << (2 * STRICTLY)];

    static {
        for (int bits = 0; bits < REGIONS.length; bits++) REGIONS[bits] = classify(bits, bits >> STRICTLY);
    }

    private Sides() {}

    /** Returns the side with the shortest way out, given how far the mover must go in each direction. */
    public static Side ofShortest(double toMinX, double toMinY, double toMaxX, double toMaxY, YAxis axis) {
        double up = axis == YAxis.DOWN ? toMinY : toMaxY;
        double down = axis == YAxis.DOWN ? toMaxY : toMinY;
        if (Math.min(up, down) <= Math.min(toMinX, toMaxX)) return up <= down ? Side.TOP : Side.BOTTOM;
        return toMinX <= toMaxX ? Side.LEFT : Side.RIGHT;
    }

    /** Returns the side that a normal points out of. A diagonal is the top or the bottom. */
    public static Side ofNormal(double normalX, double normalY, YAxis axis) {
        if (Math.abs(normalX) > Math.abs(normalY) + NORMAL_NOISE) return normalX < 0 ? Side.LEFT : Side.RIGHT;
        return normalY * up(axis) > 0 ? Side.TOP : Side.BOTTOM;
    }

    /** Returns whether one normal comes before another that is as good: up, down, left, right, then the steeper. */
    public static boolean winsTie(double x, double y, double otherX, double otherY, YAxis axis) {
        int rank = rank(ofNormal(x, y, axis));
        int otherRank = rank(ofNormal(otherX, otherY, axis));
        if (rank != otherRank) return rank < otherRank;
        int upward = compareUpward(y, otherY, axis);
        if (upward == 0) return x < otherX;
        return rank == rank(Side.BOTTOM) ? upward < 0 : upward > 0;
    }

    /** Returns whether two unit normals differ only by rounding. */
    public static boolean areAlike(double x, double y, double otherX, double otherY) {
        return Math.abs(x - otherX) <= NORMAL_NOISE && Math.abs(y - otherY) <= NORMAL_NOISE;
    }

    /** Returns 1 if a normal points further up than another, -1 if less, and 0 if the same within rounding. */
    public static int compareUpward(double normalY, double otherY, YAxis axis) {
        double more = (normalY - otherY) * up(axis);
        return more > NORMAL_NOISE ? 1 : more < -NORMAL_NOISE ? -1 : 0;
    }

    private static int rank(Side side) {
        return side == Side.TOP ? 0 : side == Side.BOTTOM ? 1 : side == Side.LEFT ? 2 : 3;
    }

    /** Returns x of a side's outward normal. */
    public static double normalX(Side side) {
        return side == Side.LEFT ? -1 : side == Side.RIGHT ? 1 : 0;
    }

    /** Returns y of a side's outward normal. */
    public static double normalY(Side side, YAxis axis) {
        return side == Side.TOP ? up(axis) : side == Side.BOTTOM ? -up(axis) : 0;
    }

    /** Returns y of the unit vector that points up. */
    public static double up(YAxis axis) {
        return axis == YAxis.DOWN ? -1 : 1;
    }

    /** Returns the middle between two numbers, without overflow. */
    public static double centre(double one, double other) {
        return 0.5 * one + 0.5 * other;
    }

    /** Returns the region of a centre (x, y) around an obstacle. A table, because branches here are coin flips. */
    public static Region region(double x, double y, double minX, double minY, double maxX, double maxY, YAxis axis) {
        int lowY = axis == YAxis.DOWN ? ABOVE : BELOW;
        int highY = axis == YAxis.DOWN ? BELOW : ABOVE;
        return REGIONS[
                beyond(minX - x) * LEFT_OF
                        | beyond(x - maxX) * RIGHT_OF
                        | beyond(minY - y) * lowY
                        | beyond(y - maxY) * highY];
    }

    /** Returns bit 0 if the distance is at least 0, and also bit {@code STRICTLY} if it is above 0. */
    private static int beyond(double distance) {
        long bits = Double.doubleToRawLongBits(distance + 0.0); // The sum turns -0.0 into 0.0.
        return (int) (~bits >>> 63 | (-bits & ~bits) >>> 63 << STRICTLY);
    }

    private static Region classify(int onOrBeyond, int beyond) {
        if (has(onOrBeyond, ABOVE | LEFT_OF)) return Region.TOP_LEFT;
        if (has(onOrBeyond, BELOW | LEFT_OF)) return Region.BOTTOM_LEFT;
        if (has(onOrBeyond, ABOVE | RIGHT_OF)) return Region.TOP_RIGHT;
        if (has(onOrBeyond, BELOW | RIGHT_OF)) return Region.BOTTOM_RIGHT;
        if (has(beyond, ABOVE)) return Region.TOP;
        if (has(beyond, BELOW)) return Region.BOTTOM;
        if (has(beyond, LEFT_OF)) return Region.LEFT;
        return has(beyond, RIGHT_OF) ? Region.RIGHT : Region.CENTER;
    }

    private static boolean has(int bits, int wanted) {
        return (bits & wanted) == wanted;
    }
}
