package dev.graze.tiled;

/** A rectangle of cells, row by row: all of a finite layer, or a piece of an infinite one. */
final class Chunk {
    static final int FLIP_HORIZONTAL = 0x8000_0000;
    static final int FLIP_VERTICAL = 0x4000_0000;
    static final int FLIP_DIAGONAL = 0x2000_0000;
    static final int TURN_120 = 0x1000_0000;
    static final int WITHOUT_FLAGS = 0x0FFF_FFFF;

    /** Keeps a column plus a width within an int. */
    static final int FURTHEST = 1 << 30;

    /** Takes the cells that are not empty. */
    interface Visitor {
        void visit(int column, int row, int gid);
    }

    private final int firstColumn;
    private final int firstRow;
    private final int width;
    private final int[] gids;

    Chunk(int firstColumn, int firstRow, int width, int[] gids) {
        this.firstColumn = firstColumn;
        this.firstRow = firstRow;
        this.width = width;
        this.gids = gids;
    }

    void forEachTile(Visitor visitor) {
        for (int cell = 0; cell < gids.length; cell++) {
            if ((gids[cell] & WITHOUT_FLAGS) == 0) continue;
            visitor.visit(firstColumn + cell % width, firstRow + cell / width, gids[cell]);
        }
    }

    /** Returns the gid of a cell of the map, or 0 if that is not in this chunk. */
    int gidAt(int column, int row) {
        long x = (long) column - firstColumn;
        long y = (long) row - firstRow;
        return x >= 0 && y >= 0 && x < width && y * width < gids.length ? gids[(int) (y * width + x)] : 0;
    }
}
