package dev.graze.api;

import org.jspecify.annotations.Nullable;

/**
 * A cell that a query found. It is reused, and valid until that query's next search. Graze implements this interface,
 * and it may gain methods.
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

    /** Returns an immutable copy that stays valid. */
    Tile<T> copy();
}
