package dev.graze.narrow.internal;

import dev.graze.api.Shape;
import org.jspecify.annotations.Nullable;

/** A grid of shapes, in coordinates local to its minimum corner. Any number of threads may read it. */
public interface Tiles {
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

    /** Returns the shape of a cell of the grid, or null if it is empty. */
    @Nullable
    Shape tile(int column, int row);
}
