package dev.graze.tiled;

import dev.graze.levels.Affine;
import dev.graze.levels.Fault;
import dev.graze.levels.Names;
import dev.graze.levels.Node;
import dev.graze.tiled.TiledFile.Orientation;
import java.util.Locale;

/**
 * Where a map's cells lie, in the pixels in which Tiled draws them.
 *
 * <p>In every orientation they fall into the <em>slots</em> of a rectangular grid, and are shifted by half a cell in
 * every second row or column of that. A cell may reach into the next slots. Except on an isometric map, a cell and its
 * slot have the same column and row.
 */
final class Cells {

    final Orientation orientation;
    final int columns;
    final int rows;
    final int tileWidth;
    final int tileHeight;

    /** The size of the box around a cell. */
    final double width;

    final double height;
    final double slotWidth;
    final double slotHeight;

    /** How far the corners of a cell's outline are from those of its box. */
    private final double cornerX;

    private final double cornerY;
    private final boolean shiftsColumns;
    /** 1 if the odd rows or columns are shifted, and 0 if the even ones are. */
    private final int shiftedParity;

    Cells(Node map) {
        orientation = orientationOf(map);
        columns = (int) map.whole("width", 0, Integer.MAX_VALUE);
        rows = (int) map.whole("height", 0, Integer.MAX_VALUE);
        boolean isStaggered = orientation == Orientation.STAGGERED || orientation == Orientation.HEXAGONAL;
        tileWidth = (int) map.whole("tilewidth", isStaggered ? 2 : 1, Integer.MAX_VALUE);
        tileHeight = (int) map.whole("tileheight", isStaggered ? 2 : 1, Integer.MAX_VALUE);
        shiftsColumns = isStaggered && map.string("staggeraxis", "y").equals("x");
        shiftedParity = isStaggered && map.string("staggerindex", "odd").equals("even") ? 0 : 1;
        if (isStaggered) {
            // Tiled halves these in whole pixels.
            long side = orientation == Orientation.HEXAGONAL
                    ? map.whole("hexsidelength", 0, shiftsColumns ? tileWidth : tileHeight, 0)
                    : 0;
            long sideX = shiftsColumns ? side : 0;
            long sideY = shiftsColumns ? 0 : side;
            cornerX = Math.floor((tileWidth - sideX) / 2.0);
            cornerY = Math.floor((tileHeight - sideY) / 2.0);
            width = 2 * cornerX + sideX;
            height = 2 * cornerY + sideY;
        } else {
            cornerX = orientation == Orientation.ISOMETRIC ? tileWidth / 2.0 : 0;
            cornerY = orientation == Orientation.ISOMETRIC ? tileHeight / 2.0 : 0;
            width = tileWidth;
            height = tileHeight;
        }
        slotWidth = shiftsColumns ? width - cornerX : width;
        slotHeight = shiftsColumns ? height : height - cornerY;
    }

    /** Returns the map from where objects are saved to where they are drawn, on an isometric grid with so many rows. */
    static Affine isometric(double cellWidth, double cellHeight, int rows) {
        double across = cellWidth / cellHeight / 2;
        return new Affine(across, -across, 0.5, 0.5, rows * cellWidth / 2, 0);
    }

    /** Returns the map from where objects are saved to where they are drawn. */
    Affine projection() {
        return isIsometric() ? isometric(tileWidth, tileHeight, rows) : Affine.IDENTITY;
    }

    /** Returns the corners of a cell, from the top left of its box. Some are repeated. */
    double[] outline() {
        double right = width - cornerX;
        double low = height - cornerY;
        return new double[] {
            cornerX, 0, right, 0, width, cornerY, width, low, right, height, cornerX, height, 0, low, 0, cornerY
        };
    }

    /** Returns the height of the picture of a finite map. */
    double mapHeight() {
        if (isIsometric()) return ((double) columns + rows) * cornerY;
        return rows * slotHeight + (!shiftsColumns || columns > 1 ? cornerY : 0);
    }

    int slotColumn(int column, int row) {
        return isIsometric() ? toSlot(((long) column - row + rows - 1) >> 1) : column;
    }

    int slotRow(int column, int row) {
        return isIsometric() ? toSlot((long) column + row) : row;
    }

    /** Returns how many columns of slots a finite map fills. */
    int slotColumns() {
        return isIsometric() ? (int) (((long) columns + rows) / 2) : columns;
    }

    int slotRows() {
        return isIsometric() ? (int) Math.min(Integer.MAX_VALUE, Math.max(0L, (long) columns + rows - 1)) : rows;
    }

    boolean isShifted(int column, int row) {
        if (orientation == Orientation.ORTHOGONAL) return false;
        return ((isIsometric() ? column - row + rows - 1 : shiftsColumns ? column : row) & 1) == shiftedParity;
    }

    /** Returns how far along x a cell is from its slot. */
    double shiftX(boolean isShifted) {
        return isShifted && !shiftsColumns ? cornerX : 0;
    }

    double shiftY(boolean isShifted) {
        return isShifted && shiftsColumns ? cornerY : 0;
    }

    /** Returns x of the left of a cell's box. */
    double left(int column, int row) {
        return slotColumn(column, row) * slotWidth + shiftX(isShifted(column, row));
    }

    double top(int column, int row) {
        return slotRow(column, row) * slotHeight + shiftY(isShifted(column, row));
    }

    private boolean isIsometric() {
        return orientation == Orientation.ISOMETRIC;
    }

    private static int toSlot(long number) {
        if (Math.abs(number) > Chunk.FURTHEST) throw new Fault("a cell is too far from the origin of an isometric map");
        return (int) number;
    }

    private static Orientation orientationOf(Node map) {
        if (!map.has("orientation")) throw new Fault("it is no Tiled map: it has no orientation");
        String name = map.string("orientation", "");
        for (Orientation each : Orientation.values()) {
            if (each.name().toLowerCase(Locale.ROOT).equals(name)) return each;
        }
        throw new Fault("its orientation is " + Names.quoted(name)
                + "; only orthogonal, isometric, staggered and hexagonal maps are read");
    }
}
