package dev.graze.grid;

import dev.graze.api.internal.BoxArray;
import dev.graze.api.internal.FilterArray;
import dev.graze.api.internal.Require;
import dev.graze.grid.internal.SortedGrid;
import dev.graze.internal.PairList;
import dev.graze.internal.ParallelFor;
import dev.graze.spi.Bounds;
import dev.graze.spi.Broadphase;
import dev.graze.spi.PairSink;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;

/**
 * A broadphase that sorts all boxes into a grid afresh on each call, and reports each pair exactly once. It needs no
 * world bounds and chooses its own cells. Boxes of similar size share one grid and far larger or smaller ones get their
 * own; so do boxes whose masks ignore each other, which cost nothing among themselves.
 *
 * <p>It allocates only while its buffers grow. It is for one thread at a time, and a sink must not call it again.
 */
public final class UniformGrid implements Broadphase {
    /** Small enough to stay in the first cache. */
    private static final int BATCH = 512;

    private final SortedGrid grid;
    private final BoxArray boxes = new BoxArray();
    private final FilterArray filters = new FilterArray();
    private final PairList batch = new PairList();
    private int[] indices = {};
    private boolean isSearching;

    /** Makes a grid that chooses its cell size on each call. */
    public UniformGrid() {
        this(SortedGrid.NO_HINT, new ParallelFor());
    }

    /**
     * Makes a grid with a hint for its finest cells, followed as far as a factor of 4 from the grid's own choice. It
     * changes the speed, never the pairs.
     *
     * @param cellSize about the size of a typical box, in the boxes' unit
     * @throws IllegalArgumentException if it is not finite and above 0
     */
    public UniformGrid(double cellSize) {
        this(Require.positive("cellSize", cellSize), new ParallelFor());
    }

    /**
     * Makes a grid that shares a large search between the caller and a pool. The sink still runs on the caller's
     * thread, and gets the same pairs in the same order. A pool that is busy or shut down only costs speed.
     *
     * @param threads how many threads work at once, the caller's included
     * @throws IllegalArgumentException if that is below 1
     */
    public UniformGrid(Executor executor, int threads) {
        this(SortedGrid.NO_HINT, new ParallelFor(executor, threads, ParallelFor.DEFAULT_GRAIN));
    }

    /**
     * Makes a grid with both a {@linkplain #UniformGrid(double) hint} and a {@linkplain #UniformGrid(Executor, int)
     * pool}.
     */
    public UniformGrid(double cellSize, Executor executor, int threads) {
        this(Require.positive("cellSize", cellSize), new ParallelFor(executor, threads, ParallelFor.DEFAULT_GRAIN));
    }

    private UniformGrid(double cellSize, ParallelFor parallel) {
        grid = new SortedGrid(cellSize, parallel);
        batch.reserve(4 * BATCH);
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
        if (Require.present("bounds", bounds).size() > SortedGrid.INDEX_LIMIT) {
            throw Require.refusal("bounds.size()", "at most " + SortedGrid.INDEX_LIMIT, bounds.size());
        }
        if (isSearching) throw new IllegalStateException("findPairs must not be called from its own sink");
        copy(bounds);
        grid.build(boxes, indices, bounds.size(), bounds.hasFilters() ? filters : null);
        isSearching = true;
        try {
            boolean hasMore;
            do {
                batch.clear();
                hasMore = grid.addPairs(batch, BATCH);
            } while (reportTruePairs(bounds, out) && hasMore);
        } finally {
            isSearching = false;
        }
    }

    private void copy(Bounds bounds) {
        int size = bounds.size();
        if (indices.length < size) {
            boxes.reserve(size + size / 4);
            indices = IntStream.range(0, boxes.capacity()).toArray();
        }
        for (int i = 0; i < size; i++) boxes.set(i, bounds.minX(i), bounds.minY(i), bounds.maxX(i), bounds.maxY(i));
        if (!bounds.hasFilters()) return;
        filters.reserve(indices.length);
        for (int i = 0; i < size; i++) filters.set(i, bounds.layers(i), bounds.mask(i));
    }

    private boolean reportTruePairs(Bounds bounds, PairSink out) {
        for (int i = 0; i < batch.size(); i++) {
            int first = PairList.low(batch.get(i));
            int second = PairList.high(batch.get(i));
            if (bounds.isPair(first, second) && !out.accept(bounds.id(first), bounds.id(second))) return false;
        }
        return true;
    }
}
