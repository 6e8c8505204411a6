package dev.graze.engine;

import dev.graze.api.Shape;
import dev.graze.api.TileLayer.Kind;
import dev.graze.engine.search.IndexSearch;
import dev.graze.engine.store.CoordinateLimit;
import dev.graze.engine.store.Placements;
import dev.graze.engine.tile.TileGrid;
import dev.graze.narrow.internal.Box;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Changes tiles, at a cost that follows the movers near them: only their contacts with the layer can be affected. */
final class TileEdits {
    /**
     * How many margins around a tile an edit affects. Whether a face is covered by a neighbour is tested a few
     * tolerances to each side of the contact point.
     */
    private static final double BESIDE = 8;

    private final Core<?> core;
    private final IndexSearch search;
    private final IntPredicate wake = this::wake;
    private final Box area = new Box();

    TileEdits(Core<?> core) {
        this.core = core;
        search = new IndexSearch(core.space.indexes());
    }

    /** Gives each cell of a block within a layer a kind, or none. */
    void fill(int id, int column, int row, int columns, int rows, @Nullable Kind kind) {
        if (columns == 0 || rows == 0) return;
        if (kind != null && (columns > 1 || rows > 1)) requireWithinLimit(id, column, row, columns, rows, kind.shape());
        for (int r = row; r < row + rows; r++) {
            for (int c = column; c < column + columns; c++) set(id, c, r, kind);
        }
    }

    /** The first and the last cell of a block reach furthest. */
    private void requireWithinLimit(int id, int column, int row, int columns, int rows, Shape shape) {
        TileGrid grid = core.space.tileLayers().grid(id);
        double x = core.placements.x(id) + column * grid.tileWidth();
        double y = core.placements.y(id) + row * grid.tileHeight();
        CoordinateLimit.require("x", x, "y", y, shape);
        CoordinateLimit.require(
                "x", x + (columns - 1) * grid.tileWidth(), "y", y + (rows - 1) * grid.tileHeight(), shape);
    }

    private void set(int id, int column, int row, @Nullable Kind kind) {
        TileGrid grid = core.space.tileLayers().grid(id);
        if (Objects.equals(kind, grid.kind(column, row))) return;
        findAffectedArea(grid, column, row, kind == null ? null : kind.shape());
        area.setAround(area, BESIDE * core.placements.margin(id));
        core.keepTileGeometry(id, area);
        // An awake layer, such as one that is being loaded, has all its contacts tested anyway.
        if (!core.store.changes().awake().contains(id)) {
            Placements at = core.placements;
            area.setMoved(area, at.x(id), at.y(id));
            search.moversInBox(area, core.store.filters().mask(id), wake);
        }
        if (kind != null) core.space.tileLayers().cover(id, column, row, kind.shape());
        grid.set(column, row, kind);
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
