package dev.graze.engine.move;

import dev.graze.api.YAxis;
import dev.graze.engine.search.HitRecord;
import java.util.Arrays;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;

/**
 * The hits of all colliders' last moves, in chains through one pool: {@code next} holds each record's successor. A
 * buffer per collider would go on allocating whenever one more of them had its busiest move yet.
 */
final class HitChains<T extends @Nullable Object> {
    static final int END = -1;

    private final YAxis axis;
    private final List<HitRecord<T>> records = new FastList<>(0);
    private int[] next = {};
    private int free = END;

    HitChains(YAxis axis) {
        this.axis = axis;
    }

    HitRecord<T> get(int index) {
        return records.get(index);
    }

    int next(int index) {
        return next[index];
    }

    /** Returns a chain made longer or shorter at its front. Free records refer to no collider. */
    int resize(int chain, int length, int newLength) {
        int head = chain;
        for (int i = length; i < newLength; i++) head = prepend(head);
        for (int i = newLength; i < length; i++) head = dropFirst(head);
        return head;
    }

    private int prepend(int chain) {
        if (free == END) grow();
        int index = free;
        free = next[index];
        next[index] = chain;
        return index;
    }

    private int dropFirst(int chain) {
        int rest = next[chain];
        records.get(chain).clear();
        next[chain] = free;
        free = chain;
        return rest;
    }

    private void grow() {
        if (records.size() == next.length) next = Arrays.copyOf(next, 2 * next.length + 8);
        while (records.size() < next.length) {
            records.add(new HitRecord<>(axis));
            next[records.size() - 1] = free;
            free = records.size() - 1;
        }
    }
}
