package dev.graze.grid.internal;

import java.util.Arrays;

/**
 * A box's presence in one strip, as two longs side by side.
 *
 * <p>The <em>lanes</em> hold the low 16 bits of maxX, maxY, -minX and -minY in quanta. Adding another entry's lanes,
 * turned by half, gives the four overlaps at once. A carry between lanes only adds one quantum, so the test errs
 * towards yes.
 *
 * <p>The <em>label</em> holds, from the top: 1 bit for a ghost (an entry in any but the box's first strip), 11 bits of
 * the row, 26 bits for the key of the box's last column before wrapping, and 26 for its index.
 */
final class Entries {
    private static final int WORDS = 2;

    /** Each lane's sign. The top lane uses the bit below its own, which keeps the masked sum from being negative. */
    private static final long SIGNS = 0x4000_8000_8000_8000L;

    private static final int FIELD = BoxTable.INDEX_LIMIT - 1;
    private static final int KEY_SHIFT = 26;
    private static final int ROW_SHIFT = 52;
    private static final long ROW_TAG = 0x7FFL << ROW_SHIFT;
    private static final long GHOST = Long.MIN_VALUE;

    private long[] words = new long[0];
    private int size;

    /** A sum, not a mask: what x spills into y's lane cancels out between two boxes that are near each other. */
    static int twoLanes(int x, int y) {
        return x + (y << 16);
    }

    static long lanes(int maxLanes, int minLanes) {
        return Integer.toUnsignedLong(maxLanes) - ((long) minLanes << 32);
    }

    static int width(long lanes) {
        return (int) (lanes + (lanes >>> 32)) & 0xFFFF;
    }

    static long turned(long lanes) {
        return Long.rotateLeft(lanes, 32);
    }

    static long negativeIfMayMeet(long turnedLanes, long lanes) {
        return ((turnedLanes + lanes) & SIGNS) - 1;
    }

    /** Returns 1 if the boxes may meet and else 0, without a branch. */
    static int mayMeet(long turnedLanes, long lanes) {
        return (int) (negativeIfMayMeet(turnedLanes, lanes) >>> 63);
    }

    static long label(int index, int lastKey, int row) {
        return index | (long) lastKey << KEY_SHIFT | (((long) row << ROW_SHIFT) & ROW_TAG);
    }

    /** Returns the label of the same box's ghost in the next row, whose keys differ by {@code keyStep}. */
    static long inNextRow(long label, int keyStep) {
        // A row tag that overflows carries into the ghost bit, which is set anyway.
        return (label + ((long) keyStep << KEY_SHIFT) + (1L << ROW_SHIFT)) | GHOST;
    }

    static int index(long label) {
        return (int) label & FIELD;
    }

    /** Returns the indices of two boxes, one in each half. */
    static long indices(long label, long other) {
        return (long) index(label) << 32 | index(other);
    }

    static int lastKey(long label) {
        return (int) (label >>> KEY_SHIFT) & FIELD;
    }

    static boolean isGhost(long label) {
        return label < 0;
    }

    /**
     * Returns 1 if two entries are the ones to report their boxes, and else 0. That is so in the first strip that both
     * reach: there they share the row, and at most one is a ghost.
     */
    static int ownsPair(long label, long other) {
        return (int) (((((label ^ other) & ROW_TAG) - 1) & ~(label & other)) >>> 63);
    }

    int size() {
        return size;
    }

    void setSize(int newSize) {
        size = newSize;
    }

    int capacity() {
        return words.length / WORDS;
    }

    void reserve(int capacity) {
        if (capacity > capacity()) words = Arrays.copyOf(words, WORDS * capacity);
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

    static long withIndex(long label, int index) {
        return (label & ~(long) FIELD) | index;
    }
}
