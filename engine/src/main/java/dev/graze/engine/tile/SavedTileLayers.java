package dev.graze.engine.tile;

import dev.graze.api.internal.Require;
import dev.graze.engine.state.Pages;
import dev.graze.internal.Pool;
import java.util.List;
import org.eclipse.collections.api.list.primitive.IntList;
import org.jspecify.annotations.Nullable;

/** The tile layers in a snapshot: the id, the grid and the cells of each. */
public final class SavedTileLayers {
    /** In place of an id. */
    private static final int REMOVED = -1;

    private final Pool<Layer> layers = new Pool<>(Layer::new);

    /** Takes the layers of a world, and the grids of the removed ones that its pending ends still show. */
    public void save(TileLayers from, List<TileGrid> removed) {
        IntList ids = from.ids();
        for (int i = ids.size() + removed.size(); i < layers.size(); i++) {
            layers.get(i).setGrid(null);
        }
        layers.truncate(0);
        for (int i = 0; i < ids.size(); i++) add(ids.get(i), from.grid(ids.get(i)));
        for (int i = 0; i < removed.size(); i++) add(REMOVED, removed.get(i));
    }

    /** Gives a world these layers. No contact is carried over a restore, so none of them needs waking. */
    public void restore(TileLayers into) {
        into.detachAll();
        for (int i = 0; i < layers.size(); i++) {
            Layer layer = layers.get(i);
            TileGrid grid = Require.present("grid", layer.grid);
            grid.pages().restore(layer.cells, grid.cells());
            if (layer.id != REMOVED) into.reattach(layer.id, grid);
        }
    }

    private void add(int id, TileGrid grid) {
        Layer layer = layers.add();
        layer.id = id;
        layer.setGrid(grid);
        grid.pages().save(layer.cells, grid.cells());
    }

    private static final class Layer {
        final Pages.Table<CellPages.Page> cells = new Pages.Table<>();
        int id;

        @Nullable
        TileGrid grid;

        void setGrid(@Nullable TileGrid other) {
            if (grid != null && grid != other) grid.pages().release(cells);
            grid = other;
        }
    }
}
