package dev.graze.tiled;

/** A rectangle of cells, row by row: all of a finite layer, or a piece of an infinite one. */
final class Chunk {
    static final int FLIP_HORIZONTAL = 0x8000_0000;
    static final int FLIP_VERTICAL = 0x4000_0000;
    static final int FLIP_DIAGONAL = 0x2000_0000;
    static final int WITHOUT_FLAGS = 0x0FFF_FFFF;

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
}
