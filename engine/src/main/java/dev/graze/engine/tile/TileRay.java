package dev.graze.engine.tile;

import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Touch;

/**
 * Walks a ray from cell to cell until it enters a full tile. It leaves all else to the general path: other tiles, and
 * any start, corner or end that is within rounding of a line between cells.
 */
public final class TileRay {
    /** What a ray has found. */
    public enum Result {
        MISS,
        HIT,
        IN_DOUBT
    }

    /** In tolerances: nearer than this to a line between cells, the walk cannot tell on which side it is. */
    private static final double DOUBT = 8;

    /** The walk counts in whole numbers, in which a column's step and a row's add up to this. */
    private static final double FIXED_ONE = 0x1p60;

    private static final int SIGN = Long.SIZE - 1;

    private TileRay() {}

    /**
     * Casts a ray from a point against a layer, up to a share of its length. For a hit it fills in all of a touch but
     * its response.
     */
    public static Result cast(Body point, double dx, double dy, double limit, Body layer, TileGrid grid, Touch out) {
        double x = point.x - layer.x;
        double y = point.y - layer.y;
        double width = grid.tileWidth();
        double height = grid.tileHeight();
        int column = grid.columnOf(x);
        int row = grid.rowOf(y);
        double inX = x - column * width;
        double inY = y - row * height;
        double lengthX = Math.abs(dx);
        double lengthY = Math.abs(dy);
        double doubt = DOUBT * point.tolerance(layer.magnitude);
        boolean startsClear = inX > doubt && inX < width - doubt && inY > doubt && inY < height - doubt;
        if (!startsClear || !grid.has(column, row) || !(lengthX + lengthY > doubt)) return Result.IN_DOUBT;
        int cell = row * grid.columns() + column;
        if (grid.occupied().has(cell) || (grid.hasOverhang() && meetsOverhang(grid, x, y, dx, dy, doubt))) {
            return Result.IN_DOUBT;
        }
        // A branch on the signs would be unpredictable, so they are used as numbers: -1 for a negative direction, and
        // else 0.
        int backX = (int) (Double.doubleToRawLongBits(dx) >> SIGN);
        int backY = (int) (Double.doubleToRawLongBits(dy) >> SIGN);
        int stepX = backX | 1;
        int stepY = backY | 1;
        double aheadX = (backX + 1) * width - stepX * inX;
        double aheadY = (backY + 1) * height - stepY * inY;
        int columnsLeft = grid.columnOf(lengthX * limit + doubt + width - aheadX);
        int rowsLeft = grid.rowOf(lengthY * limit + doubt + height - aheadY);
        columnsLeft = Math.min(columnsLeft, (~backX & (grid.columns() - 1)) - stepX * column);
        rowsLeft = Math.min(rowsLeft, (~backY & (grid.rows() - 1)) - stepY * row);

        // While lead is below 0, the ray enters the next column before the next row.
        double scale = FIXED_ONE / (width * lengthY + height * lengthX);
        long lead = (long) ((aheadX * lengthY - aheadY * lengthX) * scale);
        long perColumn = (long) (width * lengthY * scale);
        long perRow = (long) (height * lengthX * scale);
        long tie = (long) (doubt * (lengthX + lengthY) * scale);
        int rowStep = stepY * grid.columns();
        int allRows = rowsLeft;
        int alongX;
        do {
            if (Math.abs(lead) <= tie) return Result.IN_DOUBT;
            alongX = (int) (lead >> SIGN);
            lead += (alongX & perColumn) - (~alongX & perRow);
            cell += (alongX & stepX) | (~alongX & rowStep);
            columnsLeft += alongX;
            rowsLeft += ~alongX;
            if ((columnsLeft | rowsLeft) < 0) return Result.MISS;
        } while (!grid.occupied().has(cell));
        row += stepY * (allRows - rowsLeft);
        column = cell - row * grid.columns();
        if (!grid.isFull(column, row)) return Result.IN_DOUBT;
        out.column = column;
        out.row = row;
        out.tag = grid.tag(column, row);
        out.normalX = alongX & -stepX;
        out.normalY = ~alongX & -stepY;
        locate(point, dx, dy, layer, grid, out);
        return (limit - out.time) * -(dx * out.normalX + dy * out.normalY) > doubt ? Result.HIT : Result.IN_DOUBT;
    }

    /** Completes a touch that has its tile and its normal. */
    private static void locate(Body point, double dx, double dy, Body layer, TileGrid grid, Touch out) {
        double width = grid.tileWidth();
        double height = grid.tileHeight();
        out.setBounds(
                layer.x + out.column * width,
                layer.y + out.row * height,
                layer.x + (out.column + 1) * width,
                layer.y + (out.row + 1) * height);
        // One of isX and isY is 1 and the other 0, so the sums below choose exactly, and with no branch.
        double isX = Math.abs(out.normalX);
        double isY = Math.abs(out.normalY);
        double faceX = layer.x + (out.column + (out.normalX + isX) / 2) * width;
        double faceY = layer.y + (out.row + (out.normalY + isY) / 2) * height;
        out.time = ((faceX - point.x) * isX + (faceY - point.y) * isY) / (dx * isX + dy * isY);
        out.x = faceX * isX + (point.x + dx * out.time) * isY;
        out.y = faceY * isY + (point.y + dy * out.time) * isX;
        out.centreX = out.x;
        out.centreY = out.y;
        out.pointX = out.x;
        out.pointY = out.y;
    }

    private static boolean meetsOverhang(TileGrid grid, double x, double y, double dx, double dy, double margin) {
        return grid.mayHaveOverhangIn(
                x + Math.min(0, dx) - margin,
                y + Math.min(0, dy) - margin,
                x + Math.max(0, dx) + margin,
                y + Math.max(0, dy) + margin);
    }
}
