package dev.graze.api;

import org.jspecify.annotations.Nullable;

/**
 * A cell that a query or a walker found. It is reused: valid until that query's next search, or until the walker's
 * floor, wall or ceiling changes. Graze implements this interface, and it may gain methods.
 *
 * @param <T> the game's data on each collider
 */
public interface Tile<T extends @Nullable Object> {
    /** Returns the layer. */
    TileLayer<T> layer();

    /** Returns the cell's column. */
    int column();

    /** Returns the cell's row. */
    int row();

    /** Returns the {@linkplain TileLayer.Kind#tag() tag} that the cell had when it was found. */
    int tag();

    /** Returns an immutable copy that stays valid. */
    Tile<T> copy();
}
