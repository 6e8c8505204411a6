package dev.graze.engine.store;

import java.util.BitSet;

/** Hands out the lowest free id. */
final class Ids {
    private final BitSet used = new BitSet();
    private int limit;

    /** No id below this is free. */
    private int lowestFree;

    int take() {
        int id = used.nextClearBit(lowestFree);
        used.set(id);
        lowestFree = id + 1;
        limit = Math.max(limit, id + 1);
        return id;
    }

    void release(int id) {
        used.clear(id);
        lowestFree = Math.min(lowestFree, id);
    }

    /** Takes a given id, for a restore. */
    void claim(int id) {
        used.set(id);
    }

    void setLimit(int newLimit) {
        limit = newLimit;
    }

    /** Returns whether no id below the limit is free. */
    boolean isFull() {
        return used.nextClearBit(lowestFree) == limit;
    }

    int limit() {
        return limit;
    }
}
