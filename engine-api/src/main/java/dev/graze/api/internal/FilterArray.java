package dev.graze.api.internal;

import java.util.Arrays;

/** Layers and masks by index, side by side in one array. Indices that were never set have the defaults. */
public final class FilterArray {
    /** The layers of a new collider. */
    public static final long DEFAULT_LAYERS = 1;
    /** The mask of a new collider. */
    public static final long DEFAULT_MASK = -1;

    private static final int STRIDE = 2;

    private long[] words = {};

    /** Makes an array with no room. */
    public FilterArray() {}

    /** Returns whether each of two masks has one of the other's layers. */
    public static boolean agree(long layers, long mask, long otherLayers, long otherMask) {
        return (layers & otherMask) != 0 && (otherLayers & mask) != 0;
    }

    /** Returns how many it has room for. */
    public int capacity() {
        return words.length / STRIDE;
    }

    /** Makes room for so many, and keeps those that it has. */
    public void reserve(int count) {
        int old = capacity();
        if (count > old) words = Arrays.copyOf(words, STRIDE * count);
        for (int index = old; index < count; index++) set(index, DEFAULT_LAYERS, DEFAULT_MASK);
    }

    /** Sets the layers and the mask at an index. */
    public void set(int index, long layers, long mask) {
        words[STRIDE * index] = layers;
        words[STRIDE * index + 1] = mask;
    }

    /** Returns the layers at an index. */
    public long layers(int index) {
        return words[STRIDE * index];
    }

    /** Returns the mask at an index. */
    public long mask(int index) {
        return words[STRIDE * index + 1];
    }

    /** Returns whether the masks at two indices agree. */
    public boolean agree(int a, int b) {
        return agree(layers(a), mask(a), layers(b), mask(b));
    }

    /** Copies a range to the start of another array. */
    public void copyTo(int from, FilterArray target, int count) {
        System.arraycopy(words, STRIDE * from, target.words, 0, STRIDE * count);
    }
}
