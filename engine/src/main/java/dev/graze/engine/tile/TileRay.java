package dev.graze.engine.tile;

import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Impact;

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

    /** Each step adds up to an ulp to the times, and so many of those make a tolerance. */
    private static final double STEPS_PER_TOLERANCE = 64;

    private TileRay() {}

    /**
     * Casts a ray from a point against a layer, up to a share of its length. For a hit it fills in the time, the normal
     * and the tile of an impact.
     */
    public static Result cast(Body point, double dx, double dy, double limit, Body layer, TileGrid grid, Impact out) {
        double x = point.x - layer.x;
        double y = point.y - layer.y;
        double width = grid.tileWidth();
        double height = grid.tileHeight();
        int column = grid.columnOf(x);
        int row = grid.rowOf(y);
        double doubt = point.tolerance(layer.magnitude)
                * (DOUBT + (grid.columns() + (double) grid.rows()) / STEPS_PER_TOLERANCE);
        double inX = x - column * width;
        double inY = y - row * height;
        if (!(inX > doubt && inX < width - doubt && inY > doubt && inY < height - doubt)
                || !grid.has(column, row)
                || mayMeetOverhang(grid, x, y, dx, dy, doubt)) {
            return Result.IN_DOUBT;
        }
        double perX = 1 / Math.abs(dx);
        double perY = 1 / Math.abs(dy);
        int stepX = dx < 0 ? -1 : 1;
        int stepY = dy < 0 ? -1 : 1;
        double nextX = (dx < 0 ? inX : width - inX) * perX;
        double nextY = (dy < 0 ? inY : height - inY) * perY;
        double tie = doubt * ((dx == 0 ? 0 : perX) + (dy == 0 ? 0 : perY));
        CellBits occupied = grid.occupied();
        int columns = grid.columns();
        boolean isAlongX = false;
        if (occupied.has(row * columns + column)) return Result.IN_DOUBT;
        do {
            if (nextX > limit + tie && nextY > limit + tie) return Result.MISS;
            if (Math.abs(nextX - nextY) <= tie) return Result.IN_DOUBT;
            isAlongX = nextX < nextY;
            if (isAlongX) {
                column += stepX;
                nextX += width * perX;
            } else {
                row += stepY;
                nextY += height * perY;
            }
            if (!grid.has(column, row)) return Result.MISS;
        } while (!occupied.has(row * columns + column));
        if (!grid.isFull(column, row)) return Result.IN_DOUBT;
        out.part.setTile(layer, column, row, width, height);
        out.time = isAlongX
                ? ((dx < 0 ? out.part.maxX : out.part.minX) - point.x) / dx
                : ((dy < 0 ? out.part.maxY : out.part.minY) - point.y) / dy;
        out.normalX = isAlongX ? -stepX : 0;
        out.normalY = isAlongX ? 0 : -stepY;
        out.startedInside = false;
        return out.time < limit - tie ? Result.HIT : Result.IN_DOUBT;
    }

    /** Returns false if no tile can meet the ray outside its own cell. */
    private static boolean mayMeetOverhang(TileGrid grid, double x, double y, double dx, double dy, double margin) {
        if (!grid.hasLargeTiles() && !grid.hasOverhang()) return false;
        double minX = x + Math.min(0, dx) - margin;
        double minY = y + Math.min(0, dy) - margin;
        double maxX = x + Math.max(0, dx) + margin;
        double maxY = y + Math.max(0, dy) + margin;
        if (grid.hasLargeTileIn(minX, minY, maxX, maxY)) return true;
        int first = grid.firstColumn(minX);
        int count = grid.lastColumn(maxX) - first + 1;
        for (int row = grid.firstRow(minY); grid.hasOverhang() && row <= grid.lastRow(maxY); row++) {
            long odd = grid.occupiedFrom(first, row) & ~grid.fullFrom(first, row);
            if (count > Long.SIZE || odd << -count != 0) return true;
        }
        return false;
    }
}
