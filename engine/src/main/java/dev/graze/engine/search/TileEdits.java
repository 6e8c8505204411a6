package dev.graze.engine.search;

import dev.graze.api.Shape;
import dev.graze.engine.store.Placements;
import dev.graze.engine.tile.TileGrid;
import dev.graze.narrow.internal.Box;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Changes tiles, and wakes only the movers whose contact with the layer may change with them. */
public final class TileEdits {
    private final Space<?> space;
    private final IndexSearch search;
    private final IntPredicate wake = this::wake;
    private final Box area = new Box();

    /** Makes the edits of a space. */
    public TileEdits(Space<?> space) {
        this.space = space;
        search = new IndexSearch(space.indexes());
    }

    /** Gives a cell of a layer a shape, or none. */
    public void set(int id, int column, int row, @Nullable Shape shape) {
        TileGrid grid = space.layers().grid(id);
        if (Objects.equals(shape, grid.tile(column, row))) return;
        // An awake layer, such as one that is being loaded, has all its contacts tested anyway.
        if (!space.store().changes().awake().contains(id)) wakeMoversNear(id, column, row, shape);
        space.layers().setTile(id, column, row, shape);
    }

    /** A tile also decides which faces of its neighbours are seams, so the area reaches one tile further. */
    private void wakeMoversNear(int id, int column, int row, @Nullable Shape shape) {
        Placements at = space.store().placements();
        TileGrid grid = space.layers().grid(id);
        double width = grid.widestTile();
        double height = grid.tallestTile();
        if (shape != null) {
            width = Math.max(width, Math.max(-shape.minX(), shape.maxX()));
            height = Math.max(height, Math.max(-shape.minY(), shape.maxY()));
        }
        double x = at.x(id) + column * grid.tileWidth();
        double y = at.y(id) + row * grid.tileHeight();
        area.setBounds(x - 2 * width, y - 2 * height, x + 2 * width, y + 2 * height);
        area.setAround(area, at.margin(id));
        search.moversInBox(area, space.store().filters().mask(id), wake);
    }

    private boolean wake(int id) {
        space.store().changes().wake(id);
        return true;
    }
}
