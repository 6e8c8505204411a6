package dev.graze.engine.contact;

import dev.graze.engine.store.Changes;
import dev.graze.engine.store.Store;
import java.util.Arrays;

/**
 * Pairs of ids, each a long with the lower id in its high half, so that the order of the longs is the order of events.
 */
public final class Pairs {
    private static final int MANY = 1 << 19;

    private long[] keys = new long[16];
    private int size;
    private boolean hasGrown = true;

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

    /** All lists climb one ladder, so that their capacities agree: powers of two, and for many also quarters. */
    void reserve(int wanted) {
        if (wanted <= keys.length) return;
        int power = Integer.highestOneBit(wanted - 1);
        int rung = power < MANY ? power : power / 4;
        keys = Arrays.copyOf(keys, ((wanted - 1) / rung + 1) * rung);
        hasGrown = true;
    }

    void setSize(int newSize) {
        size = newSize;
    }

    /** Leaves room after growing, so that a count which hovers near the capacity does not allocate long after. */
    void keepHeadroom() {
        if (hasGrown) reserve(size + size / 3);
        hasGrown = false;
    }

    /** Leaves one of each run of equal pairs. */
    void dropRepeats() {
        long[] all = keys;
        int kept = 1;
        while (kept < size && all[kept] != all[kept - 1]) kept++;
        for (int i = kept + 1; i < size; i++) {
            if (all[i] != all[kept - 1]) all[kept++] = all[i];
        }
        size = Math.min(size, kept);
    }

    long[] keys() {
        return keys;
    }

    void addAll(Pairs others) {
        reserve(size + others.size);
        System.arraycopy(others.keys, 0, keys, size, others.size);
        size += others.size;
    }

    /** Adds a sorted list to this sorted one, without repeats. It runs backwards, and so in place. */
    void merge(Pairs others) {
        if (others.size == 0) return;
        reserve(size + others.size);
        long[] all = keys;
        int mine = size - 1;
        for (int theirs = others.size - 1; theirs >= 0; theirs--) {
            long key = others.keys[theirs];
            for (; mine >= 0 && all[mine] > key; mine--) all[mine + theirs + 1] = all[mine];
            all[mine + theirs + 1] = key;
        }
        size += others.size;
        dropRepeats();
        keepHeadroom();
    }

    /** Leaves out colliders that may not pair. */
    void dropStrangers(Store<?> store) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (store.mayPair(low(keys[i]), high(keys[i]))) keys[kept++] = keys[i];
        }
        size = kept;
    }

    /** Takes those of another list in which both ids sleep. */
    void copySleepers(Pairs others, Changes changes) {
        reserve(others.keys.length);
        int kept = 0;
        for (int i = 0; i < others.size; i++) {
            long key = others.keys[i];
            if (!changes.eitherIsAwake(low(key), high(key))) keys[kept++] = key;
        }
        size = kept;
    }
}
