package dev.graze.levels;

import dev.graze.api.TileLayer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A layer of a level as a rectangular grid, with rows that go down. Cells with the same key hold the same.
 *
 * @param <T> the game's data on each collider
 */
public interface Grid<T extends @Nullable Object> {

    /** Where cell (0, 0) is and how large a cell is, in pixels, and their number. An endless grid has 0 columns. */
    record Layout(double x, double y, double cellWidth, double cellHeight, int columns, int rows) {}

    /** What a cell gives to the tile layer of one role and data. Its shape is in the world's unit. */
    record Content<T extends @Nullable Object>(Blocking blocking, T data, TileLayer.Kind kind) {}

    /** Takes the cells that are not empty. */
    interface Visitor {
        /** Takes one cell. */
        void visit(int column, int row, long key);
    }

    /** Returns its place and size. */
    Layout layout();

    /** Visits the cells, the same way each time. */
    void forEachCell(Visitor visitor);

    /** Returns what the cells with a key hold. It is asked once for each key. */
    List<Content<T>> contents(long key);
}
