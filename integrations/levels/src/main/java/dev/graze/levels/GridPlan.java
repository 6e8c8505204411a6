package dev.graze.levels;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import dev.graze.levels.Budget.Limit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The colliders of one {@link Grid}. Contents with equal data and the same role form a group. A group of a finite grid
 * is one tile layer of the grid's own size. If the grid is endless, or has too many groups for the budget, a group gets
 * a layer for each of its {@link Islands}.
 */
final class GridPlan<T extends @Nullable Object> implements Load.Addition<T> {

    /** A group or a layer takes about as much memory as this many cells, before it has any. */
    private static final int OVERHEAD_CELLS = 512;

    private final Load<T> load;
    private final Grid<T> grid;
    private final Grid.Layout layout;
    private final double width;
    private final double height;
    private final Map<List<@Nullable Object>, Group> groups = new LinkedHashMap<>();
    private final Map<Long, List<Entry>> entries = new HashMap<>();

    /** The bounds of all the shapes, around the origin of a cell. */
    private final Extent reach = Extent.of(0, 0);

    GridPlan(Load<T> load, Grid<T> grid) {
        this.load = load;
        this.grid = grid;
        layout = grid.layout();
        width = layout.cellWidth() * load.scale;
        height = layout.cellHeight() * load.scale;
        grid.forEachCell((column, row, key) -> {
            for (Entry entry : entriesOf(key)) entry.group.islands.add(column, row);
        });
        for (Group group : groups.values()) layOut(group);
    }

    @Override
    public void addTo(World<T> world, List<Collider<T>> added) {
        for (Group group : groups.values()) {
            for (Islands.Island island : group.islands.all()) {
                TileLayer<T> layer = world.addTiles(
                        group.data, island.columns(), island.rows(), width, height, x(island), y(island));
                added.add(layer);
                group.layers.add(layer);
                group.blocking.applyTo(layer, Side.TOP);
            }
        }
        grid.forEachCell((column, row, key) -> {
            for (Entry entry : entriesOf(key)) place(column, row, entry);
        });
    }

    private List<Entry> entriesOf(long key) {
        List<Entry> known = entries.get(key);
        if (known != null) return known;
        load.budget.spend(Limit.COLLIDERS, 1);
        List<Entry> made = new ArrayList<>(1);
        for (Grid.Content<T> content : grid.contents(key)) {
            Shape shape = content.kind().shape();
            reach.add(shape.minX(), shape.minY());
            reach.add(shape.maxX(), shape.maxY());
            Group group = groups.computeIfAbsent(
                    Arrays.asList(content.blocking(), content.data()), unused -> new Group(content));
            made.add(new Entry(group, content.kind()));
        }
        entries.put(key, made);
        return made;
    }

    private void layOut(Group group) {
        long whole = (long) layout.columns() * layout.rows();
        boolean canAffordWhole = whole <= load.budget.left(Limit.GRID_CELLS) / 2 / groups.size();
        group.islands.layOut(canAffordWhole ? layout.columns() : 0, layout.rows());
        for (Islands.Island island : group.islands.all()) {
            load.budget.spend(Limit.COLLIDERS, 1);
            load.budget.spend(Limit.GRID_CELLS, OVERHEAD_CELLS + (long) island.columns() * island.rows());
            double maxX = x(island) + island.columns() * width + reach.maxX;
            double maxY = y(island) + island.rows() * height + reach.maxY;
            Extent.of(x(island) + reach.minX, y(island) + reach.minY, maxX, maxY)
                    .requireWithinWorld();
        }
    }

    private void place(int column, int row, Entry entry) {
        int index = entry.group.islands.indexAt(column, row);
        Islands.Island island = entry.group.islands.all().get(index);
        int fromTop = row - island.firstRow();
        int layerRow = load.isFlipped ? island.rows() - 1 - fromTop : fromTop;
        entry.group.layers.get(index).setKind(column - island.firstColumn(), layerRow, entry.kind);
    }

    private double x(Islands.Island island) {
        return load.toWorld.x(layout.x() + island.firstColumn() * layout.cellWidth(), 0);
    }

    private double y(Islands.Island island) {
        double edge = (double) island.firstRow() + (load.isFlipped ? island.rows() : 0);
        return load.toWorld.y(0, layout.y() + edge * layout.cellHeight());
    }

    private final class Entry {
        final Group group;
        final TileLayer.Kind kind;

        Entry(Group group, TileLayer.Kind kind) {
            this.group = group;
            this.kind = kind;
        }
    }

    private final class Group {
        final Blocking blocking;
        final T data;
        final Islands islands = new Islands(load.budget);
        final List<TileLayer<T>> layers = new ArrayList<>();

        Group(Grid.Content<T> first) {
            load.budget.spend(Limit.GRID_CELLS, OVERHEAD_CELLS);
            blocking = first.blocking();
            data = first.data();
        }
    }
}
