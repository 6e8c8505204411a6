package dev.graze.ldtk;

import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.levels.Affine;
import dev.graze.levels.Budget.Limit;
import dev.graze.levels.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A layer of tiles as a grid. Tiles may lie on each other and off the grid, so a cell holds a stack: the chosen tiles
 * whose corner is in it. Its key is the number of that stack among the distinct ones.
 */
final class TileStacks<T extends @Nullable Object> implements Grid<T> {

    /** A tile, with how far its corner is into its cell. */
    private record Tile(int id, int flips, int x, int y) {}

    private record Cell(int column, int row) implements Comparable<Cell> {
        @Override
        public int compareTo(Cell other) {
            return row != other.row ? Integer.compare(row, other.row) : Integer.compare(column, other.column);
        }
    }

    private final Plan<T> plan;
    private final LdtkLayer layer;
    private final Tiles tiles;

    /** By tile id. A null value is a tile that is left out. */
    private final Map<Integer, Plan.@Nullable Chosen<T>> chosen = new HashMap<>();

    private final Map<Cell, Integer> keys = new LinkedHashMap<>();
    private final List<List<Tile>> stacks = new ArrayList<>();

    TileStacks(Plan<T> plan, LdtkLayer layer) {
        this.plan = plan;
        this.layer = layer;
        tiles = layer.tiles;
        int side = layer.gridSize();
        Map<Cell, List<Tile>> cells = new LinkedHashMap<>();
        for (int i = 0; i < tiles.count(); i++) {
            if (choice(tiles.id(i)) == null) continue;
            plan.load.budget.spend(Limit.TILES, 1);
            Cell cell = new Cell(Math.floorDiv(tiles.x(i), side), Math.floorDiv(tiles.y(i), side));
            cells.computeIfAbsent(cell, key -> new ArrayList<>(1))
                    .add(new Tile(
                            tiles.id(i),
                            tiles.flips(i),
                            Math.floorMod(tiles.x(i), side),
                            Math.floorMod(tiles.y(i), side)));
        }
        Map<List<Tile>, Integer> numbers = new HashMap<>();
        cells.forEach((cell, stack) -> {
            if (numbers.putIfAbsent(stack, stacks.size()) == null) stacks.add(stack);
            keys.put(cell, numbers.get(stack));
        });
    }

    @Override
    public Layout layout() {
        return layer.layout;
    }

    @Override
    public void forEachCell(Visitor visitor) {
        keys.forEach((cell, key) -> visitor.visit(cell.column(), cell.row(), key));
    }

    /** The tiles of a stack with one role and equal data are one shape, with the tag of the foremost. */
    @Override
    public List<Content<T>> contents(long key) {
        Map<List<@Nullable Object>, List<Tile>> groups = new LinkedHashMap<>();
        for (Tile tile : stacks.get((int) key)) {
            Plan.Chosen<T> choice = Objects.requireNonNull(choice(tile.id()));
            groups.computeIfAbsent(Arrays.asList(choice.blocking(), choice.data()), unused -> new ArrayList<>())
                    .add(tile);
        }
        List<Content<T>> contents = new ArrayList<>();
        for (List<Tile> group : groups.values()) {
            int id = group.get(group.size() - 1).id();
            Plan.Chosen<T> choice = Objects.requireNonNull(choice(id));
            Shape shape =
                    Shape.compound(group.stream().map(this::shapeOf).distinct().toArray(Shape[]::new));
            contents.add(new Content<>(
                    choice.blocking(), choice.data(), TileLayer.Kind.of(shape).withTag(id)));
        }
        return contents;
    }

    private Plan.@Nullable Chosen<T> choice(int id) {
        if (!chosen.containsKey(id)) {
            plan.load.budget.spend(Limit.COLLIDERS, 1);
            chosen.put(id, plan.choose(new LdtkPiece(layer, id, null)));
        }
        return chosen.get(id);
    }

    private Shape shapeOf(Tile tile) {
        int size = tiles.set().size();
        Affine toCell = Affine.IDENTITY;
        if ((tile.flips() & Tiles.FLIP_X) != 0) toCell = toCell.scaled(-1, 1).translated(size, 0);
        if ((tile.flips() & Tiles.FLIP_Y) != 0) toCell = toCell.scaled(1, -1).translated(0, size);
        toCell = toCell.translated(tile.x() + tiles.shiftX(), tile.y() + tiles.shiftY());
        return plan.placed(Objects.requireNonNull(choice(tile.id())).shape(), toCell, layer.gridSize());
    }
}
