package dev.graze.tiled;

import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import dev.graze.levels.Affine;
import dev.graze.levels.Fault;
import dev.graze.levels.Grid;
import dev.graze.tiled.TiledFile.Orientation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One of a map's tile layers as a grid of its {@linkplain Cells slots}. A cell's key is its gid and whether it is
 * shifted.
 */
final class TileGrid<T extends @Nullable Object> implements Grid<T> {

    private static final long SHIFTED = 1L << Integer.SIZE;

    private final Plan<T> plan;
    private final TiledLayer layer;
    private final Cells cells;

    /** By gid without flags. A null value is a tile that is left out. */
    private final Map<Integer, Plan.@Nullable Chosen> chosen = new HashMap<>();

    private final Map<Integer, T> data = new HashMap<>();

    /** By gid with flags. */
    private final Map<Integer, Integer> tags = new HashMap<>();

    TileGrid(Plan<T> plan, TiledLayer layer) {
        this.plan = plan;
        this.layer = layer;
        cells = plan.map.cells;
    }

    @Override
    public Layout layout() {
        int columns = plan.map.isInfinite() ? 0 : cells.slotColumns();
        return new Layout(
                layer.heading.offsetX(),
                layer.heading.offsetY(),
                cells.slotWidth,
                cells.slotHeight,
                columns,
                cells.slotRows());
    }

    @Override
    public void forEachCell(Visitor visitor) {
        for (Chunk chunk : layer.chunks) {
            chunk.forEachTile((column, row, gid) -> visitor.visit(
                    cells.slotColumn(column, row),
                    cells.slotRow(column, row),
                    Integer.toUnsignedLong(gid) | (cells.isShifted(column, row) ? SHIFTED : 0)));
        }
    }

    @Override
    @SuppressWarnings("NullAway") // The data is there, and is null only if the game's was.
    public List<Content<T>> contents(long key) {
        int gid = (int) key;
        int number = gid & Chunk.WITHOUT_FLAGS;
        TiledTile tile = plan.map.tilesets.tile(gid);
        MapPiece piece = new MapPiece(layer, null, tile, 0);
        if (!chosen.containsKey(number)) chosen.put(number, plan.choose(piece));
        Plan.Chosen choice = chosen.get(number);
        if (choice == null) return List.of();
        Map<Role, Shape> shapes = plan.shapesOf(piece, () -> shapesOf(tile, gid, choice, key >= SHIFTED));
        if (shapes.isEmpty()) {
            chosen.put(number, null);
            return List.of();
        }
        if (!data.containsKey(number)) data.put(number, plan.dataOf.apply(piece));
        int tag =
                tags.computeIfAbsent(gid, unused -> plan.choices.tags.applyAsInt(new MapPiece(layer, null, tile, gid)));
        Side side =
                choice.side() == null ? Side.TOP : tile.tileset.flips(gid, 0, 0).apply(choice.side());
        List<Content<T>> contents = new ArrayList<>();
        shapes.forEach((role, shape) -> {
            TileLayer.Kind kind = TileLayer.Kind.of(shape)
                    .withTag(tag)
                    .withOneWay(role == Role.ONE_WAY && side != Side.TOP ? side : null);
            contents.add(new Content<>(Plan.blocking(role), data.get(number), kind));
        });
        return contents;
    }

    private Map<Role, Shape> shapesOf(TiledTile tile, int gid, Plan.Chosen choice, boolean isShifted) {
        Fault fault = tile.fault();
        if (fault != null) throw fault;
        Affine toSlot = Affine.IDENTITY
                .translated(cells.shiftX(isShifted), cells.shiftY(isShifted))
                .then(plan.load.scaledFrom(cells.slotHeight));
        if (cells.orientation != Orientation.ORTHOGONAL && choice.shape() == null && !tile.hasShapes()) {
            return Map.of(choice.role(), plan.figures.outline(cells.outline(), toSlot));
        }
        return plan.shapesOf(tile, choice, tile.tileset.inCell(tile, gid, cells).then(toSlot));
    }
}
