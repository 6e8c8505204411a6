package dev.graze.engine.tile;

import dev.graze.api.Shape;
import dev.graze.engine.state.Hash;
import dev.graze.engine.state.Pages;
import dev.graze.narrow.internal.Tiles;
import org.jspecify.annotations.Nullable;

/**
 * The cells of one layer, in its local coordinates. {@code low} holds each cell's palette number row by row; {@code
 * high} adds 16 more bits, and exists only once a layer has had more than 65,535 distinct shapes at a time. {@code
 * counts} holds the number of tiles in each block of 32 by 32 cells, and {@code occupied} a bit per cell, so that a
 * search skips what is empty.
 */
public final class TileGrid implements Tiles {
    /** The most cells in one layer. */
    public static final int MAX_CELLS = 1 << 30;

    static final int BLOCK_SHIFT = 5;
    private static final int BLOCK_SIDE = 1 << BLOCK_SHIFT;
    private static final int WORD_SHIFT = 6;

    private final int columns;
    private final int rows;
    private final double tileWidth;
    private final double tileHeight;
    private final double columnsPerUnit;
    private final double rowsPerUnit;
    private final int blockColumns;
    private final char[] low;
    private final long[] occupied;
    private final char[] counts;
    private final Overhang overhang;
    private final Palette palette;
    private final Pages<CellPages.Page> pages = new Pages<>(CellPages.SHIFT, new CellPages(this));
    private char[] high = {};
    /** A sum over the cells, so that setting one keeps it up to date. */
    private long cellsHash;

    /** Makes an empty grid. */
    public TileGrid(int columns, int rows, double tileWidth, double tileHeight) {
        this.columns = columns;
        this.rows = rows;
        this.tileWidth = tileWidth;
        this.tileHeight = tileHeight;
        overhang = new Overhang(tileWidth, tileHeight);
        palette = new Palette(overhang);
        columnsPerUnit = 1 / tileWidth;
        rowsPerUnit = 1 / tileHeight;
        blockColumns = ((columns - 1) >> BLOCK_SHIFT) + 1;
        low = new char[columns * rows];
        occupied = new long[low.length / Long.SIZE + 1];
        counts = new char[blockColumns * (((rows - 1) >> BLOCK_SHIFT) + 1)];
    }

    /** Returns the number of columns. */
    public int columns() {
        return columns;
    }

    /** Returns the number of rows. */
    public int rows() {
        return rows;
    }

    @Override
    public double tileWidth() {
        return tileWidth;
    }

    @Override
    public double tileHeight() {
        return tileHeight;
    }

    /** Returns whether a cell is within the grid. */
    public boolean has(int column, int row) {
        return column >= 0 && column < columns && row >= 0 && row < rows;
    }

    @Override
    public @Nullable Shape tile(int column, int row) {
        return tile(row * columns + column);
    }

    /** Gives a cell of the grid a shape, or none. */
    public void set(int column, int row, @Nullable Shape shape) {
        int cell = row * columns + column;
        int old = number(cell);
        int number = shape == null ? Palette.EMPTY : palette.acquire(shape);
        cellsHash += hashOf(cell, number) - hashOf(cell, old);
        pages.touch(cell);
        if (old != Palette.EMPTY) palette.release(old);
        if (number > Character.MAX_VALUE && high.length == 0) high = new char[low.length];
        low[cell] = (char) number;
        if ((number == Palette.EMPTY) != (old == Palette.EMPTY)) occupied[cell / Long.SIZE] ^= 1L << cell;
        if (high.length > 0) high[cell] = (char) (number >>> Character.SIZE);
        int block = blockOf(column, row);
        counts[block] = (char) (counts[block] + Integer.signum(number) - Integer.signum(old));
    }

    @Override
    public int firstColumn(double x) {
        return Math.max(0, (int) ((x - overhang.on(Overhang.RIGHT)) * columnsPerUnit));
    }

    @Override
    public int lastColumn(double x) {
        double reach = x + overhang.on(Overhang.LEFT);
        return reach < 0 ? -1 : Math.min(columns - 1, (int) (reach * columnsPerUnit));
    }

    @Override
    public int firstRow(double y) {
        return Math.max(0, (int) ((y - overhang.on(Overhang.BOTTOM)) * rowsPerUnit));
    }

    @Override
    public int lastRow(double y) {
        double reach = y + overhang.on(Overhang.TOP);
        return reach < 0 ? -1 : Math.min(rows - 1, (int) (reach * rowsPerUnit));
    }

    @Override
    public int nextColumn(int from, int last, int row) {
        for (int column = from; column <= last; ) {
            int cell = row * columns + column;
            long ahead = occupied[cell >> WORD_SHIFT] >>> cell;
            if (ahead != 0) return column + Long.numberOfTrailingZeros(ahead);
            column += Long.SIZE - (cell & (Long.SIZE - 1));
        }
        return last + 1;
    }

    @Override
    public int nextRow(int from, int last, int firstColumn, int lastColumn) {
        int row = from;
        while ((row & (BLOCK_SIDE - 1)) == 0 && row <= last && areBlocksEmpty(firstColumn, lastColumn, row)) {
            row += BLOCK_SIDE;
        }
        return row;
    }

    int cells() {
        return low.length;
    }

    @Nullable
    Shape tile(int cell) {
        return palette.shape(number(cell));
    }

    Pages<CellPages.Page> pages() {
        return pages;
    }

    long hash() {
        return Hash.add(Hash.add(cellsHash, columns, rows), tileWidth, tileHeight);
    }

    /** Returns a width that no tile exceeds. */
    public double widestTile() {
        return tileWidth + overhang.on(Overhang.LEFT) + overhang.on(Overhang.RIGHT);
    }

    /** Returns a height that no tile exceeds. */
    public double tallestTile() {
        return tileHeight + overhang.on(Overhang.TOP) + overhang.on(Overhang.BOTTOM);
    }

    Overhang overhang() {
        return overhang;
    }

    /** Returns whether the block of a cell has no tile. */
    boolean isBlockEmpty(int column, int row) {
        return counts[blockOf(column, row)] == 0;
    }

    private boolean areBlocksEmpty(int firstColumn, int lastColumn, int row) {
        for (int block = blockOf(firstColumn, row); block <= blockOf(lastColumn, row); block++) {
            if (counts[block] != 0) return false;
        }
        return true;
    }

    private long hashOf(int cell, int number) {
        return number == Palette.EMPTY ? 0 : Hash.add(palette.hash(number), cell);
    }

    private int blockOf(int column, int row) {
        return (row >> BLOCK_SHIFT) * blockColumns + (column >> BLOCK_SHIFT);
    }

    private int number(int cell) {
        return high.length == 0 ? low[cell] : high[cell] << Character.SIZE | low[cell];
    }
}
