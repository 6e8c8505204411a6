package dev.graze.grid.internal;

import dev.graze.internal.PairList;
import java.util.Arrays;

/**
 * The entries of a {@link SubGrid}. An entry is a box's presence in one strip, as two longs side by side.
 *
 * <p>The <em>lanes</em> hold the low 16 bits of maxX, maxY, -minX and -minY in quanta. Adding another entry's lanes,
 * turned by half, gives the four overlaps at once. A carry between lanes only adds one quantum, so the test errs
 * towards yes.
 *
 * <p>The <em>label</em> holds, from the top: 1 bit for a ghost (an entry in any but the box's first strip), 11 bits of
 * the row, 26 bits for the key of the box's last column before wrapping, and 26 for its index.
 */
final class Entries {
    /** Rows that are fewer than this apart have different labels. */
    static final int DISTINCT_ROWS = 1 << 11;

    private static final int WORDS = 2;
    /** Each lane's sign. The top lane uses the bit below its own, which keeps the masked sum from being negative. */
    private static final long SIGNS = 0x4000_8000_8000_8000L;

    private static final int FIELD = SortedGrid.INDEX_LIMIT - 1;
    private static final int KEY_SHIFT = 26;
    private static final int ROW_SHIFT = 52;
    private static final long ROW_TAG = (DISTINCT_ROWS - 1L) << ROW_SHIFT;
    private static final long GHOST = Long.MIN_VALUE;

    private long[] words = {};

    /** Sums, not masks: what x spills into y's lane cancels out between two boxes that are near each other. */
    static long lanes(long left, long top, long right, long bottom) {
        return Integer.toUnsignedLong((int) (right + (bottom << 16))) - ((left + (top << 16)) << 32);
    }

    static long turned(long lanes) {
        return Long.rotateLeft(lanes, 32);
    }

    /** Returns 1 if the boxes may meet and else 0, without a branch. */
    static int mayMeet(long turnedLanes, long lanes) {
        return (int) ((((turnedLanes + lanes) & SIGNS) - 1) >>> 63);
    }

    static long label(int index, long lastKey, long row) {
        return index | lastKey << KEY_SHIFT | row << (ROW_SHIFT + 1) >>> 1;
    }

    /** Returns the label of the same box's ghost in the next row, whose keys differ by {@code keyStep}. */
    static long inNextRow(long label, int keyStep) {
        // A row tag that overflows carries into the ghost bit, which is set anyway.
        return (label + ((long) keyStep << KEY_SHIFT) + (1L << ROW_SHIFT)) | GHOST;
    }

    static int index(long label) {
        return (int) label & FIELD;
    }

    static int lastKey(long label) {
        return (int) (label >>> KEY_SHIFT) & FIELD;
    }

    static boolean isGhost(long label) {
        return label < 0;
    }

    /** Returns the boxes of two entries as a key of a {@link PairList}. */
    static long pair(long label, long other) {
        return PairList.key(index(label), index(other));
    }

    /**
     * Returns 1 if two entries are the ones to report their boxes, and else 0. That is so in the first strip that both
     * reach: there they share the row, and at most one is a ghost.
     */
    static int ownsPair(long label, long other) {
        return (int) (((((label ^ other) & ROW_TAG) - 1) & ~(label & other)) >>> 63);
    }

    void reserve(int capacity) {
        if (WORDS * capacity > words.length) words = Arrays.copyOf(words, WORDS * capacity);
    }

    long lanesAt(int entry) {
        return words[WORDS * entry];
    }

    long labelAt(int entry) {
        return words[WORDS * entry + 1];
    }

    void set(int entry, long lanes, long label) {
        words[WORDS * entry] = lanes;
        words[WORDS * entry + 1] = label;
    }
}
