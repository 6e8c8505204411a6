package dev.graze.engine.crowd;

import dev.graze.internal.Room;
import java.util.Arrays;

/**
 * The pushes on each member, in its own radii. They are summed in fixed point, so the result is the same in any order
 * and on any number of threads, with no sort of the pairs. {@code sums} holds x, y, the part against its wish, and the
 * second moments of the directions of the hard ones, weighted by length.
 */
final class PushSums {

    static final int X = 0;
    static final int Y = 1;
    static final int AGAINST = 2;
    private static final int XX = 3;
    private static final int XY = 4;
    private static final int YY = 5;

    private static final int STRIDE = 6;

    /** One radius. No push is longer, so the sum over all colliders that a world can hold still fits. */
    private static final double UNIT = 0x1p36;

    /** A push of so many radii is hard. A crowd that has settled has few such, and is spared their moments. */
    private static final double HARD = 0.1;

    /** Adding this leaves a whole number in the low bits of a double. */
    private static final double ROUNDER = 0x1.8p52;

    private long[] sums = {};

    void clear(int members) {
        if (sums.length < STRIDE * members) sums = new long[STRIDE * Room.around(members)];
        Arrays.fill(sums, 0, STRIDE * members, 0);
    }

    /** Adds a push of some length along a unit vector. */
    void add(Members members, int member, double length, double directionX, double directionY) {
        double radii = length * members.perRadius(member);
        double units = UNIT * (radii < 1 ? radii : 1);
        long along = round(units * (directionX * members.headingX(member) + directionY * members.headingY(member)));
        sums[STRIDE * member + X] += round(units * directionX);
        sums[STRIDE * member + Y] += round(units * directionY);
        // Only a negative one counts, and a branch on its sign would be unpredictable.
        sums[STRIDE * member + AGAINST] -= along & (along >> (Long.SIZE - 1));
        if (radii < HARD) return;
        sums[STRIDE * member + XX] += round(units * directionX * directionX);
        sums[STRIDE * member + XY] += round(units * directionX * directionY);
        sums[STRIDE * member + YY] += round(units * directionY * directionY);
    }

    /** Adds another thread's sums for a range of the members. */
    void addAll(PushSums other, int from, int to) {
        for (int i = STRIDE * from; i < STRIDE * to; i++) sums[i] += other.sums[i];
    }

    /** Returns one of a member's sums. */
    double get(int member, int which) {
        return sums[STRIDE * member + which] / UNIT;
    }

    /** Returns the sum of the lengths of a member's hard pushes. */
    double load(int member) {
        return get(member, XX) + get(member, YY);
    }

    /** Returns 1 if all hard pushes on a member lie along one line, down to 0 if they come evenly from all round. */
    double alignment(int member) {
        double difference = get(member, XX) - get(member, YY);
        double mixed = get(member, XY);
        return Math.sqrt(difference * difference + 4 * mixed * mixed) / load(member);
    }

    /** Far quicker than a cast, which must look out for NaN and overflow. */
    private static long round(double units) {
        return Double.doubleToRawLongBits(units + ROUNDER) - Double.doubleToRawLongBits(ROUNDER);
    }
}
