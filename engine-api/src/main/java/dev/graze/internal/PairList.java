package dev.graze.internal;

import java.util.Arrays;

/**
 * Pairs of ids. Each is a long, its <em>key</em>, with the lower id in the high half, so that the order of the keys is
 * the order of events.
 */
public final class PairList {
    private long[] keys = new long[16];
    private int size;
    private boolean hasGrown = true;

    /** Makes an empty list. */
    public PairList() {}

    /** Returns the key of two ids, in either order. */
    public static long key(int a, int b) {
        // No branch, since which is lower is unpredictable.
        int swap = (a ^ b) & ((b - a) >> 31);
        return (long) (a ^ swap) << 32 | (b ^ swap);
    }

    /** Returns the lower id of a pair. */
    public static int low(long key) {
        return (int) (key >>> 32);
    }

    /** Returns the higher id of a pair. */
    public static int high(long key) {
        return (int) key;
    }

    /** Returns the number of pairs. */
    public int size() {
        return size;
    }

    /** Returns the pair at an index. */
    public long get(int index) {
        return keys[index];
    }

    /** Returns the array itself, for loops that fill or filter it and then call {@link #setSize}. */
    public long[] keys() {
        return keys;
    }

    /** Keeps the first so many keys of the array. */
    public void setSize(int newSize) {
        size = newSize;
    }

    /** Removes all pairs. */
    public void clear() {
        size = 0;
    }

    /** Adds a pair. */
    public void add(long key) {
        reserve(size + 1);
        keys[size++] = key;
    }

    /** Adds a range of another list. */
    public void addAll(PairList other, int from, int to) {
        System.arraycopy(other.keys, from, reserve(size + to - from), size, to - from);
        size += to - from;
    }

    /** Leaves the pairs that have an id in a set. */
    public void keepInvolving(IdSet ids) {
        size = sift(this, ids, 0, keys, 0);
    }

    /** Adds the pairs of another list that have no id in a set. */
    public void addAllNotInvolving(IdSet ids, PairList other) {
        size = sift(other, ids, 1, reserve(size + other.size), size);
    }

    private static int sift(PairList source, IdSet ids, int flip, long[] out, int start) {
        long[] in = source.keys;
        int end = start;
        for (int i = 0, count = source.size; i < count; i++) {
            long key = in[i];
            out[end] = key;
            end += (ids.oneIfContains(low(key)) | ids.oneIfContains(high(key))) ^ flip;
        }
        return end;
    }

    /** Returns the index of a key in a sorted list, or a negative number. */
    public int indexOf(long key) {
        return Arrays.binarySearch(keys, 0, size, key);
    }

    /** Makes room for so many pairs in all, and returns the array. */
    public long[] reserve(int wanted) {
        if (wanted > keys.length) {
            keys = Arrays.copyOf(keys, Math.max(wanted, keys.length + keys.length / 2));
            hasGrown = true;
        }
        return keys;
    }

    /** Leaves room after growing, so that a count which hovers near the capacity does not allocate long after. */
    public void keepHeadroom() {
        if (hasGrown) reserve(Room.around(size));
        hasGrown = false;
    }

    /** Becomes a copy of another list, in an array that suits its size. */
    public void set(PairList other) {
        if (!Room.suits(keys.length, other.size)) keys = new long[Room.around(other.size)];
        size = 0;
        addAll(other, 0, other.size);
    }
}
