package dev.graze.engine.store;

import java.util.Arrays;

/** The enabled colliders that are not static: a bit per id, and the list that is made from the bits when asked. */
public final class Movers {
    private long[] bits = {};
    private int[] ids = {};
    private int count;
    private boolean isListed = true;

    Movers() {}

    void grow(int capacity) {
        bits = Arrays.copyOf(bits, capacity / Long.SIZE + 1);
    }

    void flip(int id) {
        bits[id / Long.SIZE] ^= 1L << id;
        count += (bits[id / Long.SIZE] >>> id & 1) != 0 ? 1 : -1;
        isListed = false;
    }

    /** Returns their number. */
    public int count() {
        return count;
    }

    /** Returns an array that starts with their ids, lowest first. */
    public int[] ids() {
        if (isListed) return ids;
        if (ids.length < count) ids = new int[count + count / 4];
        int[] list = ids;
        for (int word = 0, size = 0; size < count; word++) {
            for (long rest = bits[word]; rest != 0; rest &= rest - 1) {
                list[size++] = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
            }
        }
        isListed = true;
        return list;
    }
}
