package dev.graze.engine.state;

import dev.graze.api.ConvexPart;
import dev.graze.api.Shape;

/** A 64-bit hash of numbers that is the same on every JVM. It is no defence against a forger. */
public final class Hash {
    private static final long ODD = 0x9E3779B97F4A7C15L;
    private static final long NAN = 0x7FF8000000000000L;

    private Hash() {}

    /** Returns a hash with one more number in it. */
    public static long add(long hash, long value) {
        long mixed = (hash ^ value) * ODD;
        mixed = (mixed ^ (mixed >>> 32)) * ODD;
        return (mixed ^ (mixed >>> 29)) + ODD;
    }

    /** Returns a hash with two more numbers in it. */
    public static long add(long hash, double one, double other) {
        return add(add(hash, bits(one)), bits(other));
    }

    /** Returns a hash with one more flag in it. */
    public static long add(long hash, boolean flag) {
        return add(hash, flag ? 1 : 0);
    }

    /** Returns the hash of a shape's parts. */
    public static long of(Shape shape) {
        long hash = 0;
        for (int index = 0; index < shape.partCount(); index++) {
            ConvexPart part = shape.part(index);
            hash = add(hash, part.vertexCount(), part.radius());
            for (int i = 0; i < part.vertexCount(); i++) hash = add(hash, part.x(i), part.y(i));
        }
        return hash;
    }

    /**
     * Returns a number's bits. Java promises one pattern for all NaNs, but TeaVM leaves them as the browser has them.
     */
    static long bits(double value) {
        return Double.isNaN(value) ? NAN : Double.doubleToLongBits(value);
    }
}
