package dev.graze.narrow.internal;

import dev.graze.api.TileLayer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A grid of shapes, in coordinates local to its minimum corner. Any number of threads may read it. A search by columns
 * and rows leaves out the <em>large</em> tiles, which reach far beyond their cells and would widen every search.
 */
public interface Tiles {
    /** Returns the number of columns. */
    int columns();

    /** Returns the number of rows. */
    int rows();

    /** Returns the width of a cell. */
    double tileWidth();

    /** Returns the height of a cell. */
    double tileHeight();

    /** Returns the first column whose tiles may reach as far as x. It is at least 0. */
    int firstColumn(double x);

    /** Returns the last column whose tiles may reach back to x. It is below the number of columns. */
    int lastColumn(double x);

    /** Like {@link #firstColumn}, for rows. */
    int firstRow(double y);

    /** Like {@link #lastColumn}, for rows. */
    int lastRow(double y);

    /** Returns the first column from one on that has a tile in a row, or a column past {@code last}. */
    int nextColumn(int from, int last, int row);

    /** Returns a row from one on that skips no tile between two columns. It may be past {@code last}. */
    int nextRow(int from, int last, int firstColumn, int lastColumn);

    /** Returns the kind of a cell of the grid, or null if it is empty. */
    TileLayer.@Nullable Kind kind(int column, int row);

    /**
     * Returns whether a cell is within the grid and has a tile that fills it exactly, with no one-way side of its own.
     */
    boolean isFull(int column, int row);

    /** Returns the last column of a run of full tiles in a row, going from one of them by a step of 1 or -1. */
    int endOfRun(int column, int row, int step);

    /** Returns whether any tile is large. */
    boolean hasLargeTiles();

    /** Visits the slots of the large tiles whose bounds meet an area, in no set order. */
    void findLargeTiles(double minX, double minY, double maxX, double maxY, IntPredicate visitor);

    /** Returns the cell of a large tile's slot: its row times the number of columns, plus its column. */
    int cellOfLargeTile(int slot);
}
