package dev.graze.grid.internal.index;

import java.util.Arrays;

/**
 * The {@link PackedBoxes} of all blocks, each block's in one run of a shared array. A run holds a power of two of them.
 * Free runs of each length are chained through their first word.
 */
final class RunPool {
    private static final int END = -1;
    /** So many words are readable past any run. */
    private static final int OVERRUN = 8;

    private final int[] firstFree = new int[Integer.SIZE];
    private long[] boxes = {};
    private int limit;

    RunPool() {
        clear();
    }

    void clear() {
        Arrays.fill(firstFree, END);
        limit = 0;
    }

    long get(int position) {
        return boxes[position];
    }

    void set(int position, long packed) {
        boxes[position] = packed;
    }

    /** Tests up to 64 boxes from a position on, without a branch, and returns a bit for each that may meet a probe. */
    long sift(int from, int end, long probe) {
        long bits = 0;
        int count = Math.min(end - from, Long.SIZE);
        // Eight at a time, past the run's end: a loop with fewer turns has a more predictable last one.
        for (int done = 0; done < count; done += OVERRUN) {
            long eight = 0;
            for (int i = OVERRUN - 1; i >= 0; i--) {
                eight = 2 * eight + PackedBoxes.oneIfMayMeet(probe, boxes[from + done + i]);
            }
            bits |= eight << done;
        }
        return bits & -1L >>> -count;
    }

    /** Returns the start of a run for 2^bits boxes. */
    int allocate(int bits) {
        int start = firstFree[bits];
        if (start != END) {
            firstFree[bits] = (int) boxes[start];
            return start;
        }
        start = limit;
        limit += 1 << bits;
        reserve(limit);
        return start;
    }

    void free(int start, int bits) {
        boxes[start] = firstFree[bits];
        firstFree[bits] = start;
    }

    void reserve(int length) {
        if (length + OVERRUN > boxes.length) boxes = Arrays.copyOf(boxes, length + length / 2 + OVERRUN);
    }
}
