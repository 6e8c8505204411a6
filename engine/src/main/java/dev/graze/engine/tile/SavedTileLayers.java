package dev.graze.engine.tile;

import dev.graze.api.internal.Require;
import dev.graze.engine.state.Pages;
import dev.graze.internal.Pool;
import org.eclipse.collections.api.list.primitive.IntList;
import org.jspecify.annotations.Nullable;

/** The tile layers in a snapshot: the id, the grid and the cells of each. */
public final class SavedTileLayers {
    private final Pool<Layer> layers = new Pool<>(Layer::new);

    /** Takes the layers of a world. */
    public void save(TileLayers from) {
        IntList ids = from.ids();
        for (int i = ids.size(); i < layers.size(); i++) layers.get(i).setGrid(null);
        layers.truncate(0);
        for (int i = 0; i < ids.size(); i++) {
            Layer layer = layers.add();
            TileGrid grid = from.grid(ids.get(i));
            layer.id = ids.get(i);
            layer.setGrid(grid);
            grid.pages().save(layer.cells, grid.cells());
        }
    }

    /** Gives a world these layers. No contact is carried over a restore, so none of them needs waking. */
    public void restore(TileLayers into) {
        into.detachAll();
        for (int i = 0; i < layers.size(); i++) {
            Layer layer = layers.get(i);
            TileGrid grid = Require.present("grid", layer.grid);

            grid.pages().restore(layer.cells, grid.cells());
            into.reattach(layer.id, grid);
        }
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
