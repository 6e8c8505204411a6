package dev.graze.grid;

import java.util.Arrays;

/**
 * The {@link PackedBoxes} of all blocks, each block's in one run of a shared array. A run holds a power of two of them. Free
 * runs of each length are chained through their first word.
 */
final class RunPool {
    private static final int END = -1;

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

    /** Returns the first position from one on whose box may meet a probe, or the end. It calls nothing. */
    int next(int from, int end, long probe) {
        int at = from;
        while (at < end && !PackedBoxes.mayMeet(probe, boxes[at])) at++;
        return at;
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
        if (length > boxes.length) boxes = Arrays.copyOf(boxes, length + length / 2);
    }
}
