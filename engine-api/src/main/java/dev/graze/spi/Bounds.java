package dev.graze.spi;

import dev.graze.api.internal.BoxArray;
import dev.graze.api.internal.FilterArray;
import dev.graze.api.internal.Require;
import java.util.Arrays;
import java.util.Objects;

/**
 * The input of a {@link Broadphase}: a reusable list of boxes, each with an id, layers and a mask, read by index.
 * Anyone can fill one. It allocates only to grow.
 */
public final class Bounds {

    private static final long DEFAULT_LAYERS = FilterArray.DEFAULT_LAYERS;
    private static final long DEFAULT_MASK = FilterArray.DEFAULT_MASK;

    private final BoxArray boxes = new BoxArray();
    private final FilterArray filters = new FilterArray();
    private int[] ids = {};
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
        boxes.set(index, minX, minY, maxX, maxY);
        size = index + 1;
    }

    /** Adds a box with layers and a mask. Two masks agree if each has a bit of the other box's layers. */
    public void add(int id, double minX, double minY, double maxX, double maxY, long layers, long mask) {
        add(id, minX, minY, maxX, maxY);
        if (layers == DEFAULT_LAYERS && mask == DEFAULT_MASK) return;
        filters.reserve(ids.length);
        while (filtered < size - 1) filters.set(filtered++, DEFAULT_LAYERS, DEFAULT_MASK);
        filters.set(filtered++, layers, mask);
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
        return boxes.minX(checked(index));
    }

    /** Returns the least y of the box at an index. */
    public double minY(int index) {
        return boxes.minY(checked(index));
    }

    /** Returns the greatest x of the box at an index. */
    public double maxX(int index) {
        return boxes.maxX(checked(index));
    }

    /** Returns the greatest y of the box at an index. */
    public double maxY(int index) {
        return boxes.maxY(checked(index));
    }

    /** Returns the layers of the box at an index. */
    public long layers(int index) {
        return checked(index) < filtered ? filters.layers(index) : DEFAULT_LAYERS;
    }

    /** Returns the mask of the box at an index. */
    public long mask(int index) {
        return checked(index) < filtered ? filters.mask(index) : DEFAULT_MASK;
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
                && (!hasFilters() || FilterArray.agree(layers(first), mask(first), layers(second), mask(second)));
    }

    private int checked(int index) {
        return Objects.checkIndex(index, size);
    }

    private void grow() {
        boxes.reserve(Math.max(16, 2 * size));
        ids = Arrays.copyOf(ids, boxes.capacity());
    }
}
