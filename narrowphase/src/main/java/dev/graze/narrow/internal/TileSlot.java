package dev.graze.narrow.internal;

import dev.graze.api.internal.Require;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Body} holds in place of a layer's cells. Bodies are scratch objects that nobody clears, so a world
 * empties the slot when the layer is removed, and the cells can be collected.
 */
public final class TileSlot {
    private @Nullable Tiles tiles;

    /** Makes an empty slot. */
    public TileSlot() {}

    /** Sets the cells, or none. */
    public void set(@Nullable Tiles newTiles) {
        tiles = newTiles;
    }

    /** Returns whether it has cells. */
    public boolean isFilled() {
        return tiles != null;
    }

    /** Returns the cells of a slot that is not empty. */
    public Tiles get() {
        return Require.present("tiles", tiles);
    }
}
