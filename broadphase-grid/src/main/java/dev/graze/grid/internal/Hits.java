package dev.graze.grid.internal;

/** Gathers candidates without a branch, and hands them to the sink a batch at a time. */
final class Hits {
    /** Small enough to stay in the first cache. */
    static final int CAPACITY = 512;

    private final long[] pairs = new long[CAPACITY];
    private final BatchSink out;
    private int size;
    private boolean wanted;

    Hits(BatchSink out) {
        this.out = out;
    }

    void start() {
        size = 0;
        wanted = true;
    }

    /** Returns false once the sink has asked to stop. */
    boolean isWanted() {
        return wanted;
    }

    /** Adds the boxes of two entries that may meet, unless another strip reports them. */
    void offer(long label, long other) {
        if (size == CAPACITY) flush();
        pairs[size] = Entries.indices(label, other);
        size += Entries.ownsPair(label, other);
    }

    /** Offers one entry with each of a range. */
    void offerThoseThatMayMeet(long turnedLanes, long label, Entries entries, int from, int to) {
        for (int q = from; q < to; q++) {
            if (Entries.mayMeet(turnedLanes, entries.lanesAt(q)) == 1) offer(label, entries.labelAt(q));
        }
    }

    /** Offers pairs of entries, no more than the capacity, each with an entry's position in either half. */
    void offerAll(long[] positions, int count, Entries entries) {
        if (size + count > CAPACITY) flush();
        int owned = size;
        for (int i = 0; i < count; i++) {
            if ((int) positions[i] >= entries.size()) continue;
            long label = entries.labelAt((int) (positions[i] >>> 32));
            long other = entries.labelAt((int) positions[i]);
            pairs[owned] = Entries.indices(label, other);
            owned += Entries.ownsPair(label, other);
        }
        size = owned;
    }

    void flush() {
        if (wanted) wanted = out.acceptAll(pairs, size);
        size = 0;
    }

    /** Hands on pairs that others have gathered. */
    void pass(long[] gathered, int count) {
        flush();
        for (int from = 0; from < count && wanted; from += CAPACITY) {
            size = Math.min(CAPACITY, count - from);
            System.arraycopy(gathered, from, pairs, 0, size);
            flush();
        }
    }
}
