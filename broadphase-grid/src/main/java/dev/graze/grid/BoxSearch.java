package dev.graze.grid;

import java.util.function.IntPredicate;

/** Finds the boxes of a {@link GridIndex} that meet a box. It keeps no state, so many threads may search at once. */
final class BoxSearch {
    /** So few boxes are quicker to test one by one. */
    static final int FEW = 8;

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
    boolean search(double minX, double minY, double maxX, double maxY, IntPredicate visitor) {
        if (slots.size() <= FEW) return scan(minX, minY, maxX, maxY, visitor);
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
            for (long y = firstY; y <= lastY; y++) {
                for (long x = firstX; x <= lastX; x++) {
                    int block = blocks.find(level, x, y);
                    long probe = probe(level, x, y, left, top, right, bottom);
                    if (!visitBlock(block, probe, minX, minY, maxX, maxY, visitor)) return false;
                    int children = level == entry ? blocks.children(block) : 0;
                    if (children != 0 && !visitChildren(level - 1, x, y, children, minX, minY, maxX, maxY, visitor)) {
                        return false;
                    }
                }
            }
        }
        return true;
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
            IntPredicate visitor) {
        long left = levels.quanta(minX);
        long top = levels.quanta(minY);
        long right = levels.quanta(maxX);
        long bottom = levels.quanta(maxY);
        int range = Blocks.range(
                Levels.block(left - levels.reachX(level), level) - x * Blocks.SIDE,
                Levels.block(right, level) - x * Blocks.SIDE,
                Levels.block(top - levels.reachY(level), level) - y * Blocks.SIDE,
                Levels.block(bottom, level) - y * Blocks.SIDE);
        for (int rest = children & range; rest != 0; rest &= rest - 1) {
            long childX = Blocks.childX(x, Integer.numberOfTrailingZeros(rest));
            long childY = Blocks.childY(y, Integer.numberOfTrailingZeros(rest));
            int block = blocks.find(level, childX, childY);
            long probe = probe(level, childX, childY, left, top, right, bottom);
            if (!visitBlock(block, probe, minX, minY, maxX, maxY, visitor)) return false;
            int deeper = blocks.children(block);
            if (deeper != 0 && !visitChildren(level - 1, childX, childY, deeper, minX, minY, maxX, maxY, visitor)) {
                return false;
            }
        }
        return true;
    }

    private static long probe(int level, long x, long y, long left, long top, long right, long bottom) {
        return PackedBoxes.probe(
                Levels.step(left, level, x),
                Levels.step(top, level, y),
                Levels.step(right, level, x),
                Levels.step(bottom, level, y));
    }

    private boolean visitBlock(
            int block, long probe, double minX, double minY, double maxX, double maxY, IntPredicate visitor) {
        int end = blocks.start(block) + blocks.count(block);
        for (int at = runs.next(blocks.start(block), end, probe); at < end; at = runs.next(at + 1, end, probe)) {
            long packed = runs.get(at);
            int id = PackedBoxes.id(packed);
            boolean meets =
                    PackedBoxes.surelyMeet(probe, packed) || slots.meets(slots.slotOf(id), minX, minY, maxX, maxY);
            if (meets && !visitor.test(id)) return false;
        }
        return true;
    }
}
