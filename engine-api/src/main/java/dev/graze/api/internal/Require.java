package dev.graze.api.internal;

import org.jspecify.annotations.Nullable;

/** Argument checks. Each returns its value or throws with the argument's name and the value. */
public final class Require {
    /** No collider may reach further than this from the origin, on either axis. */
    public static final double MAX_COORDINATE = 1e12;

    private static final double MAX_QUERY_COORDINATE = 1e100;

    private Require() {}

    /** Refuses NaN and the infinities. */
    public static double finite(String name, double value) {
        if (!Double.isFinite(value)) throw refusal(name, "finite", value);
        return value;
    }

    /** Refuses NaN, and a coordinate of a query so far out that products of two would overflow. */
    public static double coordinate(String name, double value) {
        if (!(Math.abs(value) <= MAX_QUERY_COORDINATE)) throw refusal(name, "finite and within ±1e100", value);
        return value;
    }

    /** Refuses all but finite values from 0 up. */
    public static double size(String name, double value) {
        if (!(value >= 0 && value <= Double.MAX_VALUE)) throw refusal(name, "finite and at least 0", value);
        return value;
    }

    /** Refuses all but finite values above 0. */
    public static double positive(String name, double value) {
        if (!(value > 0 && value <= Double.MAX_VALUE)) throw refusal(name, "finite and above 0", value);
        return value;
    }

    /** Refuses bounds that are not finite, or whose maximum lies below their minimum. */
    public static void bounds(double minX, double minY, double maxX, double maxY) {
        // One test on the usual path: the sum is NaN or infinite if any of the four is.
        if (minX <= maxX && minY <= maxY && Portable.sum(maxX - minX, maxY - minY) <= Double.MAX_VALUE) return;
        interval("minX", minX, "maxX", maxX);
        interval("minY", minY, "maxY", maxY);
    }

    /** Refuses null. */
    public static <V> V present(String name, @Nullable V value) {
        if (value == null) throw new NullPointerException(name + " must not be null");
        return value;
    }

    /** Returns the exception for an argument that breaks a rule, worded like all others. */
    public static IllegalArgumentException refusal(String name, String rule, Object value) {
        return new IllegalArgumentException(name + " must be " + rule + ", but is " + value);
    }

    private static void interval(String minName, double min, String maxName, double max) {
        finite(minName, min);
        finite(maxName, max);
        if (max < min) throw refusal(maxName, "at least " + minName + " (" + min + ")", max);
    }
}
