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
        core.keepTileGeometry(id, area);
        // An awake layer, such as one that is being loaded, has all its contacts tested anyway.
        if (!core.store.changes().awake().contains(id)) {
            Placements at = core.placements;
            area.setMoved(area, at.x(id), at.y(id));
            area.setAround(area, at.margin(id));
            search.moversInBox(area, core.store.filters().mask(id), wake);
        }
        core.space.layers().setTile(id, column, row, shape);
    }

    /**
     * In the layer's coordinates. A tile decides which faces of its neighbours are seams, so it reaches one further.
     */
    private void findAffectedArea(TileGrid grid, int column, int row, @Nullable Shape shape) {
        double width = grid.widestTile();
        double height = grid.tallestTile();
        if (shape != null) {
            width = Math.max(width, Math.max(-shape.minX(), shape.maxX()));
            height = Math.max(height, Math.max(-shape.minY(), shape.maxY()));
        }
        double x = column * grid.tileWidth();
        double y = row * grid.tileHeight();
        area.setBounds(x - 2 * width, y - 2 * height, x + 2 * width, y + 2 * height);
    }

    private boolean wake(int id) {
        core.store.changes().wake(id);
        return true;
    }
}
