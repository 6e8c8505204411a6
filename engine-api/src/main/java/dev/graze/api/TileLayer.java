package dev.graze.api;

import dev.graze.api.internal.Require;
import org.jspecify.annotations.Nullable;

/**
 * A whole grid of tiles as one static collider. Column c spans {@code x() + c * tileWidth()} to {@code x() + (c + 1) *
 * tileWidth()}, and row 0 is at the minimum y. Data, layers, mask and sensor are per layer, and it has one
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
     * Gives a cell a shape with a tag and a one-way side. {@link #setTile} is this with {@link Kind#of}.
     *
     * @throws IllegalArgumentException as {@link #setTile} does
     */
    void setKind(int column, int row, Kind kind);

    /**
     * Gives each cell of a block, from its minimum column and row, a kind, or empties it for null: all of them or none.
     *
     * @throws IllegalArgumentException if a count is negative, or as {@link #setTile} does
     */
    void fill(int column, int row, int columns, int rows, @Nullable Kind kind);

    /**
     * Empties a cell.
     *
     * @throws IllegalArgumentException if the cell is outside the grid
     */
    void clearTile(int column, int row);

    /** Returns the shape of a cell, or null if it is empty or outside the grid. */
    @Nullable
    Shape tile(int column, int row);

    /** Returns the kind of a cell, or null if it is empty or outside the grid. */
    @Nullable
    Kind kind(int column, int row);

    /** Returns the column that holds an x of the world. It may be outside the grid. */
    int columnAt(double x);

    /** Returns the row that holds a y of the world. It may be outside the grid. */
    int rowAt(double y);

    /** What a cell holds: a shape, the game's tag for it, and perhaps a one-way side. Immutable, and equal by value. */
    final class Kind {
        private final Shape shape;
        private final int tag;
        private final @Nullable Side oneWay;

        Kind(Shape shape, int tag, @Nullable Side oneWay) {
            this.shape = shape;
            this.tag = tag;
            this.oneWay = oneWay;
        }

        /** Returns the kind of a shape with the tag 0, and no one-way side of its own. */
        public static Kind of(Shape shape) {
            return Require.present("shape", shape).plainKind();
        }

        /** Returns this kind with a tag: any number that means something to the game, such as ice or spikes. */
        public Kind withTag(int newTag) {
            return new Kind(shape, newTag, oneWay);
        }

        /**
         * Returns this kind with the only side on which it blocks, in place of the layer's, or null for the layer's.
         */
        public Kind withOneWay(@Nullable Side side) {
            return new Kind(shape, tag, side);
        }

        /** Returns the shape, with its origin at the cell's minimum corner. */
        public Shape shape() {
            return shape;
        }

        /** Returns the tag. */
        public int tag() {
            return tag;
        }

        /** Returns its own one-way side, or null if it has the layer's. */
        public @Nullable Side oneWay() {
            return oneWay;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Kind kind && tag == kind.tag && oneWay == kind.oneWay && shape.equals(kind.shape);
        }

        @Override
        public int hashCode() {
            return 31 * (31 * shape.hashCode() + tag)
                    + (oneWay == null ? 0 : oneWay.name().hashCode());
        }

        @Override
        public String toString() {
            return "Kind[" + shape + ", tag=" + tag + (oneWay == null ? "]" : ", oneWay=" + oneWay + "]");
        }
    }
}
