package dev.graze.spi;

import dev.graze.api.internal.Require;
import java.util.Arrays;
import java.util.Objects;

/**
 * The input of a {@link Broadphase}: a reusable list of boxes, each with an id, layers and a mask, read by index.
 * Anyone can fill one. It allocates only to grow.
 */
public final class Bounds {
    private static final int EDGES = 4;
    private static final int FILTER_WORDS = 2;
    private static final long DEFAULT_LAYERS = 1;
    private static final long DEFAULT_MASK = -1;

    private int[] ids = new int[16];
    private double[] edges = new double[EDGES * ids.length];
    private long[] filters = new long[0];
    private int size;

    /** Boxes from this index on have the default layers and mask, and no entry in {@code filters}. */
    private int filtered;

    /** Makes an empty list. */
    public Bounds() {}

    /** Empties the list and keeps its memory. */
    public void clear() {
        size = 0;
        filtered = 0;
    }

    /**
     * Adds a box on layer 1 that meets all layers.
     *
     * @throws IllegalArgumentException if an edge is not finite, or a maximum lies below its minimum
     */
    public void add(int id, double minX, double minY, double maxX, double maxY) {
        Require.bounds(minX, minY, maxX, maxY);
        int index = size;
        if (index == ids.length) grow();
        ids[index] = id;
        edges[EDGES * index] = minX;
        edges[EDGES * index + 1] = minY;
        edges[EDGES * index + 2] = maxX;
        edges[EDGES * index + 3] = maxY;
        size = index + 1;
    }

    /** Adds a box with layers and a mask. Two masks agree if each has a bit of the other box's layers. */
    public void add(int id, double minX, double minY, double maxX, double maxY, long layers, long mask) {
        add(id, minX, minY, maxX, maxY);
        if (layers == DEFAULT_LAYERS && mask == DEFAULT_MASK) return;
        if (filters.length < FILTER_WORDS * size) filters = Arrays.copyOf(filters, FILTER_WORDS * ids.length);
        while (filtered < size - 1) addFilter(DEFAULT_LAYERS, DEFAULT_MASK);
        addFilter(layers, mask);
    }

    /** Returns the number of boxes. */
    public int size() {
        return size;
    }

    /** Returns the id of the box at an index. */
    public int id(int index) {
        return ids[checked(index)];
    }

    /** Returns the least x of the box at an index. */
    public double minX(int index) {
        return edges[EDGES * checked(index)];
    }

    /** Returns the least y of the box at an index. */
    public double minY(int index) {
        return edges[EDGES * checked(index) + 1];
    }

    /** Returns the greatest x of the box at an index. */
    public double maxX(int index) {
        return edges[EDGES * checked(index) + 2];
    }

    /** Returns the greatest y of the box at an index. */
    public double maxY(int index) {
        return edges[EDGES * checked(index) + 3];
    }

    /** Returns the layers of the box at an index. */
    public long layers(int index) {
        return checked(index) < filtered ? filters[FILTER_WORDS * index] : DEFAULT_LAYERS;
    }

    /** Returns the mask of the box at an index. */
    public long mask(int index) {
        return checked(index) < filtered ? filters[FILTER_WORDS * index + 1] : DEFAULT_MASK;
    }

    /** Returns whether any box has layers or a mask other than the default. If not, all masks agree. */
    public boolean hasFilters() {
        return filtered > 0;
    }

    /** Returns whether the boxes at two indices are a pair: their closed bounds meet and their masks agree. */
    public boolean isPair(int first, int second) {
        return minX(first) <= maxX(second)
                && minX(second) <= maxX(first)
                && minY(first) <= maxY(second)
                && minY(second) <= maxY(first)
                && (!hasFilters() || ((layers(first) & mask(second)) != 0 && (layers(second) & mask(first)) != 0));
    }

    private int checked(int index) {
        return Objects.checkIndex(index, size);
    }

    private void addFilter(long layers, long mask) {
        filters[FILTER_WORDS * filtered] = layers;
        filters[FILTER_WORDS * filtered + 1] = mask;
        filtered++;
    }

    private void grow() {
        edges = Arrays.copyOf(edges, 2 * edges.length);
        ids = Arrays.copyOf(ids, 2 * ids.length);
    }
}
