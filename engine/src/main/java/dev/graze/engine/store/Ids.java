package dev.graze.engine.store;

import java.util.BitSet;

/** Hands out the lowest free id. */
final class Ids {
    private final BitSet used = new BitSet();
    private int limit;

    /** No id below this is free. */
    private int lowestFree;

    /** Returns the id that {@link #take} would. */
    int lowestFree() {
        lowestFree = used.nextClearBit(lowestFree);
        return lowestFree;
    }

    void take() {
        used.set(lowestFree());
        limit = Math.max(limit, lowestFree + 1);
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

    int limit() {
        return limit;
    }
}
