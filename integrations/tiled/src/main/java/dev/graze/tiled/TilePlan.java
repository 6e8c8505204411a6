package dev.graze.tiled;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import dev.graze.tiled.Budget.Limit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The colliders of one of a map's tile layers. Tiles with equal data and the same role form a group. A group of a
 * finite map is one grid with the map's own columns; one of an infinite map, or of very many, gets a grid for each
 * island.
 */
final class TilePlan<T extends @Nullable Object> implements Plan.Step<T> {
    /** A group or a grid takes about as much memory as this many cells, before it has any. */
    private static final int OVERHEAD_CELLS = 512;

    private final Plan<T> plan;
    private final TiledLayer layer;
    private final double width;
    private final double height;
    private final Map<List<@Nullable Object>, Group> groups = new LinkedHashMap<>();

    /** By gid without flags, and with them. A null value is a tile that is left out. */
    private final Map<Integer, @Nullable Group> groupOfTile = new HashMap<>();

    private final Map<Integer, @Nullable Shape> shapes = new HashMap<>();

    /** The bounds of all the shapes, around the origin of a cell. */
    private final Extent reach = new Extent();

    TilePlan(Plan<T> plan, TiledLayer layer) {
        this.plan = plan;
        this.layer = layer;
        width = plan.map.tileWidth() * plan.scale;
        height = plan.map.tileHeight() * plan.scale;
        reach.add(0, 0);
        for (Chunk chunk : layer.chunks) chunk.forEachTile(this::survey);
        for (Group group : groups.values()) layOut(group);
    }

    @Override
    public void run(World<T> world, List<Collider<T>> added) {
        for (Group group : groups.values()) {
            for (Islands.Island island : group.islands.all()) {
                TileLayer<T> grid = world.addTiles(
                        group.data, island.columns(), island.rows(), width, height, x(island), y(island));
                added.add(grid);
                group.grids.add(grid);
                Plan.give(grid, group.role);
            }
        }
        for (Chunk chunk : layer.chunks) chunk.forEachTile(this::place);
    }

    private void survey(int column, int row, int gid) {
        if (!shapes.containsKey(gid)) shapes.put(gid, meet(gid));
        Group group = groupOfTile.get(gid & Chunk.WITHOUT_FLAGS);
        if (group != null && shapes.get(gid) != null) group.islands.add(column, row);
    }

    /** Asks the game about a tile the first time that it is met, and returns its shape under some flips. */
    private @Nullable Shape meet(int gid) {
        plan.budget.spend(Limit.COLLIDERS, 1);
        int number = gid & Chunk.WITHOUT_FLAGS;
        boolean isNew = !groupOfTile.containsKey(number);
        if (!isNew && groupOfTile.get(number) == null) return null;
        TiledTile tile = plan.map.tilesets.tile(gid);
        MapPiece piece = new MapPiece(layer, null, tile);
        Role role = isNew ? plan.roleOf.apply(piece) : Role.SOLID;
        Affine inCell = tile.tileset.inCell(tile, gid, plan.map.tileWidth(), plan.map.tileHeight());
        Affine placed = inCell.then(plan.scaledFrom(plan.map.tileHeight()));
        Shape shape = role == Role.NONE ? null : plan.shapeOf(piece, () -> plan.figures.of(tile, placed));
        if (isNew) groupOfTile.put(number, shape == null ? null : group(role, plan.dataOf.apply(piece)));
        if (shape != null) {
            reach.add(shape.minX(), shape.minY());
            reach.add(shape.maxX(), shape.maxY());
        }
        return shape;
    }

    private Group group(Role role, T data) {
        return groups.computeIfAbsent(Arrays.asList(role, data), key -> new Group(role, data));
    }

    private void layOut(Group group) {
        long whole = (long) plan.map.columns() * plan.map.rows();
        boolean canAffordWhole = whole <= plan.budget.left(Limit.GRID_CELLS) / 2 / groups.size();
        group.islands.layOut(!plan.map.isInfinite() && canAffordWhole ? plan.map.columns() : 0, plan.map.rows());
        for (Islands.Island island : group.islands.all()) {
            plan.budget.spend(Limit.COLLIDERS, 1);
            plan.budget.spend(Limit.GRID_CELLS, OVERHEAD_CELLS + (long) island.columns() * island.rows());
            Extent extent = new Extent();
            extent.add(x(island) + reach.minX, y(island) + reach.minY);
            extent.add(
                    x(island) + island.columns() * width + reach.maxX, y(island) + island.rows() * height + reach.maxY);
            extent.requireWithinWorld();
        }
    }

    private void place(int column, int row, int gid) {
        Group group = groupOfTile.get(gid & Chunk.WITHOUT_FLAGS);
        Shape shape = shapes.get(gid);
        if (group == null || shape == null) return;
        int index = group.islands.indexAt(column, row);
        Islands.Island island = group.islands.all().get(index);
        int fromTop = row - island.firstRow();
        group.grids
                .get(index)
                .setTile(column - island.firstColumn(), plan.isFlipped ? island.rows() - 1 - fromTop : fromTop, shape);
    }

    private double x(Islands.Island island) {
        return plan.toWorld.x(layer.heading.offsetX() + (double) island.firstColumn() * plan.map.tileWidth(), 0);
    }

    private double y(Islands.Island island) {
        double edge = (double) island.firstRow() + (plan.isFlipped ? island.rows() : 0);
        return plan.toWorld.y(0, layer.heading.offsetY() + edge * plan.map.tileHeight());
    }

    private final class Group {
        final Role role;
        final T data;
        final Islands islands = new Islands(plan.budget);
        final List<TileLayer<T>> grids = new ArrayList<>();

        Group(Role role, T data) {
            plan.budget.spend(Limit.GRID_CELLS, OVERHEAD_CELLS);
            this.role = role;
            this.data = data;
        }
    }
}
