package dev.graze.engine.walk;

import dev.graze.api.Tile;
import dev.graze.api.TileLayer;
import dev.graze.engine.search.TileRecord;
import dev.graze.engine.store.Refs;
import org.jspecify.annotations.Nullable;

/**
 * A view of the tile of a walker's floor, wall or ceiling. It holds no layer, so one that is removed can be collected.
 */
final class SurfaceTile<T extends @Nullable Object> implements Tile<T> {
    private final SurfaceContact surface;
    private final Refs<T> refs;

    SurfaceTile(SurfaceContact surface, Refs<T> refs) {
        this.surface = surface;
        this.refs = refs;
    }

    @Override
    public TileLayer<T> layer() {
        if (refs.collider(surface.ref) instanceof TileLayer<T> layer) return layer;
        throw new IllegalStateException("this tile is no longer valid: keep tile.copy()");
    }

    @Override
    public int column() {
        return surface.column;
    }

    @Override
    public int row() {
        return surface.row;
    }

    @Override
    public int tag() {
        return surface.tag;
    }

    @Override
    public Tile<T> copy() {
        return new TileRecord<T>().set(layer(), column(), row(), tag());
    }

    @Override
    public String toString() {
        return refs.collider(surface.ref) instanceof TileLayer ? copy().toString() : new TileRecord<T>().toString();
    }
}
