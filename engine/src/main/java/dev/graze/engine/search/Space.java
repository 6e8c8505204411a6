package dev.graze.engine.search;

import dev.graze.engine.store.Settings;
import dev.graze.engine.store.Store;
import dev.graze.engine.tile.TileLayers;
import org.jspecify.annotations.Nullable;

/**
 * All that a search of one world reads.
 *
 * @param settings the world's options
 * @param store its colliders
 * @param tileLayers the grids of its tile layers
 * @param bodies its colliders, for the narrowphase
 * @param indexes its incremental grids
 * @param <T> the game's data on each collider
 */
public record Space<T extends @Nullable Object>(
        Settings settings, Store<T> store, TileLayers tileLayers, Bodies bodies, Indexes indexes) {
    /** Returns the space of a new, empty world. */
    public static <T extends @Nullable Object> Space<T> empty(Settings settings) {
        Store<T> store = new Store<>();
        TileLayers tileLayers = new TileLayers(store);
        return new Space<>(settings, store, tileLayers, new Bodies(store, tileLayers), new Indexes(store, settings));
    }

    /** Returns this space without the members of a crowd. */
    public Space<T> without(Membership members) {
        return new Space<>(settings, store, tileLayers, bodies, indexes.without(members));
    }
}
