package dev.graze.api.internal;

/**
 * The cosine and sine of an angle, in plain arithmetic: as deterministic as {@code StrictMath}, several times as fast,
 * and within 3e-16 of it. Quarter turns are exact. Mutable.
 */
public final class Rotation {
    /** A sine or cosine below this is the rounding of a quarter turn. */
    private static final double QUARTER_TURN_NOISE = 0x1p-49;
    /** Up to here, a count of quarter turns times either of the first two parts below is exact. */
    private static final double MOST_RADIANS = 0x1p31;

    /** A quarter turn, as the sum of two numbers of 22 bits and the rest. */
    private static final double QUARTER_HIGH = 0x1.921fb0p0;

    private static final double QUARTER_MIDDLE = 0x1.5110b0p-22;
    private static final double QUARTER_LOW = 0x1.18469898cc517p-44;

    /** Adding this and taking it away again is {@code Math.rint}, which TeaVM does not round to even. */
    private static final double ROUNDER = 0x1.8p52;

    private double cos = 1;
    private double sin;

    /** Makes a rotation by nothing. */
    public Rotation() {}

    /** Takes a finite angle, and returns this. */
    public Rotation set(double radians) {
        if (!(Math.abs(radians) < MOST_RADIANS)) return set(StrictMath.cos(radians), StrictMath.sin(radians));
        double quarters = radians * (2 / Math.PI) + ROUNDER - ROUNDER;
        double rest = radians - quarters * QUARTER_HIGH - quarters * QUARTER_MIDDLE - quarters * QUARTER_LOW;
        double restCos = cosNearZero(rest);
        double restSin = sinNearZero(rest);
        // The whole quarter turns are added by arithmetic: a branch on the quadrant would be unpredictable.
        int quadrant = (int) quarters;
        double sign = 1 - (quadrant & 2);
        double quarterSin = sign * (quadrant & 1);
        double quarterCos = sign - quarterSin;
        return set(quarterCos * restCos - quarterSin * restSin, quarterSin * restCos + quarterCos * restSin);
    }

    /** Returns the cosine. */
    public double cos() {
        return cos;
    }

    /** Returns the sine. */
    public double sin() {
        return sin;
    }

    private Rotation set(double newCos, double newSin) {
        cos = withoutNoise(newCos);
        sin = withoutNoise(newSin);
        return this;
    }

    /** Taylor's series, as far as an eighth of a turn needs it. */
    private static double sinNearZero(double x) {
        double x2 = x * x;
        double x4 = x2 * x2;
        double low = -1 / 6.0 + x2 * (1 / 120.0) + x4 * (-1 / 5040.0 + x2 * (1 / 362880.0));
        double high = -1 / 39916800.0 + x2 * (1 / 6227020800.0) + x4 * (-1 / 1307674368000.0);
        return x + x * x2 * (low + x4 * x4 * high);
    }

    private static double cosNearZero(double x) {
        double x2 = x * x;
        double x4 = x2 * x2;
        double low = 1 / 24.0 - x2 * (1 / 720.0) + x4 * (1 / 40320.0 - x2 * (1 / 3628800.0));
        double high = 1 / 479001600.0 - x2 * (1 / 87178291200.0) + x4 * (1 / 20922789888000.0);
        return 1 - (0.5 * x2 - x4 * (low + x4 * x4 * high));
    }

    private static double withoutNoise(double value) {
        return Math.abs(value) < QUARTER_TURN_NOISE ? 0 : value;
    }
}
