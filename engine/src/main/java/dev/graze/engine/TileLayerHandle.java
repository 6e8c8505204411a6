package dev.graze.engine;

import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.internal.Portable;
import dev.graze.api.internal.Require;
import dev.graze.engine.tile.TileDistance;
import dev.graze.engine.tile.TileGrid;
import org.jspecify.annotations.Nullable;

/** A tile layer as the game sees it. */
final class TileLayerHandle<T extends @Nullable Object> extends Handle<T> implements TileLayer<T> {
    private final TileGrid grid;

    private final Shape box;

    TileLayerHandle(Core<T> core, int id, T data, TileGrid grid, Shape box) {
        super(core);
        assign(id, data);
        this.grid = grid;
        this.box = box;
    }

    @Override
    public Shape shape() {
        return box;
    }

    @Override
    public int columns() {
        return grid.columns();
    }

    @Override
    public int rows() {
        return grid.rows();
    }

    @Override
    public double tileWidth() {
        return grid.tileWidth();
    }

    @Override
    public double tileHeight() {
        return grid.tileHeight();
    }

    @Override
    public void setTile(int column, int row, Shape shape) {
        change(column, row, Kind.of(shape));
    }

    @Override
    public void setKind(int column, int row, Kind kind) {
        change(column, row, Require.present("kind", kind));
    }

    @Override
    public void fill(int column, int row, int columns, int rows, @Nullable Kind kind) {
        requireChangeable();
        requireSpan("column", column, "columns", columns, columns());
        requireSpan("row", row, "rows", rows, rows());
        core.tileEdits().fill(id(), column, row, columns, rows, kind);
    }

    @Override
    public void clearTile(int column, int row) {
        change(column, row, null);
    }

    @Override
    public @Nullable Shape tile(int column, int row) {
        return grid.has(column, row) ? grid.tile(column, row) : null;
    }

    @Override
    public @Nullable Kind kind(int column, int row) {
        return grid.has(column, row) ? grid.kind(column, row) : null;
    }

    @Override
    public int columnAt(double x) {
        return cellAt(Require.finite("x", x), x(), tileWidth());
    }

    @Override
    public int rowAt(double y) {
        return cellAt(Require.finite("y", y), y(), tileHeight());
    }

    @Override
    public void setShape(Shape shape) {
        throw new UnsupportedOperationException("a tile layer has no shape of its own: use setTile");
    }

    @Override
    public void setRotation(double radians) {
        throw new UnsupportedOperationException("a tile layer cannot be rotated: rotate the shapes of its tiles");
    }

    @Override
    public double distanceTo(double x, double y) {
        return TileDistance.to(
                grid, Require.coordinate("x", x) - x(), Require.coordinate("y", y) - y(), Double.POSITIVE_INFINITY);
    }

    @Override
    public void remove() {
        if (isRemoved()) return;
        core.requireChangeable();
        core.keepTileGeometry(id(), null);
        super.remove();
        core.space.tileLayers().detach(id());
    }

    TileGrid grid() {
        return grid;
    }

    private void change(int column, int row, @Nullable Kind kind) {
        requireChangeable();
        if (column < 0 || column >= columns()) throw Require.refusal("column", "from 0 to " + (columns() - 1), column);
        if (row < 0 || row >= rows()) throw Require.refusal("row", "from 0 to " + (rows() - 1), row);
        core.tileEdits().fill(id(), column, row, 1, 1, kind);
    }

    private static void requireSpan(String firstName, int first, String countName, int count, int size) {
        if (first < 0 || first > size) throw Require.refusal(firstName, "from 0 to " + size, first);
        if (count < 0 || count > size - first) throw Require.refusal(countName, "from 0 to " + (size - first), count);
    }

    /** The quotient may round across an edge, so the result is checked against the cell's own edges. */
    private static int cellAt(double coordinate, double origin, double size) {
        double cell = Math.floor((coordinate - origin) / size);
        if (coordinate < origin + cell * size) return Portable.toInt(cell - 1);
        return Portable.toInt(coordinate >= origin + (cell + 1) * size ? cell + 1 : cell);
    }
}
