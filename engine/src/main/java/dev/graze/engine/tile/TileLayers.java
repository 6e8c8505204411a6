package dev.graze.engine.tile;

import dev.graze.api.Shape;
import dev.graze.api.internal.Require;
import dev.graze.engine.state.Hash;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Store;
import java.util.Arrays;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;

/** The grids of a world's tile layers, by id. To the store a layer is a static box that covers all its tiles. */
public final class TileLayers {
    private final Store<?> store;
    private final IntArrayList ids = new IntArrayList(0);

    /** By id, as far as the highest that has been a layer. */
    private @Nullable TileGrid[] grids = {};

    /** Makes the layers of a store. */
    public TileLayers(Store<?> store) {
        this.store = store;
    }

    /** Makes a collider that was just added a layer. */
    public void attach(int id, TileGrid grid) {
        if (id >= grids.length) grids = Arrays.copyOf(grids, 2 * id + 1);
        reattach(id, grid);
        store.placements().markAsTiles(id);
    }

    /** Forgets the grid of a layer that is removed. */
    public void detach(int id) {
        grids[id] = null;
        ids.remove(id);
    }

    /** Returns a hash with all cells in it. */
    public long hash(long start) {
        long sum = 0;
        for (int i = 0; i < ids.size(); i++) sum += Hash.add(grid(ids.get(i)).hash(), ids.get(i));
        return Hash.add(start, sum);
    }

    IntList ids() {
        return ids;
    }

    void detachAll() {
        for (int i = 0; i < ids.size(); i++) grids[ids.get(i)] = null;
        ids.clear();
    }

    void reattach(int id, TileGrid grid) {
        grids[id] = grid;
        ids.add(id);
    }

    /** Returns the grid of a layer. */
    public TileGrid grid(int id) {
        return Require.present("grid", grids[id]);
    }

    /** Gives a cell of the grid a shape, or none. */
    public void setTile(int id, int column, int row, @Nullable Shape shape) {
        TileGrid grid = grid(id);
        if (shape != null) cover(id, shape, column * grid.tileWidth(), row * grid.tileHeight(), grid);
        grid.set(column, row, shape);
        store.changes().touch(id);
    }

    /** Widens the layer's bounds over a tile that overhangs them, or refuses it. */
    private void cover(int id, Shape tile, double x, double y, TileGrid grid) {
        Placements at = store.placements();
        Shape bounds = at.placedShape(id);
        double minX = Math.min(bounds.minX(), x + tile.minX());
        double minY = Math.min(bounds.minY(), y + tile.minY());
        double maxX = tile.maxX() > grid.tileWidth() ? Math.max(bounds.maxX(), x + tile.maxX()) : bounds.maxX();
        double maxY = tile.maxY() > grid.tileHeight() ? Math.max(bounds.maxY(), y + tile.maxY()) : bounds.maxY();
        if (minX == bounds.minX() && minY == bounds.minY() && maxX == bounds.maxX() && maxY == bounds.maxY()) return;
        Shape wider = Shape.polygon(minX, minY, maxX, minY, maxX, maxY, minX, maxY);
        Placements.requireWithinLimit("x", at.x(id), "y", at.y(id), wider);
        at.setShape(id, at.shape(id), 0, wider);
        at.markAsTiles(id);
    }
}
