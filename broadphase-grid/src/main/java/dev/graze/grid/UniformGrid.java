package dev.graze.grid;

import dev.graze.api.internal.Require;
import dev.graze.grid.internal.BoxTable;
import dev.graze.grid.internal.Crew;
import dev.graze.grid.internal.SortedGrid;
import dev.graze.spi.Bounds;
import dev.graze.spi.Broadphase;
import dev.graze.spi.PairSink;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * A broadphase that sorts all boxes into a grid afresh on each call, and reports each pair exactly once. It needs no
 * world bounds and chooses its own cells. Boxes of similar size share one grid and far larger or smaller ones get their
 * own; so do boxes whose masks ignore each other, which cost nothing among themselves.
 *
 * <p>It allocates only while its buffers grow. It is for one thread at a time, and a sink must not call it again.
 */
public final class UniformGrid implements Broadphase {
    private final SortedGrid grid;
    private final BoxTable table = new BoxTable();
    private int[] indices = {};
    private double[] edges = {};
    private long[] filters = {};
    private @Nullable Bounds searched;
    private @Nullable PairSink sink;

    /** Makes a grid that chooses its cell size on each call. */
    public UniformGrid() {
        this(SortedGrid.NO_HINT, new Crew());
    }

    /**
     * Makes a grid with a hint for its finest cells, followed as far as a factor of 4 from the grid's own choice. It
     * changes the speed, never the pairs.
     *
     * @param cellSize about the size of a typical box, in the boxes' unit
     * @throws IllegalArgumentException if it is not finite and above 0
     */
    public UniformGrid(double cellSize) {
        this(Require.positive("cellSize", cellSize), new Crew());
    }

    /**
     * Makes a grid that shares a large search between the caller and a pool. The sink still runs on the caller's
     * thread, and gets the same pairs in the same order. A pool that is busy or shut down only costs speed.
     *
     * @param threads how many threads work at once, the caller's included
     * @throws IllegalArgumentException if that is below 1
     */
    public UniformGrid(Executor executor, int threads) {
        this(SortedGrid.NO_HINT, new Crew(executor, threads));
    }

    /**
     * Makes a grid with both a {@linkplain #UniformGrid(double) hint} and a {@linkplain #UniformGrid(Executor, int)
     * pool}.
     */
    public UniformGrid(double cellSize, Executor executor, int threads) {
        this(Require.positive("cellSize", cellSize), new Crew(executor, threads));
    }

    private UniformGrid(double cellSize, Crew crew) {
        grid = new SortedGrid(cellSize, crew, this::reportTruePairs);
    }

    /**
     * {@inheritDoc}
     *
     * @throws IllegalArgumentException for more than 2^26 (67 million) boxes
     * @throws IllegalStateException if called from its own sink
     */
    @Override
    public void findPairs(Bounds bounds, PairSink out) {
        Require.present("out", out);
        if (Require.present("bounds", bounds).size() > BoxTable.INDEX_LIMIT) {
            throw Require.refusal("bounds.size()", "at most " + BoxTable.INDEX_LIMIT, bounds.size());
        }
        if (searched != null) throw new IllegalStateException("findPairs must not be called from its own sink");
        copyEdges(bounds);
        if (bounds.hasFilters()) copyFilters(bounds);
        searched = bounds;
        sink = out;
        try {
            grid.search(table);
        } finally {
            searched = null;
            sink = null;
        }
    }

    private void copyEdges(Bounds bounds) {
        int size = bounds.size();
        if (indices.length < size) {
            indices = new int[size + size / 4];
            edges = new double[BoxTable.EDGES * indices.length];
            for (int i = 0; i < indices.length; i++) indices[i] = i;
        }
        for (int i = 0; i < size; i++) {
            edges[BoxTable.EDGES * i] = bounds.minX(i);
            edges[BoxTable.EDGES * i + 1] = bounds.minY(i);
            edges[BoxTable.EDGES * i + 2] = bounds.maxX(i);
            edges[BoxTable.EDGES * i + 3] = bounds.maxY(i);
        }
        table.show(edges, indices, size);
    }

    private void copyFilters(Bounds bounds) {
        if (filters.length < BoxTable.FILTER_WORDS * indices.length) {
            filters = new long[BoxTable.FILTER_WORDS * indices.length];
        }
        for (int i = 0; i < bounds.size(); i++) {
            filters[BoxTable.FILTER_WORDS * i] = bounds.layers(i);
            filters[BoxTable.FILTER_WORDS * i + 1] = bounds.mask(i);
        }
        table.showFilters(filters);
    }

    private boolean reportTruePairs(long[] pairs, int count) {
        Bounds bounds = Require.present("bounds", searched);
        PairSink out = Require.present("out", sink);
        for (int i = 0; i < count; i++) {
            int first = (int) (pairs[i] >>> 32);
            int second = (int) pairs[i];
            if (bounds.isPair(first, second) && !out.accept(bounds.id(first), bounds.id(second))) return false;
        }
        return true;
    }
}
