package dev.graze.engine.store;

import dev.graze.api.internal.FilterArray;
import dev.graze.internal.IdSet;
import dev.graze.internal.Room;
import java.util.Arrays;

/**
 * The enabled colliders of one kind, static or not. It has a bit per id for all of them, and again for each layer that
 * has been in use, in words like those of an {@link IdSet}.
 */
public final class Population {
    /** In place of a layer: every collider, even one that is on no layer. */
    public static final int ANY_LAYER = Long.SIZE;

    private final long[][] bits = new long[ANY_LAYER + 1][];
    private final int[] counts = new int[ANY_LAYER + 1];
    private long layers;
    private int[] ids = {};
    /** Whether {@code ids} is up to date. */
    private boolean isListed = true;

    Population() {
        bits[ANY_LAYER] = new long[0];
        reserveLayers(FilterArray.DEFAULT_LAYERS);
    }

    void reserve(int capacity) {
        for (int layer = 0; layer <= ANY_LAYER; layer++) {
            if (bits[layer] != null) bits[layer] = Arrays.copyOf(bits[layer], IdSet.wordsFor(capacity));
        }
    }

    /** Makes room for colliders on some layers, so that adding one allocates nothing. */
    void reserveLayers(long wanted) {
        for (long rest = wanted; rest != 0; rest &= rest - 1) {
            int layer = Long.numberOfTrailingZeros(rest);
            if (bits[layer] == null) bits[layer] = new long[bits[ANY_LAYER].length];
        }
    }

    /** Adds a collider that is not in it, or removes one that is. */
    void flip(int id, long itsLayers) {
        flipIn(ANY_LAYER, id);
        isListed = false;
        flipLayers(id, itsLayers);
    }

    /** Follows a change of any collider's layers. */
    void changeLayers(int id, long before, long after) {
        if (contains(id, ANY_LAYER)) flipLayers(id, before ^ after);
    }

    /** Returns their number. */
    public int count() {
        return counts[ANY_LAYER];
    }

    /** Returns how many are on a layer. */
    public int count(int layer) {
        return counts[layer];
    }

    /** Returns the layers that at least one is on now. */
    public long layers() {
        return layers;
    }

    /** The layer must have been in use. */
    private boolean contains(int id, int layer) {
        return (bits(id >> IdSet.WORD_SHIFT, layer) >>> id & 1) != 0;
    }

    /** Returns a word of their ids. */
    public long bits(int word) {
        return bits[ANY_LAYER][word];
    }

    /** Returns a word of the ids on a layer, which must have been in use. */
    public long bits(int word, int layer) {
        return bits[layer][word];
    }

    /** Returns a word of the ids that are on one of some layers. */
    public long bitsOn(int word, long wanted) {
        long found = 0;
        for (long rest = layers & wanted; rest != 0; rest &= rest - 1) {
            found |= bits(word, Long.numberOfTrailingZeros(rest));
        }
        return found;
    }

    /** Returns an array that starts with their ids, lowest first. */
    public int[] ids() {
        if (isListed) return ids;
        if (ids.length < count()) ids = new int[Room.around(count())];
        for (int word = 0, size = 0; size < count(); word++) size = IdSet.list(word, bits(word), ids, size);
        isListed = true;
        return ids;
    }

    private void flipLayers(int id, long flipped) {
        for (long rest = flipped; rest != 0; rest &= rest - 1) {
            int layer = Long.numberOfTrailingZeros(rest);
            flipIn(layer, id);
            layers = counts[layer] > 0 ? layers | 1L << layer : layers & ~(1L << layer);
        }
    }

    private void flipIn(int layer, int id) {
        bits[layer][id >> IdSet.WORD_SHIFT] ^= 1L << id;
        counts[layer] += contains(id, layer) ? 1 : -1;
    }
}
