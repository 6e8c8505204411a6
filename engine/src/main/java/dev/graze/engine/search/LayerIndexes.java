package dev.graze.engine.search;

import dev.graze.api.internal.FilterArray;
import dev.graze.api.internal.Require;
import dev.graze.engine.store.Population;
import dev.graze.engine.store.Store;
import dev.graze.grid.internal.index.BoxIndex;
import dev.graze.internal.IdSet;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The indexes of the statics or of the movers: one of them all, and one for each layer. Each is made on first use. */
final class LayerIndexes {
    /** Stands for the index of all, in a set of layers to search. */
    private static final long ALL = -1;

    private final Store<?> store;
    private final Population population;
    private final IntToLongFunction leftOut;
    private final Supplier<BoxIndex> newGrid;
    private final ColliderIndex all;
    private final @Nullable ColliderIndex[] byLayer = new ColliderIndex[Long.SIZE];

    /** A layer's bit is set after its index, which publishes that to the other threads that query. */
    private volatile long layersInUse;

    LayerIndexes(Store<?> store, Population population, IntToLongFunction leftOut, Supplier<BoxIndex> newGrid) {
        this.store = store;
        this.population = population;
        this.leftOut = leftOut;
        this.newGrid = newGrid;
        all = new ColliderIndex(store, population, Population.ANY_LAYER, leftOut, newGrid);
    }

    /**
     * Returns which indexes to search for a mask, for {@link #first} and {@link #rest}; 0 if none. Each search has a
     * fixed cost too, so several layers are searched one by one only if they leave most colliders out.
     */
    long select(long mask) {
        if (population.count() == 0) return 0;
        // A mask of all layers also reaches what is on none, which a renderer wants to see.
        if (mask == FilterArray.DEFAULT_MASK) return ALL;
        long layers = population.layers() & mask;
        long cost = 0;
        for (long rest = layers; rest != 0; rest &= rest - 1) {
            cost += (long) Long.bitCount(layers) * population.count(Long.numberOfTrailingZeros(rest));
            if (cost > population.count() * 3L / 4) return ALL;
        }
        return layers;
    }

    ColliderIndex first(long selection) {
        if (selection == ALL) return all;
        int layer = Long.numberOfTrailingZeros(selection);
        if ((layersInUse >>> layer & 1) == 0) make(layer);
        return Require.present("index", byLayer[layer]);
    }

    static long rest(long selection) {
        return selection == ALL ? 0 : selection & (selection - 1);
    }

    void markStale(IdSet moved, IdSet reclassified) {
        all.markStale(moved, reclassified);
        for (long rest = layersInUse; rest != 0; rest &= rest - 1) {
            Require.present("index", byLayer[Long.numberOfTrailingZeros(rest)]).markStale(moved, reclassified);
        }
    }

    private synchronized void make(int layer) {
        if (byLayer[layer] != null) return;
        byLayer[layer] = new ColliderIndex(store, population, layer, leftOut, newGrid);
        layersInUse |= 1L << layer;
    }
}
