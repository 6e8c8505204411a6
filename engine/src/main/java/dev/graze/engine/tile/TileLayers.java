package dev.graze.engine.tile;

import dev.graze.api.Shape;
import dev.graze.api.internal.Require;
import dev.graze.engine.state.Hash;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Store;
import dev.graze.narrow.internal.TileSlot;
import java.util.Arrays;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;

/** The grids of a world's tile layers, by id. To the store a layer is a static box that covers all its tiles. */
public final class TileLayers {
    private final Store<?> store;
    private final IntArrayList ids = new IntArrayList(0);

    /** By id, as far as the highest that has been a layer. */
    private @Nullable TileSlot[] slots = {};

    /** Makes the layers of a store. */
    public TileLayers(Store<?> store) {
        this.store = store;
    }

    /** Makes room for a layer under an id, so that attaching it allocates nothing. */
    public void reserve(int id) {
        if (id >= slots.length) slots = Arrays.copyOf(slots, 2 * id + 1);
        if (slots[id] == null) slots[id] = new TileSlot();
        ids.ensureCapacity(ids.size() + 1);
    }

    /** Makes a collider that was just added a layer. */
    public void attach(int id, TileGrid grid) {
        reattach(id, grid);
        store.placements().markAsTiles(id);
    }

    /** Forgets the grid of a layer that is removed. */
    public void detach(int id) {
        slot(id).set(null);
        ids.remove(id);
    }

    /** Returns a hash with all cells in it. */
    public long hash(long start) {
        long sum = 0;
        for (int i = 0; i < ids.size(); i++) sum += Hash.add(grid(ids.get(i)).hash(), ids.get(i));
        return Hash.add(start, sum);
    }

    /** Returns the ids of the layers, in no set order. */
    public IntList ids() {
        return ids;
    }

    void detachAll() {
        for (int i = 0; i < ids.size(); i++) slot(ids.get(i)).set(null);
        ids.clear();
    }

    void reattach(int id, TileGrid grid) {
        slot(id).set(grid);
        ids.add(id);
    }

    /** Returns the grid of a layer. */
    public TileGrid grid(int id) {
        return (TileGrid) slot(id).get();
    }

    /** Returns the slot of a layer's grid. */
    public TileSlot slot(int id) {
        return Require.present("slot", slots[id]);
    }

    /** Widens a layer's bounds over a tile that will overhang them, or refuses it. */
    public void cover(int id, int column, int row, Shape tile) {
        TileGrid grid = grid(id);
        double x = column * grid.tileWidth();
        double y = row * grid.tileHeight();
        Placements at = store.placements();
        Shape bounds = at.shape(id);
        double minX = Math.min(bounds.minX(), x + tile.minX());
        double minY = Math.min(bounds.minY(), y + tile.minY());
        double maxX = tile.maxX() > grid.tileWidth() ? Math.max(bounds.maxX(), x + tile.maxX()) : bounds.maxX();
        double maxY = tile.maxY() > grid.tileHeight() ? Math.max(bounds.maxY(), y + tile.maxY()) : bounds.maxY();
        if (minX == bounds.minX() && minY == bounds.minY() && maxX == bounds.maxX() && maxY == bounds.maxY()) return;
        at.setShape(id, Shape.polygon(minX, minY, maxX, minY, maxX, maxY, minX, maxY), 0);
    }
}
