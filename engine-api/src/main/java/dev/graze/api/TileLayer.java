package dev.graze.api;

import org.jspecify.annotations.Nullable;

/**
 * A whole grid of tiles as one static collider. Column c spans {@code x() + c * tileWidth()} to {@code x() + (c + 1) *
 * tileWidth()}, and row 0 is at the minimum y. Data, layers, mask, sensor and one-way are per layer, and it has one
 * contact with each mover, which leads out through the nearest open face.
 *
 * <p>Its {@link #shape()} is the box of the grid, and its bounds also cover every tile that has overhung. It can be
 * moved, but {@link #setShape} and {@link #setRotation} throw {@link UnsupportedOperationException}. Graze implements
 * this interface, and it may gain methods.
 *
 * @param <T> the game's data on each collider
 */
public interface TileLayer<T extends @Nullable Object> extends Collider<T> {
    /** Returns the number of columns. */
    int columns();

    /** Returns the number of rows. */
    int rows();

    /** Returns the width of a cell. */
    double tileWidth();

    /** Returns the height of a cell. */
    double tileHeight();

    /**
     * Gives a cell a shape, with its origin at the cell's minimum corner, in constant time. It may overhang the cell. A
     * box of the cell's size fills it exactly.
     *
     * @throws IllegalArgumentException if the cell is outside the grid, or the layer would reach beyond ±1e12
     */
    void setTile(int column, int row, Shape shape);

    /**
     * Empties a cell.
     *
     * @throws IllegalArgumentException if the cell is outside the grid
     */
    void clearTile(int column, int row);

    /** Returns the shape of a cell, or null if it is empty or outside the grid. */
    @Nullable
    Shape tile(int column, int row);

    /** Returns the column that holds an x of the world. It may be outside the grid. */
    int columnAt(double x);

    /** Returns the row that holds a y of the world. It may be outside the grid. */
    int rowAt(double y);
}
