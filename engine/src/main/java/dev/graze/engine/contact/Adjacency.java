package dev.graze.engine.contact;

import java.util.Arrays;

/**
 * A frame's contacts by collider, built on first use at a cost that follows the contacts. Each id with a contact gets
 * an ordinal from 1; its <em>ends</em> lie in {@code ends} from {@code limits[ordinal - 1]} to {@code limits[ordinal]}.
 * An end is twice a contact's index, plus one for its higher id.
 */
final class Adjacency {
    static final int NONE = 0;

    private final Pairs pairs;
    private int[] ordinals = new int[0];
    private int[] limits = new int[1];
    private int[] ends = new int[0];
    private boolean built;

    Adjacency(Pairs pairs) {
        this.pairs = pairs;
    }

    /** Must run before the pairs change. */
    void reset() {
        if (!built) return;
        built = false;
        for (int end = 0; end < 2 * pairs.size(); end++) ordinals[idAt(end)] = NONE;
    }

    int ordinal(int id, int idCapacity) {
        if (!built) build(idCapacity);
        return id < ordinals.length ? ordinals[id] : NONE;
    }

    int count(int ordinal) {
        return limits[ordinal] - limits[ordinal - 1];
    }

    int end(int ordinal, int position) {
        return ends[limits[ordinal - 1] + position];
    }

    private void build(int idCapacity) {
        if (ordinals.length < idCapacity) ordinals = new int[idCapacity];
        if (ends.length < 2 * pairs.capacity()) {
            ends = new int[2 * pairs.capacity()];
            limits = new int[ends.length + 1];
        }
        int endCount = 2 * pairs.size();
        Arrays.fill(limits, 0, endCount + 1, 0);
        int ids = 0;
        for (int end = 0; end < endCount; end++) {
            if (ordinals[idAt(end)] == NONE) ordinals[idAt(end)] = ++ids;
            limits[ordinals[idAt(end)]]++;
        }
        for (int ordinal = 1, sum = 0; ordinal <= ids; ordinal++) {
            int count = limits[ordinal];
            limits[ordinal] = sum;
            sum += count;
        }
        for (int end = 0; end < endCount; end++) ends[limits[ordinals[idAt(end)]]++] = end;
        built = true;
    }

    private int idAt(int end) {
        long key = pairs.get(end >> 1);
        return (end & 1) == 0 ? Pairs.low(key) : Pairs.high(key);
    }
}
