package dev.graze.engine;

import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.internal.Require;
import dev.graze.engine.tile.TileDistance;
import dev.graze.engine.tile.TileGrid;
import org.jspecify.annotations.Nullable;

/** A tile layer as the game sees it. */
final class LayerHandle<T extends @Nullable Object> extends Handle<T> implements TileLayer<T> {
    private final TileGrid grid;

    private final Shape box;

    LayerHandle(Core<T> core, int id, T data, TileGrid grid, Shape box) {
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
        change(column, row, Require.present("shape", shape));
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
        core.space.layers().detach(id());
    }

    private void change(int column, int row, @Nullable Shape shape) {
        requireChangeable();
        if (column < 0 || column >= columns()) throw Require.refusal("column", "from 0 to " + (columns() - 1), column);
        if (row < 0 || row >= rows()) throw Require.refusal("row", "from 0 to " + (rows() - 1), row);
        core.tileEdits().set(id(), column, row, shape);
    }

    /** The quotient may round across an edge, so the cell's own edges have the last word. */
    private static int cellAt(double coordinate, double origin, double size) {
        double cell = Math.floor((coordinate - origin) / size);
        if (coordinate < origin + cell * size) return (int) (cell - 1);
        return (int) (coordinate >= origin + (cell + 1) * size ? cell + 1 : cell);
    }
}
