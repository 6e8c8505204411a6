package dev.graze.engine.contact;

import java.util.Arrays;

/**
 * Pairs of ids, each a long with the lower id in its high half, so that the order of the longs is the order of events.
 */
public final class Pairs {
    private long[] keys = new long[16];
    private int size;

    Pairs() {}

    /** Returns the lower id of a pair. */
    public static int low(long key) {
        return (int) (key >>> 32);
    }

    /** Returns the higher id of a pair. */
    public static int high(long key) {
        return (int) key;
    }

    static long key(int a, int b) {
        // By arithmetic: which is lower is a coin flip.
        int swap = (a ^ b) & ((b - a) >> 31);
        return (long) (a ^ swap) << 32 | (b ^ swap);
    }

    /** Returns the number of pairs. */
    public int size() {
        return size;
    }

    /** Returns the pair at an index. */
    public long get(int index) {
        return keys[index];
    }

    /** Returns the room for pairs, for others to size their arrays alike. */
    public int capacity() {
        return keys.length;
    }

    void set(int index, long key) {
        keys[index] = key;
    }

    void add(long key) {
        reserve(size + 1);
        keys[size++] = key;
    }

    void reserve(int wanted) {
        if (wanted > keys.length) keys = Arrays.copyOf(keys, 2 * Integer.highestOneBit(wanted - 1));
    }

    void setSize(int newSize) {
        size = newSize;
    }

    /** Grows early, so that a scene whose count hovers near the capacity does not allocate long after its warm-up. */
    void keepHeadroom() {
        reserve(size + size / 3);
    }

    /** Leaves one of each run of equal pairs. */
    void dropRepeats() {
        int kept = Math.min(size, 1);
        for (int i = 1; i < size; i++) {
            if (keys[i] != keys[kept - 1]) keys[kept++] = keys[i];
        }
        size = kept;
    }

    void sort(PairSorter sorter, int idLimit) {
        sorter.sort(keys, size, idLimit);
    }
}
