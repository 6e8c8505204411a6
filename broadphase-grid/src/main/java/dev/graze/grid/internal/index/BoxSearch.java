package dev.graze.grid.internal.index;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the boxes of a {@link BoxIndex} that meet a box. It keeps no state, so many threads may search at once. Where
 * rounding to steps leaves doubt, it asks a second visitor if there is one, and else reads the exact box.
 */
final class BoxSearch {
    /** So few boxes are quicker to test one by one. */
    static final int FEW = 8;

    /** While coordinates are fewer steps than 2^38, a step is far longer than their tolerance. */
    private static final int TRUSTED_STEP_BITS = 38;

    /** So many boxes stay in the processor's cache, and need no fetching ahead. */
    private static final int CACHED = 20_000;

    private final Slots slots;
    private final Blocks blocks;
    private final Levels levels;
    private final RunPool runs;

    BoxSearch(Cells cells) {
        slots = cells.slots;
        blocks = cells.blocks;
        levels = cells.levels;
        runs = cells.runs;
    }

    /** Descends from the level where the box spans only a few blocks. The levels above it are looked up one by one. */
    boolean search(
            double minX, double minY, double maxX, double maxY, IntPredicate visitor, @Nullable IntPredicate inDoubt) {
        if (slots.size() <= FEW) return scan(minX, minY, maxX, maxY, inDoubt == null ? visitor : inDoubt);
        long left = levels.quanta(minX);
        long top = levels.quanta(minY);
        long right = levels.quanta(maxX);
        long bottom = levels.quanta(maxY);
        int entry = levels.entry((right - left) | (bottom - top), blocks.top());
        for (int starts = levels.starts(entry); starts != 0; starts &= starts - 1) {
            int level = Integer.numberOfTrailingZeros(starts);
            long firstX = blocks.atLeastRoot(level, Levels.block(left - levels.reachX(level), level));
            long firstY = blocks.atLeastRoot(level, Levels.block(top - levels.reachY(level), level));
            long lastX = blocks.atMostRoot(level, Levels.block(right, level));
            long lastY = blocks.atMostRoot(level, Levels.block(bottom, level));
            if (slots.size() > CACHED && areEmpty(level, firstX, firstY, lastX, lastY)) continue;
            boolean trustsSteps = inDoubt == null || trustsSteps(level, left, top, right, bottom);
            for (long y = firstY; y <= lastY; y++) {
                for (long x = firstX; x <= lastX; x++) {
                    int block = blocks.find(level, x, y);
                    long probe = probe(level, x, y, left, top, right, bottom);
                    if (!visitBlock(block, probe, trustsSteps, minX, minY, maxX, maxY, visitor, inDoubt)) return false;
                    int children = level == entry ? blocks.children(block) : 0;
                    if (children != 0
                            && !visitChildren(level - 1, x, y, children, minX, minY, maxX, maxY, visitor, inDoubt)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /**
     * Returns whether a range has no blocks, but is there to prefetch them and their boxes. A search waits for memory
     * more than it computes, and in this loop, which has no branch to miss, the waits overlap.
     */
    private boolean areEmpty(int level, long firstX, long firstY, long lastX, long lastY) {
        long seen = 0;
        for (long y = firstY; y <= lastY; y++) {
            for (long x = firstX; x <= lastX; x++) {
                int block = blocks.find(level, x, y);
                int start = blocks.start(block);
                seen |= block | runs.get(start) | runs.get(start + Math.max(0, blocks.count(block) - 1));
            }
        }
        return seen == 0;
    }

    private boolean scan(double minX, double minY, double maxX, double maxY, IntPredicate visitor) {
        for (int slot = 0; slot < slots.size(); slot++) {
            if (slots.meets(slot, minX, minY, maxX, maxY) && !visitor.test(slots.id(slot))) return false;
        }
        return true;
    }

    /** Searches some children, which are at a level, of the block at (x, y) of the level above. */
    private boolean visitChildren(
            int level,
            long x,
            long y,
            int children,
            double minX,
            double minY,
            double maxX,
            double maxY,
            IntPredicate visitor,
            @Nullable IntPredicate inDoubt) {
        long left = levels.quanta(minX);
        long top = levels.quanta(minY);
        long right = levels.quanta(maxX);
        long bottom = levels.quanta(maxY);
        int range = Blocks.range(
                Levels.block(left - levels.reachX(level), level) - x * Blocks.SIDE,
                Levels.block(right, level) - x * Blocks.SIDE,
                Levels.block(top - levels.reachY(level), level) - y * Blocks.SIDE,
                Levels.block(bottom, level) - y * Blocks.SIDE);
        boolean trustsSteps = inDoubt == null || trustsSteps(level, left, top, right, bottom);
        for (int rest = children & range; rest != 0; rest &= rest - 1) {
            long childX = Blocks.childX(x, Integer.numberOfTrailingZeros(rest));
            long childY = Blocks.childY(y, Integer.numberOfTrailingZeros(rest));
            int block = blocks.find(level, childX, childY);
            long probe = probe(level, childX, childY, left, top, right, bottom);
            if (!visitBlock(block, probe, trustsSteps, minX, minY, maxX, maxY, visitor, inDoubt)) return false;
            int deeper = blocks.children(block);
            if (deeper != 0
                    && !visitChildren(level - 1, childX, childY, deeper, minX, minY, maxX, maxY, visitor, inDoubt)) {
                return false;
            }
        }
        return true;
    }

    private static boolean trustsSteps(int level, long left, long top, long right, long bottom) {
        long furthest = Math.abs(left) | Math.abs(top) | Math.abs(right) | Math.abs(bottom);
        return furthest >> (Blocks.LEVEL_SHIFT * level) >> TRUSTED_STEP_BITS == 0;
    }

    private static long probe(int level, long x, long y, long left, long top, long right, long bottom) {
        return PackedBoxes.probe(
                Levels.step(left, level, x),
                Levels.step(top, level, y),
                Levels.step(right, level, x),
                Levels.step(bottom, level, y));
    }

    private boolean visitBlock(
            int block,
            long probe,
            boolean trustsSteps,
            double minX,
            double minY,
            double maxX,
            double maxY,
            IntPredicate visitor,
            @Nullable IntPredicate inDoubt) {
        for (int from = blocks.start(block), end = from + blocks.count(block); from < end; from += Long.SIZE) {
            for (long bits = runs.sift(from, end, probe); bits != 0; bits &= bits - 1) {
                long packed = runs.get(from + Long.numberOfTrailingZeros(bits));
                int id = PackedBoxes.id(packed);
                boolean goesOn;
                if (trustsSteps && PackedBoxes.overlapByAStep(probe, packed)) {
                    goesOn = visitor.test(id);
                } else if (inDoubt != null) {
                    goesOn = inDoubt.test(id);
                } else {
                    goesOn = !slots.meets(slots.slotOf(id), minX, minY, maxX, maxY) || visitor.test(id);
                }
                if (!goesOn) return false;
            }
        }

        return true;
    }
}
