package dev.graze.engine.store;

import dev.graze.internal.PairList;
import java.util.Arrays;

/**
 * Colliders of one group never pair. A group is named by an id, and each collider starts in that of its own. By id,
 * {@code offsets} holds the group less the id, as far as the highest id that has joined another.
 */
public final class Groups {
    private final Changes changes;
    private int[] offsets = {};
    /** How many colliders are in a group other than their own. */
    private int joined;

    Groups(Changes changes) {
        this.changes = changes;
    }

    /** Returns a collider's group. */
    public int of(int id) {
        return id < offsets.length ? id + offsets[id] : id;
    }

    /** Makes room for a collider to join a group. */
    public void reserve(int id) {
        if (id >= offsets.length) offsets = Arrays.copyOf(offsets, 2 * id + 1);
    }

    /**
     * Puts a collider into a group, after {@link #reserve}. The caller must take it out again on removal and on a
     * restore: the store does not.
     */
    public void set(int id, int group) {
        if (group == of(id)) return;
        joined += (group != id ? 1 : 0) - (offsets[id] != 0 ? 1 : 0);
        offsets[id] = group - id;
        changes.invalidatePairs(id);
    }

    /** Drops the pairs that are within one group. */
    public void dropPairsWithin(PairList pairs) {
        if (joined == 0) return;
        long[] keys = pairs.keys();
        int kept = 0;
        for (int i = 0; i < pairs.size(); i++) {
            long key = keys[i];
            keys[kept] = key;
            kept += of(PairList.low(key)) != of(PairList.high(key)) ? 1 : 0;
        }
        pairs.setSize(kept);
    }
}
