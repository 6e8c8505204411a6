package dev.graze.internal;

import java.util.Arrays;

/**
 * Sorts a {@link PairList} by radix. The time follows the number of pairs, not of ids; there is no bad case and no
 * branch to miss, and unlike {@code Arrays.sort} it allocates nothing. {@code counts} has a histogram of the digits for
 * each share.
 */
public final class PairSorter {
    private static final int FEW = 32;
    private static final int MAX_DIGIT_BITS = 14;
    /** A pass over so many pairs counts as one pair of work for {@link ParallelFor#sharesFor}. */
    private static final int PAIRS_PER_WORK = 2;

    private final ParallelFor parallel;
    private final ParallelFor.Job count = this::count;
    private final ParallelFor.Job scatter = this::scatter;
    private long[] spare = {};
    private int[] counts = {};

    /** The pass under way: it orders the keys from {@code first} on by one digit. */
    private long[] source = {};

    private long[] target = {};
    private int first;
    private int shift;
    private int digits;

    /** Makes a sorter that shares long lists among threads. */
    public PairSorter(ParallelFor parallel) {
        this.parallel = parallel;
    }

    /** Sorts a list of ids below a limit, and drops repeats. A sorted start costs only a merge with the rest. */
    public void sort(PairList pairs, int idLimit) {
        pairs.keepHeadroom();
        long[] keys = pairs.keys();
        int size = pairs.size();
        if (spare.length < keys.length) spare = new long[keys.length];
        int mostCounts = parallel.sharesFor(keys.length) * Math.min(2 * keys.length, 1 << MAX_DIGIT_BITS);
        if (counts.length < mostCounts) counts = new int[mostCounts];

        int sorted = 1;
        while (sorted < size && keys[sorted - 1] < keys[sorted]) sorted++;
        if (sorted >= size) return;
        if (sorted <= FEW) sorted = 0;
        if (size - sorted <= FEW) {
            insertionSort(keys, sorted, size);
        } else {
            radixSort(keys, sorted, size, bitLength(idLimit - 1));
        }
        if (sorted > 0) merge(keys, sorted, size);
        pairs.setSize(dropRepeats(keys, size));
    }

    private void radixSort(long[] keys, int from, int to, int idBits) {
        int size = to - from;
        int shares = parallel.sharesFor(size / PAIRS_PER_WORK);
        int passes = ceilDiv(2 * idBits, Math.min(MAX_DIGIT_BITS, bitLength(size)));
        int digitBits = ceilDiv(2 * idBits, passes);
        long idMask = (1L << idBits) - 1;
        // The two ids are moved together, so that no pass is spent on the zeros between them.
        for (int i = from; i < to; i++) keys[i] = keys[i] >>> Integer.SIZE << idBits | (keys[i] & idMask);
        source = keys;
        target = spare;
        first = from;
        digits = 1 << digitBits;
        for (int pass = 0; pass < passes; pass++) {
            shift = pass * digitBits;
            parallel.run(size, shares, count);
            turnCountsIntoStarts(shares);
            parallel.run(size, shares, scatter);
            long[] sorted = target;
            target = source;
            source = sorted;
        }
        long[] sorted = source;
        for (int i = from; i < to; i++) keys[i] = sorted[i] >>> idBits << Integer.SIZE | (sorted[i] & idMask);
    }

    private void count(int share, int from, int to) {
        int[] tally = counts;
        long[] keys = source;
        int run = share * digits;
        int mask = digits - 1;
        int bits = shift;
        Arrays.fill(tally, run, run + digits, 0);
        for (int i = first + from, end = first + to; i < end; i++) tally[run + ((int) (keys[i] >>> bits) & mask)]++;
    }

    private void turnCountsIntoStarts(int shares) {
        int[] tally = counts;
        int sum = first;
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
        int run = share * digits;
        int mask = digits - 1;
        int bits = shift;
        for (int i = first + from, end = first + to; i < end; i++) {
            out[starts[run + ((int) (keys[i] >>> bits) & mask)]++] = keys[i];
        }
    }

    /** Merges two sorted ranges from the back, so that only the second needs copying. */
    private void merge(long[] keys, int middle, int size) {
        System.arraycopy(keys, middle, spare, 0, size - middle);
        int mine = middle - 1;
        for (int theirs = size - middle - 1; theirs >= 0; theirs--) {
            long key = spare[theirs];
            for (; mine >= 0 && keys[mine] > key; mine--) keys[mine + theirs + 1] = keys[mine];
            keys[mine + theirs + 1] = key;
        }
    }

    private static int dropRepeats(long[] keys, int size) {
        int kept = 1;
        while (kept < size && keys[kept] != keys[kept - 1]) kept++;
        for (int i = kept + 1; i < size; i++) {
            if (keys[i] != keys[kept - 1]) keys[kept++] = keys[i];
        }
        return kept;
    }

    private static void insertionSort(long[] keys, int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long key = keys[i];
            int at = i;
            for (; at > from && keys[at - 1] > key; at--) keys[at] = keys[at - 1];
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
