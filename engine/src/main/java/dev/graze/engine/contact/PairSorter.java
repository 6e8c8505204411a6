package dev.graze.engine.contact;

import java.util.Arrays;

/**
 * A radix sort for {@link Pairs}. Its time follows the number of pairs, not of ids; it has no bad case and no branch to
 * miss, and unlike {@code Arrays.sort} it allocates nothing.
 */
final class PairSorter {
    private static final int FEW = 32;
    private static final int MAX_DIGIT_BITS = 11;

    private long[] spare = new long[0];
    private int[] counts = new int[0];

    void sort(long[] keys, int size, int idLimit) {
        if (spare.length < keys.length) {
            spare = new long[keys.length];
            counts = new int[Math.min(2 * keys.length, 1 << MAX_DIGIT_BITS)];
        }
        if (size <= FEW) {
            insertionSort(keys, size);
            return;
        }
        int idBits = bitLength(idLimit - 1);
        int passes = ceilDiv(2 * idBits, Math.min(MAX_DIGIT_BITS, bitLength(size)));
        int digitBits = ceilDiv(2 * idBits, passes);
        // The two ids are moved together, so that no pass is spent on the zeros between them.
        for (int i = 0; i < size; i++) keys[i] = (long) Pairs.low(keys[i]) << idBits | Pairs.high(keys[i]);
        long[] from = keys;
        long[] to = spare;
        for (int pass = 0; pass < passes; pass++) {
            sortByDigit(from, to, size, pass * digitBits, (1 << digitBits) - 1);
            long[] sorted = to;
            to = from;
            from = sorted;
        }
        long idMask = (1L << idBits) - 1;
        for (int i = 0; i < size; i++) keys[i] = from[i] >>> idBits << 32 | (from[i] & idMask);
    }

    private void sortByDigit(long[] from, long[] to, int size, int shift, int mask) {
        int[] starts = counts;
        Arrays.fill(starts, 0, mask + 1, 0);
        for (int i = 0; i < size; i++) starts[(int) (from[i] >>> shift) & mask]++;
        for (int digit = 0, sum = 0; digit <= mask; digit++) {
            int count = starts[digit];
            starts[digit] = sum;
            sum += count;
        }
        for (int i = 0; i < size; i++) to[starts[(int) (from[i] >>> shift) & mask]++] = from[i];
    }

    private static void insertionSort(long[] keys, int size) {
        for (int i = 1; i < size; i++) {
            long key = keys[i];
            int at = i;
            for (; at > 0 && keys[at - 1] > key; at--) keys[at] = keys[at - 1];
            keys[at] = key;
        }
    }

    private static int bitLength(int value) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(value);
    }

    private static int ceilDiv(int dividend, int divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}
