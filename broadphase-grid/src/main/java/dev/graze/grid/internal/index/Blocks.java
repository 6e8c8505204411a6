package dev.graze.grid.internal.index;

import java.util.Arrays;

/**
 * The occupied cells of a {@link BoxIndex}, called blocks, in a hash table. A block covers 4 by 4 blocks of the level
 * below and has a bit for each that exists: a small search finds its blocks by hash, and a large one descends past
 * empty space. Every block has ancestors up to level {@link #top()}, whose blocks are all at -1 or 0.
 *
 * <p>A block is eight ints and is named by its offset: x and y as two ints each; a header with 16 bits of children, the
 * level, and the length of its run as a power of two; the next block in its bucket; and its run's start and count.
 */
final class Blocks {
    /** Offset 0 is never a block, and reads as an empty one. */
    private static final int NONE = 0;

    /** Each level's blocks are 2^2 times as wide as those of the level below. */
    static final int LEVEL_SHIFT = 2;

    static final int SIDE = 1 << LEVEL_SHIFT;

    private static final int INTS = 8;
    private static final int X = 0;
    private static final int Y = 2;
    private static final int HEADER = 4;
    private static final int NEXT = 5;
    private static final int START = 6;
    private static final int COUNT = 7;
    private static final int CHILDREN = 0xFFFF;
    private static final int LEVEL_AT = 16;
    private static final int RUN_BITS_AT = 24;

    private int[] ints = new int[INTS];
    private int[] buckets = new int[2];
    private int limit = INTS;
    private int free = NONE;
    private int top;

    /** Returns the children in the given columns and rows, which count from the block's first and may lie outside. */
    static int range(long firstColumn, long lastColumn, long firstRow, long lastRow) {
        int columns = ((1 << clamp(lastColumn + 1)) - 1) & -(1 << clamp(firstColumn));
        int rows = ((1 << (SIDE * clamp(lastRow + 1))) - 1) & -(1 << (SIDE * clamp(firstRow)));
        return (columns * 0x1111) & rows;
    }

    /** Returns x of the child with a number, 0 to 15, of the block at x. */
    static long childX(long x, int child) {
        return x * SIDE + (child & (SIDE - 1));
    }

    static long childY(long y, int child) {
        return y * SIDE + (child >> LEVEL_SHIFT);
    }

    void clear(int lowestTop) {
        Arrays.fill(buckets, NONE);
        limit = INTS;
        free = NONE;
        top = lowestTop;
    }

    int top() {
        return top;
    }

    /** Keeps the start of a range of blocks at the top level from running through empty space. */
    long atLeastRoot(int level, long first) {
        return level == top ? Math.max(first, -1) : first;
    }

    long atMostRoot(int level, long last) {
        return level == top ? Math.min(last, 0) : last;
    }

    int find(int level, long x, long y) {
        int block = buckets[bucket(level, x, y)];
        while (block != NONE && (longAt(block + X) != x || longAt(block + Y) != y || level(block) != level)) {
            block = ints[block + NEXT];
        }
        return block;
    }

    int children(int block) {
        return ints[block + HEADER] & CHILDREN;
    }

    int start(int block) {
        return ints[block + START];
    }

    int count(int block) {
        return ints[block + COUNT];
    }

    /** Returns the length of the block's run, as a power of two. It has no run while its count is 0. */
    int runBits(int block) {
        return ints[block + HEADER] >>> RUN_BITS_AT;
    }

    void setRun(int block, int start, int bits) {
        ints[block + START] = start;
        ints[block + HEADER] = (ints[block + HEADER] & ((1 << RUN_BITS_AT) - 1)) | bits << RUN_BITS_AT;
    }

    /** A block that this leaves with neither boxes nor children is freed. */
    void setCount(int block, int count) {
        ints[block + COUNT] = count;
        freeIfEmpty(block);
    }

    /** Returns a block, making it if need be. The caller must put a box into it or into one below. */
    int obtain(int level, long x, long y) {
        while (top < level || !isRoot(x >> (LEVEL_SHIFT * (top - level)), y >> (LEVEL_SHIFT * (top - level)))) {
            raiseTop();
        }
        return findOrMake(level, x, y);
    }

    /** Makes room for so many blocks ahead of need. */
    void reserve(int count) {
        while (ints.length < INTS * count) grow();
    }

    private void freeIfEmpty(int block) {
        if (count(block) != 0 || children(block) != 0) return;
        unhash(block);
        ints[block + NEXT] = free;
        free = block;
        if (level(block) == top) return;
        int parent = find(level(block) + 1, longAt(block + X) >> LEVEL_SHIFT, longAt(block + Y) >> LEVEL_SHIFT);
        ints[parent + HEADER] &= ~childBit(block);
        freeIfEmpty(parent);
    }

    private void raiseTop() {
        top++;
        for (int corner = 0; corner < 4; corner++) {
            int root = find(top - 1, -(corner & 1), -(corner >> 1));
            if (root != NONE) adopt(root);
        }
    }

    private static boolean isRoot(long x, long y) {
        return (x == 0 || x == -1) && (y == 0 || y == -1);
    }

    private int findOrMake(int level, long x, long y) {
        int block = find(level, x, y);
        if (block != NONE) return block;
        block = allocate();
        setLongAt(block + X, x);
        setLongAt(block + Y, y);
        ints[block + HEADER] = level << LEVEL_AT;
        ints[block + COUNT] = 0;
        hash(block);
        if (level < top) adopt(block);
        return block;
    }

    private void adopt(int block) {
        int parent = findOrMake(level(block) + 1, longAt(block + X) >> LEVEL_SHIFT, longAt(block + Y) >> LEVEL_SHIFT);
        ints[parent + HEADER] |= childBit(block);
    }

    private int childBit(int block) {
        return 1 << (((int) longAt(block + Y) & (SIDE - 1)) * SIDE + ((int) longAt(block + X) & (SIDE - 1)));
    }

    private int level(int block) {
        return (ints[block + HEADER] >>> LEVEL_AT) & 0xFF;
    }

    private int allocate() {
        if (free != NONE) {
            int block = free;
            free = ints[block + NEXT];
            return block;
        }
        if (limit == ints.length) grow();
        limit += INTS;
        return limit - INTS;
    }

    private void grow() {
        int[] old = buckets;
        ints = Arrays.copyOf(ints, 2 * ints.length);
        buckets = new int[2 * old.length];
        for (int first : old) {
            for (int block = first; block != NONE; ) {
                int next = ints[block + NEXT];
                hash(block);
                block = next;
            }
        }
    }

    private void hash(int block) {
        int bucket = bucketOf(block);
        ints[block + NEXT] = buckets[bucket];
        buckets[bucket] = block;
    }

    private void unhash(int block) {
        int bucket = bucketOf(block);
        if (buckets[bucket] == block) {
            buckets[bucket] = ints[block + NEXT];
            return;
        }
        int before = buckets[bucket];
        while (ints[before + NEXT] != block) before = ints[before + NEXT];
        ints[before + NEXT] = ints[block + NEXT];
    }

    private int bucketOf(int block) {
        return bucket(level(block), longAt(block + X), longAt(block + Y));
    }

    /** Neighbours in a row get neighbouring buckets, and so mostly share a cache line. */
    private int bucket(int level, long x, long y) {
        long mixed = (x >> 3) * 0x9E3779B97F4A7C15L + y * 0xC2B2AE3D27D4EB4FL + level;
        return ((int) (((mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L) >>> 32) + (int) x) & (buckets.length - 1);
    }

    private long longAt(int offset) {
        return (long) ints[offset] << 32 | Integer.toUnsignedLong(ints[offset + 1]);
    }

    private void setLongAt(int offset, long value) {
        ints[offset] = (int) (value >> 32);
        ints[offset + 1] = (int) value;
    }

    private static int clamp(long index) {
        return (int) Math.max(0, Math.min(SIDE, index));
    }
}
