package dev.graze.grid.internal.index;

import java.util.Arrays;

/**
 * The scales of a {@link BoxIndex}. Coordinates become whole quanta; a step of level n is 4^n quanta, and a block 128
 * steps. Most boxes live at the <em>home</em> level, larger ones above it, and small ones below it where it is crowded.
 *
 * <p>A box lies in the block of its minimum corner, so each level records how far its boxes reach out of their blocks.
 */
final class Levels {
    /** Quanta stay below 2^58, which leaves a long room for sums and for the levels above. */
    private static final double MAX_QUANTA = 0x1p58;

    private static final int COUNT = 28;
    private static final int MAX_HOME = 12;

    /** A new scale leaves room for coordinates this many times as large as any so far. */
    private static final double HEADROOM = 16;

    private final int[] population = new int[COUNT];
    private final long[] reachX = new long[COUNT];
    private final long[] reachY = new long[COUNT];
    private int populated;
    private double blockSize = 1 << PackedBoxes.STEP_BITS;
    private double scale = 1;
    private int home;

    /** Returns the lowest level whose blocks are a little wider than a span in quanta. */
    static int lowestFor(long span) {
        int bits = Long.SIZE - Long.numberOfLeadingZeros(span + (span >> 5) + 1);
        return Math.max(0, bits - PackedBoxes.STEP_BITS + 1) / Blocks.LEVEL_SHIFT;
    }

    /** Returns the block at a level that holds a coordinate in quanta. */
    static long block(long quanta, int level) {
        return quanta >> (Blocks.LEVEL_SHIFT * level + PackedBoxes.STEP_BITS);
    }

    /** Returns the step that holds a coordinate in quanta, counted from a block's corner. */
    static long step(long quanta, int level, long block) {
        return (quanta >> (Blocks.LEVEL_SHIFT * level)) - (block << PackedBoxes.STEP_BITS);
    }

    /** Returns 4 to the power of minus the level. */
    static double stepsPerQuantum(int level) {
        return Double.longBitsToDouble((long) (Double.MAX_EXPONENT - Blocks.LEVEL_SHIFT * level) << 52);
    }

    /** Forgets all boxes, and gives the home level blocks of a size, or larger if the coordinates leave no room. */
    void reset(double wantedBlockSize, double magnitude) {
        double finest = Math.max(magnitude / MAX_QUANTA * HEADROOM, 1e-290);
        blockSize = wantedBlockSize;
        double quantum = Math.min(Math.max(wantedBlockSize / (1 << PackedBoxes.STEP_BITS), finest), 1e300);
        for (home = 0; home < MAX_HOME && quantum / Blocks.SIDE >= finest; home++) quantum /= Blocks.SIDE;
        scale = 1 / quantum;
        Arrays.fill(population, 0);
        Arrays.fill(reachX, 0);
        Arrays.fill(reachY, 0);
        populated = 0;
    }

    double blockSize() {
        return blockSize;
    }

    double stepsPerUnit(int level) {
        return scale * stepsPerQuantum(level);
    }

    int home() {
        return home;
    }

    boolean covers(double magnitude) {
        return magnitude * scale < MAX_QUANTA;
    }

    /** Returns a coordinate in quanta. Those of a search may lie beyond all boxes, and are clamped. */
    long quanta(double coordinate) {
        double scaled = coordinate * scale;
        return Math.abs(scaled) < MAX_QUANTA ? (long) scaled : (long) Math.copySign(MAX_QUANTA, scaled);
    }

    /** Returns the level at which a search of a size starts to descend: it spans a few blocks there. */
    int entry(long span, int top) {
        return Math.min(top, Math.max(home, lowestFor(span) - 1));
    }

    /** Returns a bit for each level that a search must start at: its entry, and each populated one above. */
    int starts(int entry) {
        int upToEntry = (2 << entry) - 1;
        return (populated & ~upToEntry) | ((populated & upToEntry) != 0 ? 1 << entry : 0);
    }

    /** Returns how far a box at this level or below may reach past its minimum x, in quanta. */
    long reachX(int level) {
        return reachX[level];
    }

    long reachY(int level) {
        return reachY[level];
    }

    /** Returns the step, from a block's corner, before which all boxes in it and below it end. */
    double endX(int level) {
        return (1 << PackedBoxes.STEP_BITS) + (double) reachX[level] * stepsPerQuantum(level);
    }

    double endY(int level) {
        return (1 << PackedBoxes.STEP_BITS) + (double) reachY[level] * stepsPerQuantum(level);
    }

    void widen(int level, long width, long height) {
        for (int n = level; n < COUNT && (width > reachX[n] || height > reachY[n]); n++) {
            reachX[n] = Math.max(reachX[n], width);
            reachY[n] = Math.max(reachY[n], height);
        }
    }

    void enter(int level) {
        population[level]++;
        populated |= 1 << level;
    }

    void leave(int level) {
        if (--population[level] == 0) populated &= ~(1 << level);
    }
}
