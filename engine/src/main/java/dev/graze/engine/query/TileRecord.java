package dev.graze.engine.query;

import dev.graze.api.Tile;
import dev.graze.api.TileLayer;
import org.jspecify.annotations.Nullable;

/** A found tile that is filled again and again. One that a game gets from {@link #copy()} is never set again. */
final class TileRecord<T extends @Nullable Object> implements Tile<T> {
    private @Nullable TileLayer<T> layer;
    private int column;
    private int row;

    TileRecord<T> set(TileLayer<T> newLayer, int newColumn, int newRow) {
        layer = newLayer;
        column = newColumn;
        row = newRow;
        return this;
    }

    void clear() {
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
    public Tile<T> copy() {
        return new TileRecord<T>().set(layer(), column, row);
    }

    @Override
    public String toString() {
        if (layer == null) return "Tile[no longer valid]";
        return "Tile[layer=" + layer.id() + ", column=" + column + ", row=" + row + "]";
    }
}
