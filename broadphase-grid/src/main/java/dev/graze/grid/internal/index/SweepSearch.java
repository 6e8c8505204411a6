package dev.graze.grid.internal.index;

import dev.graze.api.internal.Portable;
import java.util.function.IntToDoubleFunction;

/**
 * Finds the boxes of a {@link BoxIndex} that a travelling box meets, roughly from the start onwards, so that a visitor
 * which shortens the path spares most of the work. It keeps no state, so the path is passed along as plain numbers, and
 * each method returns the share of the path that is still wanted.
 */
final class SweepSearch {
    /** Times are compared with this much room for their rounding. */
    private static final double TIME_SLACK = 1 + 0x1p-48;

    /** A box is taken to be wider by this share of the coordinates, for the rounding of going to steps. */
    private static final double PLACE_SLACK = 0x1p-47;

    /** More boxes on the line in one block are visited as they come, since ordering them takes quadratic time. */
    private static final int FEW_ON_LINE = 8;

    private final Slots slots;
    private final Blocks blocks;
    private final Levels levels;
    private final RunPool runs;

    SweepSearch(Cells cells) {
        slots = cells.slots;
        blocks = cells.blocks;
        levels = cells.levels;
        runs = cells.runs;
    }

    /** Like {@link BoxSearch#search}, with the bounds of the whole path. */
    double search(
            double minX,
            double minY,
            double maxX,
            double maxY,
            double dx,
            double dy,
            double wanted,
            IntToDoubleFunction visitor) {
        if (slots.size() <= BoxSearch.FEW || !(levels.stepsPerUnit(0) * size(minX, minY, maxX, maxY, dx, dy) < 1e150)) {
            return scan(minX, minY, maxX, maxY, dx, dy, wanted, visitor);
        }
        long left = levels.quanta(Math.nextDown(dx < 0 ? minX + dx : minX));
        long top = levels.quanta(Math.nextDown(dy < 0 ? minY + dy : minY));
        long right = levels.quanta(Math.nextUp(dx < 0 ? maxX : maxX + dx));
        long bottom = levels.quanta(Math.nextUp(dy < 0 ? maxY : maxY + dy));
        int entry = levels.entry((right - left) | (bottom - top), blocks.top());
        double limit = wanted;
        for (int starts = levels.starts(entry); starts != 0; starts &= starts - 1) {
            int level = Integer.numberOfTrailingZeros(starts);
            long firstX = blocks.atLeastRoot(level, Levels.block(left - levels.reachX(level), level));
            long firstY = blocks.atLeastRoot(level, Levels.block(top - levels.reachY(level), level));
            long lastX = blocks.atMostRoot(level, Levels.block(right, level));
            long lastY = blocks.atMostRoot(level, Levels.block(bottom, level));
            for (long j = 0; j <= lastY - firstY; j++) {
                for (long i = 0; i <= lastX - firstX; i++) {
                    long x = dx < 0 ? lastX - i : firstX + i;
                    long y = dy < 0 ? lastY - j : firstY + j;
                    double before = limit;
                    limit = searchBlock(level, x, y, level == entry, minX, minY, maxX, maxY, dx, dy, limit, visitor);
                    if (limit < 0) return limit;
                    if (limit == before) continue;
                    // The far rows and columns that the shorter path no longer reaches are left out.
                    double endX = dx * limit * TIME_SLACK;
                    double endY = dy * limit * TIME_SLACK;
                    if (dx < 0) firstX = Math.max(firstX, firstBlock(minX + endX, levels.reachX(level), level));
                    if (dy < 0) firstY = Math.max(firstY, firstBlock(minY + endY, levels.reachY(level), level));
                    if (dx > 0) lastX = Math.min(lastX, Levels.block(levels.quanta(Math.nextUp(maxX + endX)), level));
                    if (dy > 0) lastY = Math.min(lastY, Levels.block(levels.quanta(Math.nextUp(maxY + endY)), level));
                }
            }
        }
        return limit;
    }

    private long firstBlock(double min, long reach, int level) {
        return Levels.block(levels.quanta(Math.nextDown(min)) - reach, level);
    }

    private double scan(
            double minX,
            double minY,
            double maxX,
            double maxY,
            double dx,
            double dy,
            double wanted,
            IntToDoubleFunction visitor) {
        double limit = wanted;
        for (int slot = 0; slot < slots.size(); slot++) {
            double leastDx = slots.minX(slot) - maxX;
            double leastDy = slots.minY(slot) - maxY;
            if (meets(leastDx, leastDy, slots.maxX(slot) - minX, slots.maxY(slot) - minY, 1 / dx, 1 / dy, limit)) {
                limit = visit(slots.id(slot), limit, visitor);
            }
        }
        return limit;
    }

    /** Works in steps, from the block's corner. */
    private double searchBlock(
            int level,
            long x,
            long y,
            boolean descend,
            double minX,
            double minY,
            double maxX,
            double maxY,
            double dx,
            double dy,
            double wanted,
            IntToDoubleFunction visitor) {
        double perUnit = levels.stepsPerUnit(level);
        double cornerX = (double) (x << PackedBoxes.STEP_BITS);
        double cornerY = (double) (y << PackedBoxes.STEP_BITS);
        double rounding = Math.abs(cornerX)
                + Math.abs(cornerY)
                + PackedBoxes.LAST_STEP
                + size(minX, minY, maxX, maxY, 0, 0) * perUnit;
        double slack = 2 * Levels.stepsPerQuantum(level) + PLACE_SLACK * rounding;
        double left = minX * perUnit - cornerX - slack;
        double top = minY * perUnit - cornerY - slack;
        double right = maxX * perUnit - cornerX + slack;
        double bottom = maxY * perUnit - cornerY + slack;
        double stepsX = dx * perUnit;
        double stepsY = dy * perUnit;
        double limit = wanted;
        double endX = levels.endX(level);
        double endY = levels.endY(level);
        if (limit < 0
                || !spans(left, right, stepsX * limit, endX)
                || !spans(top, bottom, stepsY * limit, endY)
                || besideLine(-right, -bottom, endX - left, endY - top, stepsX, stepsY) > 0) {
            return limit;
        }

        int block = blocks.find(level, x, y);
        for (int from = blocks.start(block), end = from + blocks.count(block); from < end; from += Long.SIZE) {
            long bits = runs.sift(from, end, probe(left, top, right, bottom, stepsX * limit, stepsY * limit));
            if (bits != 0) limit = visitOnLine(from, bits, left, top, right, bottom, stepsX, stepsY, limit, visitor);
            if (limit < 0) return limit;
        }
        int children = descend ? blocks.children(block) : 0;
        // Flipping a child's number like this counts the columns and the rows in the path's direction.
        int flip = (dx < 0 ? Blocks.SIDE - 1 : 0) | (dy < 0 ? Blocks.SIDE * (Blocks.SIDE - 1) : 0);
        for (int n = 0; children != 0; n++) {
            int child = n ^ flip;
            if ((children & (1 << child)) == 0) continue;
            children &= ~(1 << child);
            long childX = Blocks.childX(x, child);
            long childY = Blocks.childY(y, child);
            limit = searchBlock(level - 1, childX, childY, true, minX, minY, maxX, maxY, dx, dy, limit, visitor);
        }
        return limit;
    }

    /**
     * Visits those of some boxes that are on the line, the nearest first: a hit on that shortens the path, and spares a
     * cache miss for each box behind it.
     */
    private double visitOnLine(
            int from,
            long candidates,
            double left,
            double top,
            double right,
            double bottom,
            double dx,
            double dy,
            double wanted,
            IntToDoubleFunction visitor) {
        long bits = 0;
        for (long rest = candidates; rest != 0; rest &= rest - 1) {
            long packed = runs.get(from + Long.numberOfTrailingZeros(rest));
            double beside = besideLine(
                    PackedBoxes.minX(packed) - right,
                    PackedBoxes.minY(packed) - bottom,
                    PackedBoxes.maxX(packed) - left,
                    PackedBoxes.maxY(packed) - top,
                    dx,
                    dy);
            bits |= Long.lowestOneBit(rest) & ~(Double.doubleToRawLongBits(0.0 - beside) >> 63);
        }
        double limit = wanted;
        while (bits != 0 && limit >= 0) {
            int next = Long.numberOfTrailingZeros(bits);
            if (Long.bitCount(bits) <= FEW_ON_LINE) next = nearest(from, bits, dx, dy);
            bits &= ~(1L << next);
            long packed = runs.get(from + next);
            if (limit == wanted
                    || PackedBoxes.oneIfMayMeet(probe(left, top, right, bottom, dx * limit, dy * limit), packed) != 0) {
                limit = visit(PackedBoxes.id(packed), limit, visitor);
            }
        }
        return limit;
    }

    private int nearest(int from, long bits, double dx, double dy) {
        int best = Long.numberOfTrailingZeros(bits);
        double least = along(runs.get(from + best), dx, dy);
        for (long rest = bits & (bits - 1); rest != 0; rest &= rest - 1) {
            double along = along(runs.get(from + Long.numberOfTrailingZeros(rest)), dx, dy);
            if (along < least) {
                least = along;
                best = Long.numberOfTrailingZeros(rest);
            }
        }
        return best;
    }

    /** Returns a number that grows with how far a box's centre lies along a direction. */
    private static double along(long packed, double dx, double dy) {
        return (PackedBoxes.minX(packed) + PackedBoxes.maxX(packed)) * dx
                + (PackedBoxes.minY(packed) + PackedBoxes.maxY(packed)) * dy;
    }

    /** Returns whether an interval, as it travels, meets the one from 0 to an end. */
    private static boolean spans(double min, double max, double travel, double end) {
        return (travel < 0 ? min + travel : min) <= end && (travel < 0 ? max : max + travel) >= 0;
    }

    /** Returns a number above 0 if the endless line of a displacement misses a range of displacements. */
    private static double besideLine(
            double leastDx, double leastDy, double mostDx, double mostDy, double dx, double dy) {
        double aside = Math.abs((leastDy + mostDy) * dx - (leastDx + mostDx) * dy);
        return aside - ((mostDy - leastDy) * Math.abs(dx) + (mostDx - leastDx) * Math.abs(dy));
    }

    /** Takes a box and its displacement in steps. The casts round towards 0, which below 0 is clamped away. */
    private static long probe(double left, double top, double right, double bottom, double dx, double dy) {
        return PackedBoxes.probe(
                Portable.toInt(dx < 0 ? left + dx : left),
                Portable.toInt(dy < 0 ? top + dy : top),
                Portable.toInt(dx < 0 ? right : right + dx),
                Portable.toInt(dy < 0 ? bottom : bottom + dy));
    }

    /**
     * Returns whether the displacement passes through a range before a time, given its reciprocal. A path along an edge
     * gives 0 times infinity. That NaN fails each comparison, and so counts as a meeting.
     */
    private static boolean meets(
            double leastDx, double leastDy, double mostDx, double mostDy, double perX, double perY, double limit) {
        double enterX = (perX < 0 ? mostDx : leastDx) * perX;
        double enterY = (perY < 0 ? mostDy : leastDy) * perY;
        double exitX = (perX < 0 ? leastDx : mostDx) * perX * TIME_SLACK;
        double exitY = (perY < 0 ? leastDy : mostDy) * perY * TIME_SLACK;
        double end = limit * TIME_SLACK;
        return !(enterX > exitY || enterY > exitX || enterX > end || enterY > end || exitX < 0 || exitY < 0 || end < 0);
    }

    private static double visit(int id, double limit, IntToDoubleFunction visitor) {
        double wanted = visitor.applyAsDouble(id);
        return wanted < limit ? wanted : limit;
    }

    /** Returns a number above every coordinate of the path. */
    private static double size(double minX, double minY, double maxX, double maxY, double dx, double dy) {
        // It adds the width and the height, in a form that TeaVM does not regroup.
        return Math.abs(minX) + Math.abs(minY) - (minX - maxX) - (minY - maxY) + Math.abs(dx) + Math.abs(dy);
    }
}
