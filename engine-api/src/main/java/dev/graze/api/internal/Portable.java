package dev.graze.api.internal;

/** Arithmetic that gives the JVM's result in a browser too, where TeaVM's translation of the plain form does not. */
public final class Portable {
    private Portable() {}

    /**
     * Returns {@code a + b}, for a {@code b} that is itself a sum or a difference. TeaVM writes {@code a + (b + c)}
     * without the brackets, which changes the last bit. It keeps them after a minus sign, and negating is exact.
     */
    public static double sum(double a, double b) {
        return a - -b;
    }

    /** Returns {@code (int) value}, for one that may be beyond the ints. TeaVM's cast wraps around there. */
    public static int toInt(double value) {
        if (Math.abs(value) >= 0x1p31) return value > 0 ? Integer.MAX_VALUE : Integer.MIN_VALUE;
        return (int) value;
    }

    /** Returns {@code (float) value}. TeaVM's cast does not round. */
    public static float toFloat(double value) {
        return Float.intBitsToFloat(Float.floatToRawIntBits((float) value));
    }
}
