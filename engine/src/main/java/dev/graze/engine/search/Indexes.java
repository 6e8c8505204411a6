package dev.graze.engine.search;

import dev.graze.engine.store.Changes;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Settings;
import dev.graze.engine.store.Store;
import dev.graze.grid.internal.index.BoxIndex;
import dev.graze.internal.IdSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A world's incremental grids, and their upkeep. Statics and movers are kept apart, and each layer has a grid of its
 * own once a search wants it, so a search pays only for what its mask can reach. Search through an {@link IndexSearch}.
 */
public final class Indexes {
    final LayerIndexes statics;
    final LayerIndexes movers;
    final Diagonals diagonals;

    private final Store<?> store;
    private final Supplier<BoxIndex> newGrid;
    private final Changes changes;
    private final Placements at;

    /** The indexes that catch up for this one: itself, unless it leaves a crowd out. */
    private final Indexes whole;

    private final @Nullable Membership crowd;
    private @Nullable Indexes withoutCrowd;
    /** Volatile, so that a thread which finds nothing to catch up on also sees what another has done. */
    private volatile long seenVersion;

    /** Makes the indexes of a store. */
    Indexes(Store<?> store, Settings settings) {
        changes = store.changes();
        at = store.placements();
        this.store = store;
        whole = this;
        crowd = null;
        newGrid = () -> new BoxIndex(settings.cellSize());
        diagonals = new Diagonals(store, newGrid);
        statics = new LayerIndexes(store, store.statics(), diagonals::bits, newGrid);
        movers = new LayerIndexes(store, store.movers(), word -> 0, newGrid);
    }

    private Indexes(Indexes whole, Membership crowd) {
        this.whole = whole;
        this.crowd = crowd;
        store = whole.store;
        changes = whole.changes;
        at = whole.at;
        newGrid = whole.newGrid;
        diagonals = whole.diagonals;
        statics = whole.statics;
        movers = new LayerIndexes(store, store.movers(), crowd::bits, newGrid);
    }

    /** Returns indexes of all but the members of the world's one crowd, whose moves so pay nothing for each other. */
    Indexes without(Membership members) {
        withoutCrowd = new Indexes(this, members);
        return withoutCrowd;
    }

    /** Returns the layers that at least one mover in these indexes is on. */
    long moverLayers() {
        return crowd == null ? store.movers().layers() : crowd.layersOfOthers();
    }

    /** Returns the statics that are indexed in slices, up to date. */
    public Diagonals diagonals() {
        catchUp();
        return diagonals;
    }

    /** Tells each index which of its colliders are stale. The first of many searching threads does that. */
    void catchUp() {
        if (whole.seenVersion != changes.version()) whole.passOnChanges();
    }

    Placements placements() {
        return at;
    }

    private synchronized void passOnChanges() {
        if (seenVersion == changes.version()) return;
        IdSet moved = changes.movedSinceIndexing();
        IdSet reclassified = changes.reclassified();
        diagonals.update(moved, reclassified);
        statics.markStale(moved, reclassified);
        movers.markStale(moved, reclassified);
        if (withoutCrowd != null) withoutCrowd.movers.markStale(moved, reclassified);
        moved.clear();
        reclassified.clear();
        seenVersion = changes.version();
    }
}
