package dev.graze.tiled;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a game is asked about while a map is loaded: one object, or one kind of tile in one tile layer. Immutable.
 *
 * <p>A tile object always tells its flips. A tile of a tile layer tells them only to {@link MapLoader#tags}. The other
 * functions are asked once for all its flips, and see it unflipped.
 */
public final class MapPiece {
    private final TiledLayer layer;
    private final @Nullable TiledObject object;
    private final @Nullable TiledTile tile;
    private final int flags;

    MapPiece(TiledLayer layer, @Nullable TiledObject object, @Nullable TiledTile tile, int flags) {
        this.flags = flags;
        this.layer = layer;
        this.object = object;
        this.tile = tile;
    }

    /** Returns its layer. */
    public TiledLayer layer() {
        return layer;
    }

    /** Returns the object, or null for a tile of a tile layer. */
    public @Nullable TiledObject object() {
        return object;
    }

    /** Returns the tile, or null for an object that shows none. */
    public @Nullable TiledTile tile() {
        return tile;
    }

    /** Returns the object's name, or for a tile its layer's. */
    public String name() {
        return object != null ? object.name() : layer.name();
    }

    /** Returns the object's or the tile's class, or "". */
    public String className() {
        return object != null ? object.className() : tile != null ? tile.className() : "";
    }

    /** Returns the object's or the tile's custom properties. */
    public Map<String, String> properties() {
        return object != null ? object.properties() : tile != null ? tile.properties() : Map.of();
    }

    /** Returns whether its tile is mirrored from left to right. The class comment says who is told the flips. */
    public boolean isFlippedHorizontally() {
        return (flags & Chunk.FLIP_HORIZONTAL) != 0;
    }

    /** Returns whether its tile is mirrored from top to bottom. */
    public boolean isFlippedVertically() {
        return (flags & Chunk.FLIP_VERTICAL) != 0;
    }

    /**
     * Returns whether its tile has x and y swapped before the other flips, or on a hexagonal map is turned by 60
     * degrees.
     */
    public boolean isFlippedDiagonally() {
        return (flags & Chunk.FLIP_DIAGONAL) != 0;
    }

    /** Returns whether its tile is turned by 120 degrees, which only a hexagonal map does. */
    public boolean isTurned120() {
        return (flags & Chunk.TURN_120) != 0;
    }

    /** Returns whether its tileset or template could not be read, so that its class and properties are unknown. */
    boolean isUnknown() {
        return object != null ? object.values.fault != null : tile != null && tile.fault() != null;
    }

    @Override
    public String toString() {
        return layer + ", " + (object != null ? object : tile);
    }
}
