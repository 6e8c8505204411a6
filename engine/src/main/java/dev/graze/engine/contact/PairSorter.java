package dev.graze.engine.contact;

import dev.graze.grid.internal.Crew;
import java.util.Arrays;

/**
 * A radix sort for {@link Pairs}. Its time follows the number of pairs, not of ids; it has no bad case and no branch to
 * miss, and unlike {@code Arrays.sort} it allocates nothing. {@code counts} has a run of digits for each share.
 */
final class PairSorter {
    private static final int FEW = 32;
    private static final int MAX_DIGIT_BITS = 11;
    /** A pass over so many pairs takes as long as other work does on one. */
    private static final int PAIRS_PER_WORK = 2;

    private final Crew crew;
    private final Crew.Job count = this::count;
    private final Crew.Job scatter = this::scatter;
    private long[] spare = {};
    private int[] counts = {};
    private long[] source = {};
    private long[] target = {};
    private int shift;
    private int digits;

    PairSorter(Crew crew) {
        this.crew = crew;
    }

    /** Sorts a list, and leaves one of each run of equal pairs. */
    void sort(Pairs pairs, int idLimit) {
        long[] keys = pairs.keys();
        int size = pairs.size();
        if (spare.length < keys.length) spare = new long[keys.length];
        int shares = crew.sharesFor(size / PAIRS_PER_WORK);
        int room = shares * Math.min(2 * keys.length, 1 << MAX_DIGIT_BITS);
        if (counts.length < room) counts = new int[room];
        if (size <= FEW) {
            insertionSort(keys, size);
        } else {
            radixSort(keys, size, bitLength(idLimit - 1), shares);
        }
        pairs.dropRepeats();
    }

    private void radixSort(long[] keys, int size, int idBits, int shares) {
        int passes = ceilDiv(2 * idBits, Math.min(MAX_DIGIT_BITS, bitLength(size)));
        int digitBits = ceilDiv(2 * idBits, passes);
        long idMask = (1L << idBits) - 1;
        // The two ids are moved together, so that no pass is spent on the zeros between them.
        for (int i = 0; i < size; i++) keys[i] = keys[i] >>> Integer.SIZE << idBits | (keys[i] & idMask);
        source = keys;
        target = spare;
        digits = 1 << digitBits;
        for (int pass = 0; pass < passes; pass++) {
            shift = pass * digitBits;
            crew.run(size, shares, count);
            turnCountsIntoStarts(shares);
            crew.run(size, shares, scatter);
            long[] sorted = target;
            target = source;
            source = sorted;
        }
        long[] sorted = source;
        for (int i = 0; i < size; i++) keys[i] = sorted[i] >>> idBits << Integer.SIZE | (sorted[i] & idMask);
    }

    private void count(int share, int from, int to) {
        int[] tally = counts;
        long[] keys = source;
        int first = share * digits;
        int mask = digits - 1;
        int bits = shift;
        Arrays.fill(tally, first, first + digits, 0);
        for (int i = from; i < to; i++) tally[first + ((int) (keys[i] >>> bits) & mask)]++;
    }

    private void turnCountsIntoStarts(int shares) {
        int[] tally = counts;
        int sum = 0;
        for (int digit = 0; digit < digits; digit++) {
            int at = digit;
            do {
                int inShare = tally[at];
                tally[at] = sum;
                sum += inShare;
                at += digits;
            } while (at < shares * digits);
        }
    }

    private void scatter(int share, int from, int to) {
        int[] starts = counts;
        long[] keys = source;
        long[] out = target;
        int first = share * digits;
        int mask = digits - 1;
        int bits = shift;
        for (int i = from; i < to; i++) out[starts[first + ((int) (keys[i] >>> bits) & mask)]++] = keys[i];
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
