package dev.graze.engine.tile;

import dev.graze.api.Shape;
import dev.graze.api.TileLayer.Kind;
import dev.graze.api.internal.Portable;
import dev.graze.api.internal.Require;
import dev.graze.engine.state.Hash;
import dev.graze.engine.state.Pages;
import dev.graze.narrow.internal.Tiles;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The cells of one layer, in its local coordinates. {@code low} holds each cell's palette number row by row; {@code
 * high} adds 16 more bits, and exists only once a layer has had more than 65,535 distinct kinds at a time. {@code
 * counts} holds the number of tiles in each block of 32 by 32 cells, so that a search skips what is empty. {@code
 * occupied} marks the cells with a tile that is not {@linkplain LargeTiles large}, and {@code full} those of them
 * that their tile fills exactly, unless it has a one-way side of its own.
 */
public final class TileGrid implements Tiles {
    /** The most cells in one layer. */
    public static final int MAX_CELLS = 1 << 30;

    private static final int MOST_ROWS_TO_PEEK = 8;

    static final int BLOCK_SHIFT = 5;
    private static final int BLOCK_SIDE = 1 << BLOCK_SHIFT;

    private final int columns;
    private final int rows;
    private final double tileWidth;
    private final double tileHeight;
    private final double columnsPerUnit;
    private final double rowsPerUnit;
    private final int blockColumns;
    private final char[] low;
    private final CellBits occupied;
    private final CellBits full;
    private final char[] counts;
    private final Overhang overhang;
    private final Overhang overhangOfAll;
    private final Palette palette;
    private final Pages<CellPages.Page> pages = new Pages<>(CellPages.SHIFT, new CellPages(this));
    private char[] high = {};
    /** Null while there are none. */
    private @Nullable LargeTiles large;
    /** A sum over the cells, so that setting one keeps it up to date. */
    private long cellsHash;

    /** Makes an empty grid. */
    public TileGrid(int columns, int rows, double tileWidth, double tileHeight) {
        this.columns = columns;
        this.rows = rows;
        this.tileWidth = tileWidth;
        this.tileHeight = tileHeight;
        overhang = new Overhang(tileWidth, tileHeight, 1);
        overhangOfAll = new Overhang(tileWidth, tileHeight, Double.POSITIVE_INFINITY);
        palette = new Palette(overhang, overhangOfAll);
        columnsPerUnit = 1 / tileWidth;
        rowsPerUnit = 1 / tileHeight;
        blockColumns = ((columns - 1) >> BLOCK_SHIFT) + 1;
        low = new char[columns * rows];
        occupied = new CellBits(low.length);
        full = new CellBits(low.length);
        counts = new char[blockColumns * (((rows - 1) >> BLOCK_SHIFT) + 1)];
    }

    @Override
    public int columns() {
        return columns;
    }

    @Override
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
    public @Nullable Kind kind(int column, int row) {
        return kind(row * columns + column);
    }

    /** Returns the shape of a cell of the grid, or null if it is empty. */
    public @Nullable Shape tile(int column, int row) {
        Kind kind = kind(column, row);
        return kind == null ? null : kind.shape();
    }

    /** Returns the tag of a cell that has a tile. A layer without tags is spared the read, which is a cache miss. */
    public int tag(int column, int row) {
        return palette.hasTags() ? Require.present("kind", kind(column, row)).tag() : 0;
    }

    /** Returns whether any tile has a one-way side of its own. */
    public boolean hasOneWayTiles() {
        return palette.hasOneWaySides();
    }

    /** Gives a cell of the grid a kind, or none. */
    public void set(int column, int row, @Nullable Kind kind) {
        int cell = row * columns + column;
        int old = number(cell);
        int number = kind == null ? Palette.EMPTY : palette.acquire(kind);
        cellsHash += hashOf(cell, number) - hashOf(cell, old);
        pages.markDirty(cell);
        if (old != Palette.EMPTY) palette.release(old);
        if (number > Character.MAX_VALUE && high.length == 0) high = new char[low.length];
        low[cell] = (char) number;
        if (old != Palette.EMPTY && !occupied.has(cell)) removeLarge(cell);
        occupied.set(cell, kind != null && overhang.counts(kind.shape()));
        full.set(cell, kind != null && kind.oneWay() == null && fillsCell(kind.shape()));
        if (kind != null && !occupied.has(cell)) addLarge(column, row, kind.shape());
        if (high.length > 0) high[cell] = (char) (number >>> Character.SIZE);
        int block = blockOf(column, row);
        counts[block] = (char) (counts[block] + Integer.signum(number) - Integer.signum(old));
    }

    @Override
    public int firstColumn(double x) {
        return Math.max(0, Portable.toInt((x - overhang.on(Overhang.RIGHT)) * columnsPerUnit));
    }

    @Override
    public int lastColumn(double x) {
        double reach = x + overhang.on(Overhang.LEFT);
        return reach < 0 ? -1 : Math.min(columns - 1, Portable.toInt(reach * columnsPerUnit));
    }

    @Override
    public int firstRow(double y) {
        return Math.max(0, Portable.toInt((y - overhang.on(Overhang.BOTTOM)) * rowsPerUnit));
    }

    @Override
    public int lastRow(double y) {
        double reach = y + overhang.on(Overhang.TOP);
        return reach < 0 ? -1 : Math.min(rows - 1, Portable.toInt(reach * rowsPerUnit));
    }

    @Override
    public int nextColumn(int from, int last, int row) {
        int start = row * columns;
        return occupied.next(start + from, start + last) - start;
    }

    @Override
    public int nextRow(int from, int last, int firstColumn, int lastColumn) {
        int row = from;
        while ((row & (BLOCK_SIDE - 1)) == 0 && row <= last && areBlocksEmpty(firstColumn, lastColumn, row)) {
            row += BLOCK_SIDE;
        }
        return row;
    }

    @Override
    public boolean isFull(int column, int row) {
        return has(column, row) && full.has(row * columns + column);
    }

    @Override
    public int endOfRun(int column, int row, int step) {
        int start = row * columns;
        return full.endOfRun(start + column, step > 0 ? start + columns - 1 : start) - start;
    }

    @Override
    public boolean hasLargeTiles() {
        return large != null;
    }

    @Override
    public void findLargeTiles(double minX, double minY, double maxX, double maxY, IntPredicate visitor) {
        if (large != null) large.index.searchBox(minX, minY, maxX, maxY, visitor);
    }

    @Override
    public int cellOfLargeTile(int slot) {
        return Require.present("large", large).cell(slot);
    }

    /** Returns whether the bounds of a large tile meet an area. */
    public boolean hasLargeTileIn(double minX, double minY, double maxX, double maxY) {
        return large != null && !large.index.searchBox(minX, minY, maxX, maxY, slot -> false);
    }

    /** Returns a bit for each of 64 cells from one on that has a tile that is not large. The first is the lowest. */
    public long occupiedFrom(int column, int row) {
        return occupied.from(row * columns + column);
    }

    /** Like {@link #occupiedFrom}, for the tiles that fill their cell exactly. */
    public long fullFrom(int column, int row) {
        return full.from(row * columns + column);
    }

    /** Returns false if no tile reaches into an area: a cheap test, and the usual answer. */
    public boolean mayHaveTileIn(double minX, double minY, double maxX, double maxY) {
        int firstColumn = firstColumn(minX);
        int lastColumn = lastColumn(maxX);
        int lastRow = firstColumn > lastColumn ? -1 : lastRow(maxY);
        int firstRow = firstRow(minY);
        if (lastRow - firstRow > MOST_ROWS_TO_PEEK) return true;
        for (int row = firstRow; row <= lastRow; row++) {
            if (nextColumn(firstColumn, lastColumn, row) <= lastColumn) return true;
        }
        return hasLargeTileIn(minX, minY, maxX, maxY);
    }

    int cells() {
        return low.length;
    }

    @Nullable
    Kind kind(int cell) {
        return palette.kind(number(cell));
    }

    Pages<CellPages.Page> pages() {
        return pages;
    }

    long hash() {
        return Hash.add(Hash.add(cellsHash, columns, rows), tileWidth, tileHeight);
    }

    CellBits occupied() {
        return occupied;
    }

    /** Returns the column of an x within the grid. On the line between two columns, it may be either. */
    public int columnOf(double x) {
        return Portable.toInt(x * columnsPerUnit);
    }

    /** Like {@link #columnOf}, for rows. */
    public int rowOf(double y) {
        return Portable.toInt(y * rowsPerUnit);
    }

    /** Returns whether any tile reaches beyond its cell. */
    public boolean hasOverhang() {
        return !overhangOfAll.isNone();
    }

    /** Returns false if no tile reaches into an area from a cell outside it. */
    public boolean mayHaveOverhangIn(double minX, double minY, double maxX, double maxY) {
        int first = firstColumn(minX);
        int count = lastColumn(maxX) - first + 1;
        int last = count > 0 && !overhang.isNone() ? lastRow(maxY) : -1;
        for (int row = firstRow(minY); row <= last; row++) {
            if (count > Long.SIZE || (occupiedFrom(first, row) & ~fullFrom(first, row)) << -count != 0) return true;
        }
        return hasLargeTileIn(minX, minY, maxX, maxY);
    }

    Overhang overhangOfAll() {
        return overhangOfAll;
    }

    /** Returns whether the block of a cell has no tile. */
    boolean isBlockEmpty(int column, int row) {
        return counts[blockOf(column, row)] == 0;
    }

    private boolean fillsCell(Shape shape) {
        return shape.isBox()
                && shape.minX() == 0
                && shape.minY() == 0
                && shape.maxX() == tileWidth
                && shape.maxY() == tileHeight;
    }

    private void addLarge(int column, int row, Shape shape) {
        if (large == null) large = new LargeTiles();
        large.add(row * columns + column, shape, column * tileWidth, row * tileHeight);
    }

    private void removeLarge(int cell) {
        LargeTiles tiles = Require.present("large", large);
        tiles.remove(cell);
        if (tiles.index.size() == 0) large = null;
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
