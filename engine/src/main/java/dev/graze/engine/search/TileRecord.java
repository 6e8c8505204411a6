package dev.graze.engine.search;

import dev.graze.api.Tile;
import dev.graze.api.TileLayer;
import org.jspecify.annotations.Nullable;

/**
 * A found tile that is filled again and again. One that a game gets from {@link #copy()} is never set again.
 *
 * @param <T> the game's data on each collider
 */
public final class TileRecord<T extends @Nullable Object> implements Tile<T> {
    private @Nullable TileLayer<T> layer;
    private int column;
    private int row;
    private int tag;

    /** Makes a record of no tile. */
    public TileRecord() {}

    /** Takes the values of a tile, and returns this. */
    public TileRecord<T> set(TileLayer<T> newLayer, int newColumn, int newRow, int newTag) {
        layer = newLayer;
        column = newColumn;
        row = newRow;
        tag = newTag;
        return this;
    }

    /** Lets go of the layer, so that it can be collected. */
    public void clear() {
        layer = null;
    }

    @Override
    public TileLayer<T> layer() {
        if (layer == null) throw new IllegalStateException("this tile is no longer valid: keep tile.copy()");
        return layer;
    }

    @Override
    public int column() {
        return column;
    }

    @Override
    public int row() {
        return row;
    }

    @Override
    public int tag() {
        return tag;
    }

    @Override
    public Tile<T> copy() {
        return new TileRecord<T>().set(layer(), column, row, tag);
    }

    @Override
    public String toString() {
        if (layer == null) return "Tile[no longer valid]";
        return "Tile[layer=" + layer.id() + ", column=" + column + ", row=" + row + "]";
    }
}
