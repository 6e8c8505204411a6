package dev.graze.engine.contact;

import dev.graze.engine.store.Filters;
import dev.graze.internal.Pool;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The data and the layers that colliders had at a step, for those whose settings the game has replaced since. Keeping
 * only those is what lets a step remember nothing for each listener.
 *
 * @param <T> the game's data on each collider
 */
public final class FormerSettings<T extends @Nullable Object> {
    private final Pool<Entry<T>> entries = new Pool<>(Entry::new);
    /** By id: the position of its entry plus one, so that a fresh array means none. */
    private int[] positionAfter = {};

    FormerSettings() {}

    /** Returns whether nothing has been replaced. */
    public boolean isEmpty() {
        return entries.size() == 0;
    }

    /** Returns whether a collider's data or layers have been replaced. */
    public boolean has(int id) {
        return !isEmpty() && id < positionAfter.length && positionAfter[id] != 0;
    }

    /** Returns whether any collider is on other layers now. */
    public boolean hasOtherLayersThan(Filters now) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).layers != now.layers(entries.get(i).id)) return true;
        }
        return false;
    }

    /** Lets go of all data. */
    public void clear() {
        for (int i = 0; i < entries.size(); i++) {
            if (positionAfter.length > 0) positionAfter[entries.get(i).id] = 0;
            entries.get(i).data = null;
        }
        entries.truncate(0);
    }

    @SuppressWarnings("NullAway") // It is null only if the game's data was.
    T data(int id) {
        return entries.get(positionAfter[id] - 1).data;
    }

    long layers(int id) {
        return entries.get(positionAfter[id] - 1).layers;
    }

    /** The {@code capacity} is the store's, or 0 in a snapshot, which needs no look-up by id. */
    void keep(int id, @Nullable T data, long layers, int capacity) {
        if (has(id)) return;
        if (positionAfter.length < capacity) positionAfter = Arrays.copyOf(positionAfter, capacity);
        Entry<T> entry = entries.add();
        entry.id = id;
        entry.data = data;
        entry.layers = layers;
        if (capacity > 0) positionAfter[id] = entries.size();
    }

    /** Replaces the data that is kept for a collider. */
    public void setData(int id, T data) {
        entries.get(positionAfter[id] - 1).data = data;
    }

    void set(FormerSettings<T> other, int capacity) {
        clear();
        for (int i = 0; i < other.entries.size(); i++) {
            Entry<T> entry = other.entries.get(i);
            keep(entry.id, entry.data, entry.layers, capacity);
        }
    }

    private static final class Entry<T extends @Nullable Object> {
        int id;

        @Nullable
        T data;

        long layers;
    }
}
