package dev.graze.grid.internal;

/**
 * The boxes that a {@link SortedGrid} searches, read in place from their owner's arrays. By index, {@code edges} holds
 * minX, minY, maxX and maxY, and {@code filters} the layers and the mask.
 */
public final class BoxTable {
    /** The stride of the edges. */
    public static final int EDGES = 4;

    /** The stride of the filters. */
    public static final int FILTER_WORDS = 2;

    /** All indices are below this. */
    public static final int INDEX_LIMIT = 1 << 26;

    private final Members all = new Members();
    private double[] edges = {};
    private long[] filters = {};
    private boolean hasFilters;

    /** Makes an empty table. */
    public BoxTable() {}

    /** Shows the boxes at the first {@code count} of some indices, with masks that all agree. */
    public void show(double[] newEdges, int[] indices, int count) {
        edges = newEdges;
        hasFilters = false;
        all.borrow(indices, count);
    }

    /** Gives the boxes that are shown layers and masks. */
    public void showFilters(long[] newFilters) {
        filters = newFilters;
        hasFilters = true;
    }

    Members all() {
        return all;
    }

    boolean hasFilters() {
        return hasFilters;
    }

    double minX(int index) {
        return edges[EDGES * index];
    }

    double minY(int index) {
        return edges[EDGES * index + 1];
    }

    double maxX(int index) {
        return edges[EDGES * index + 2];
    }

    double maxY(int index) {
        return edges[EDGES * index + 3];
    }

    long layers(int index) {
        return filters[FILTER_WORDS * index];
    }

    long mask(int index) {
        return filters[FILTER_WORDS * index + 1];
    }

    double halfSize(int index) {
        return Sample.halfSize(minX(index), minY(index), maxX(index), maxY(index));
    }
}
