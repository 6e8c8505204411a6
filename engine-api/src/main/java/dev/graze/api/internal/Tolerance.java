package dev.graze.api.internal;

/**
 * The one tolerance: a gap or an overlap of at most 2^-46 of the largest coordinate involved is touching. That is 64 to
 * 128 ulps, enough for the rounding of a few sums and products and far below any size that a game draws.
 */
public final class Tolerance {
    /** No {@link #margin} of a collider is wider than this, even at the limit of the coordinates. */
    public static final double WIDEST_MARGIN = 0.25;

    private static final double SHARE = 0x1p-46;

    /**
     * The tolerance at the limit of the coordinates. A larger gap or overlap is never mere touching, so its own
     * tolerance need not be worked out.
     */
    public static final double WIDEST = Require.MAX_COORDINATE * SHARE;

    private Tolerance() {}

    /** Returns the tolerance where no coordinate's magnitude exceeds {@code magnitude}. */
    public static double at(double magnitude) {
        return magnitude * SHARE;
    }

    /**
     * Returns how far storing its position in floats can shift a mover of a thickness: two float ulps, but no more than
     * is {@link #unseen}. It decides no test: a move first puts a mover that is inside by so little back in touch.
     */
    public static double ofFloats(double magnitude, double thickness) {
        double floats = 2 * Math.ulp((float) magnitude);
        // So far out, floats cannot place the mover at all, and no game keeps it in them.
        if (floats > 2 * thickness) return 0;
        return floats < unseen(thickness) ? floats : unseen(thickness);
    }

    /** Returns how far a mover of a thickness can be put back without that being seen. */
    public static double unseen(double thickness) {
        return 0.01 * thickness;
    }

    /** Returns the largest magnitude among four coordinates. */
    public static double magnitude(double a, double b, double c, double d) {
        return Double.longBitsToDouble(Math.max(Math.max(bits(a), bits(b)), Math.max(bits(c), bits(d))));
    }

    /** Magnitudes are in the order of their bits, and the maximum of longs is far cheaper than that of doubles. */
    private static long bits(double value) {
        return Double.doubleToRawLongBits(value) & Long.MAX_VALUE;
    }

    /** Returns a margin for bounds that is surely wider than their tolerance, and quicker to work out. */
    public static double margin(double minX, double minY, double maxX, double maxY) {
        // It adds the width and the height, in a form that TeaVM does not regroup.
        return (Math.abs(minX) + Math.abs(minY) - (minX - maxX) - (minY - maxY)) * (2 * SHARE);
    }

    /** Returns 0 for a gap or an overlap within the tolerance, and else the value. */
    public static double snap(double value, double tolerance) {
        return Math.abs(value) <= tolerance ? 0 : value;
    }
}
