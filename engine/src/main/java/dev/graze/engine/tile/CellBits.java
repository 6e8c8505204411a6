package dev.graze.engine.tile;

/** A bit for each cell of a grid, row by row. It has a spare word, so that a read may run past the last cell. */
final class CellBits {
    private static final int WORD_SHIFT = 6;

    private final long[] words;

    CellBits(int cells) {
        words = new long[cells / Long.SIZE + 2];
    }

    boolean has(int cell) {
        return (words[cell >> WORD_SHIFT] >>> cell & 1) != 0;
    }

    void set(int cell, boolean value) {
        if (value != has(cell)) words[cell >> WORD_SHIFT] ^= 1L << cell;
    }

    /** Returns the bits of the 64 cells that start at a cell, whose own bit is the lowest. */
    long from(int cell) {
        return words[cell >> WORD_SHIFT] >>> cell | words[(cell >> WORD_SHIFT) + 1] << 1 << ~cell;
    }

    /**
     * Returns the first cell from {@code first} on whose bit is set. If there is none, the result is past {@code last}.
     */
    int next(int first, int last) {
        for (int cell = first; cell <= last; cell = (cell | (Long.SIZE - 1)) + 1) {
            long ahead = words[cell >> WORD_SHIFT] >>> cell;
            if (ahead != 0) return cell + Long.numberOfTrailingZeros(ahead);
        }
        return last + 1;
    }

    /** Follows the set bits from a cell towards {@code furthest}, in either direction, and returns the last. */
    int endOfRun(int start, int furthest) {
        int cell = start;
        while (cell < furthest && from(cell) == -1) cell += Long.SIZE - 1;
        if (furthest > start) {
            return cell >= furthest ? furthest : Math.min(furthest, cell + Long.numberOfTrailingZeros(~from(cell)) - 1);
        }
        while (cell - Long.SIZE >= furthest && from(cell - Long.SIZE) == -1) cell -= Long.SIZE;
        while (cell > furthest && has(cell - 1)) cell--;
        return cell;
    }
}
