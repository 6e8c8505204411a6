package dev.graze.engine.search;

import dev.graze.engine.store.Changes;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Settings;
import dev.graze.engine.store.Store;
import dev.graze.grid.internal.index.BoxIndex;
import dev.graze.internal.IdSet;
import java.util.function.Supplier;

/**
 * A world's incremental grids, and their upkeep. Statics and movers are kept apart, and each layer has a grid of its
 * own once a search wants it, so a search pays only for what its mask can reach. Search through an {@link IndexSearch}.
 */
public final class Indexes {
    final LayerIndexes statics;
    final LayerIndexes movers;
    final Diagonals diagonals;

    private final Changes changes;
    private final Placements at;
    /** Volatile, so that a thread which finds nothing to catch up on also sees what another has done. */
    private volatile long seenVersion;

    /** Makes the indexes of a store. */
    public Indexes(Store<?> store, Settings settings) {
        changes = store.changes();
        at = store.placements();
        Supplier<BoxIndex> newGrid = () -> new BoxIndex(settings.cellSize());
        diagonals = new Diagonals(store, newGrid);
        statics = new LayerIndexes(store, store.statics(), diagonals, newGrid);
        movers = new LayerIndexes(store, store.movers(), diagonals, newGrid);
    }

    /** Returns the statics that are indexed in slices, up to date. */
    public Diagonals diagonals() {
        catchUp();
        return diagonals;
    }

    /** Tells each index which of its colliders are stale. The first of many searching threads does that. */
    void catchUp() {
        if (seenVersion != changes.version()) passOnChanges();
    }

    Placements placements() {
        return at;
    }

    private synchronized void passOnChanges() {
        if (seenVersion == changes.version()) return;
        IdSet moved = changes.movedSinceIndexing();
        IdSet regrouped = changes.regrouped();
        diagonals.update(moved, regrouped);
        statics.markStale(moved, regrouped);
        movers.markStale(moved, regrouped);
        moved.clear();
        regrouped.clear();
        seenVersion = changes.version();
    }
}
