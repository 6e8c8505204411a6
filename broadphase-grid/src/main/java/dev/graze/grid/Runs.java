package dev.graze.grid;

import java.util.Arrays;

/**
 * The {@link Marks} of all blocks, each block's in one run of a shared array. A run holds a power of two of them. Free
 * runs of each length are chained through their first word.
 */
final class Runs {
    private static final int END = -1;

    private final int[] firstFree = new int[Integer.SIZE];
    private long[] marks = {};
    private int limit;

    Runs() {
        clear();
    }

    void clear() {
        Arrays.fill(firstFree, END);
        limit = 0;
    }

    long get(int position) {
        return marks[position];
    }

    void set(int position, long mark) {
        marks[position] = mark;
    }

    /** Returns the first position from one on whose mark may meet a probe, or the end. It calls nothing. */
    int next(int from, int end, long probe) {
        int at = from;
        while (at < end && !Marks.mayMeet(probe, marks[at])) at++;
        return at;
    }

    /** Returns the start of a run for 2^bits marks. */
    int allocate(int bits) {
        int start = firstFree[bits];
        if (start != END) {
            firstFree[bits] = (int) marks[start];
            return start;
        }
        start = limit;
        limit += 1 << bits;
        reserve(limit);
        return start;
    }

    void free(int start, int bits) {
        marks[start] = firstFree[bits];
        firstFree[bits] = start;
    }

    void reserve(int length) {
        if (length > marks.length) marks = Arrays.copyOf(marks, length + length / 2);
    }
}
