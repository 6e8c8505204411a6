package dev.graze.engine;

import dev.graze.api.Shape;
import dev.graze.engine.search.IndexSearch;
import dev.graze.engine.store.Placements;
import dev.graze.engine.tile.TileGrid;
import dev.graze.narrow.internal.Box;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Changes tiles, at a cost that follows the movers near them: only their contacts with the layer can be affected. */
final class TileEdits {
    /** Whether a face is open is judged a few tolerances to each side of a touch. */
    private static final double BESIDE = 8;

    private final Core<?> core;
    private final IndexSearch search;
    private final IntPredicate wake = this::wake;
    private final Box area = new Box();

    TileEdits(Core<?> core) {
        this.core = core;
        search = new IndexSearch(core.space.indexes());
    }

    /** Gives a cell of a layer a shape, or none. */
    void set(int id, int column, int row, @Nullable Shape shape) {
        TileGrid grid = core.space.layers().grid(id);
        if (Objects.equals(shape, grid.tile(column, row))) return;
        findAffectedArea(grid, column, row, shape);
        area.setAround(area, BESIDE * core.placements.margin(id));
        core.keepTileGeometry(id, area);
        // An awake layer, such as one that is being loaded, has all its contacts tested anyway.
        if (!core.store.changes().awake().contains(id)) {
            Placements at = core.placements;
            area.setMoved(area, at.x(id), at.y(id));
            search.moversInBox(area, core.store.filters().mask(id), wake);
        }
        core.space.layers().setTile(id, column, row, shape);
    }

    /** In the layer's coordinates: the cell, and the bounds of its old tile and of its new one. */
    private void findAffectedArea(TileGrid grid, int column, int row, @Nullable Shape shape) {
        area.setBounds(0, 0, grid.tileWidth(), grid.tileHeight());
        include(grid.tile(column, row));
        include(shape);
        area.setMoved(area, column * grid.tileWidth(), row * grid.tileHeight());
    }

    private void include(@Nullable Shape tile) {
        if (tile == null) return;
        area.setBounds(
                Math.min(area.minX, tile.minX()),
                Math.min(area.minY, tile.minY()),
                Math.max(area.maxX, tile.maxX()),
                Math.max(area.maxY, tile.maxY()));
    }

    private boolean wake(int id) {
        core.store.changes().wake(id);
        return true;
    }
}
