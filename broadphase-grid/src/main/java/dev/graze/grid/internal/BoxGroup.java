package dev.graze.grid.internal;

import dev.graze.api.internal.BoxArray;
import dev.graze.api.internal.FilterArray;
import java.util.Arrays;

/** Some of the indices of a {@link BoxArray}, with the union of their layers and of their masks. */
final class BoxGroup {
    private int[] indices = {};
    private int size;
    private long layers;
    private long mask;

    void clear(long newLayers, long newMask) {
        size = 0;
        layers = newLayers;
        mask = newMask;
    }

    /** Reads someone else's array, which nothing may then be added to. */
    void borrow(int[] borrowed, int count) {
        clear(-1, -1);
        indices = borrowed;
        size = count;
    }

    void add(int index) {
        if (size == indices.length) indices = Arrays.copyOf(indices, 2 * size + 32);
        indices[size++] = index;
    }

    void widen(long itsLayers, long itsMask) {
        layers |= itsLayers;
        mask |= itsMask;
    }

    /** Returns whether one of these boxes could pair with one that has some layers and a mask. */
    boolean agreesWith(long itsLayers, long itsMask) {
        return FilterArray.agree(layers, mask, itsLayers, itsMask);
    }

    int size() {
        return size;
    }

    int get(int position) {
        return indices[position];
    }

    long layers() {
        return layers;
    }

    long mask() {
        return mask;
    }
}
