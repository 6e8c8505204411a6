package dev.graze.engine.tile;

import dev.graze.api.Shape;
import dev.graze.narrow.internal.Distances;

/** The distance from a point to the nearest tile. It halves the grid, nearer half first, and needs no buffers. */
public final class TileDistance {
    private TileDistance() {}

    /** Takes the point relative to the grid. Returns infinity if no tile is within {@code limit}. */
    public static double to(TileGrid grid, double x, double y, double limit) {
        double bound = Math.nextUp(limit);
        double least = within(grid, x, y, 0, 0, grid.columns(), grid.rows(), bound);
        return least < bound ? least : Double.POSITIVE_INFINITY;
    }

    /**
     * Returns the lesser of {@code least} and the distance to the tiles in a range that ends before right and bottom.
     */
    private static double within(
            TileGrid grid, double x, double y, int left, int top, int right, int bottom, double least) {
        int width = right - left;
        int height = bottom - top;
        boolean isInOneBlock = ((left ^ (right - 1)) | (top ^ (bottom - 1))) >> TileGrid.BLOCK_SHIFT == 0;
        if (isInOneBlock && grid.isBlockEmpty(left, top)) return least;
        if (width == 1 && height == 1) {
            Shape tile = grid.tile(left, top);
            if (tile == null) return least;
            return Math.min(least, Distances.toShape(tile, x - left * grid.tileWidth(), y - top * grid.tileHeight()));
        }
        if (least == 0 || lowerBound(grid, x, y, left, top, right, bottom) > least) return least;
        // Splitting at a power of two keeps the ranges in line with the blocks.
        int middleX = width >= height ? left + Integer.highestOneBit(width - 1) : right;
        int middleY = width >= height ? bottom : top + Integer.highestOneBit(height - 1);
        int secondLeft = width >= height ? middleX : left;
        int secondTop = width >= height ? top : middleY;
        if (width >= height ? x < middleX * grid.tileWidth() : y < middleY * grid.tileHeight()) {
            double nearer = within(grid, x, y, left, top, middleX, middleY, least);
            return within(grid, x, y, secondLeft, secondTop, right, bottom, nearer);
        }
        double nearer = within(grid, x, y, secondLeft, secondTop, right, bottom, least);
        return within(grid, x, y, left, top, middleX, middleY, nearer);
    }

    private static double lowerBound(TileGrid grid, double x, double y, int left, int top, int right, int bottom) {
        Overhang overhang = grid.overhangOfAll();
        return Distances.toBox(
                left * grid.tileWidth() - overhang.on(Overhang.LEFT),
                top * grid.tileHeight() - overhang.on(Overhang.TOP),
                right * grid.tileWidth() + overhang.on(Overhang.RIGHT),
                bottom * grid.tileHeight() + overhang.on(Overhang.BOTTOM),
                x,
                y);
    }
}
