package dev.graze.grid.internal.index;

import dev.graze.api.internal.Portable;
import java.util.function.IntToDoubleFunction;

/**
 * Finds the boxes of a {@link BoxIndex} near a point. It descends from the top, into the nearest block first, so that
 * a visitor which narrows the radius spares most of the work. Each method returns the radius that is still wanted.
 */
final class NearSearch {
    private static final double SLACK = 0x1p-47;
    private static final int CHILD_STEPS = (1 << PackedBoxes.STEP_BITS) / Blocks.SIDE;

    private final Blocks blocks;
    private final Levels levels;
    private final RunPool runs;

    NearSearch(Cells cells) {
        blocks = cells.blocks;
        levels = cells.levels;
        runs = cells.runs;
    }

    double search(double x, double y, double wanted, IntToDoubleFunction visitor) {
        double radius = wanted;
        int own = (x < 0 ? 1 : 0) | (y < 0 ? 2 : 0);
        for (int i = 0; i < 4 && radius >= 0; i++) {
            int root = i ^ own;
            radius = searchBlock(blocks.top(), -(root & 1), -(root >> 1), x, y, radius, visitor);
        }
        return radius;
    }

    /** Works in steps, from the block's corner. */
    private double searchBlock(
            int level, long blockX, long blockY, double x, double y, double wanted, IntToDoubleFunction visitor) {
        int block = blocks.find(level, blockX, blockY);
        double perUnit = levels.stepsPerUnit(level);
        double atX = x * perUnit - (double) (blockX << PackedBoxes.STEP_BITS);
        double atY = y * perUnit - (double) (blockY << PackedBoxes.STEP_BITS);
        double rounding = Math.abs(atX) + Math.abs(atY) + (Math.abs(x) + Math.abs(y)) * perUnit + PackedBoxes.LAST_STEP;
        double slack = 4 * Levels.stepsPerQuantum(level) + SLACK * rounding;
        double radius = wanted;
        for (int children = blocks.children(block); children != 0 && radius >= 0; ) {
            children &= childrenAround(level, atX, atY, radius * perUnit + slack);
            if (children == 0) break;
            int child = nearest(children, atX, atY);
            children &= ~(1 << child);
            radius = searchBlock(
                    level - 1, Blocks.childX(blockX, child), Blocks.childY(blockY, child), x, y, radius, visitor);
        }
        for (int at = blocks.start(block), end = at + blocks.count(block); at < end && radius >= 0; at++) {
            long packed = runs.get(at);
            double reach = radius * perUnit + slack;
            double dx = gap(PackedBoxes.minX(packed), PackedBoxes.maxX(packed), atX);
            double dy = gap(PackedBoxes.minY(packed), PackedBoxes.maxY(packed), atY);
            if (dx * dx + dy * dy > reach * reach) continue;
            double narrower = visitor.applyAsDouble(PackedBoxes.id(packed));
            if (narrower < radius) radius = narrower;
        }
        return radius;
    }

    /** Returns the children whose boxes might be within a reach: row by row, those under the circle's chord. */
    private int childrenAround(int level, double atX, double atY, double reach) {
        if (!(reach < 1e150)) return -1;
        double width = levels.endX(level - 1) / Blocks.SIDE;
        double height = levels.endY(level - 1) / Blocks.SIDE;
        int children = 0;
        for (int row = 0; row < Blocks.SIDE; row++) {
            double dy = gap(row * CHILD_STEPS, row * CHILD_STEPS + height, atY);
            if (dy > reach) continue;
            double chord = Math.sqrt((reach - dy) * (reach + dy));
            // The casts round towards 0, so the sums keep what matters positive.
            int first = Portable.toInt((atX - chord - width) / CHILD_STEPS + 1 - SLACK);
            int pastLast = Portable.toInt((atX + chord) / CHILD_STEPS + 1);
            children |= Blocks.range(first, pastLast - 1L, row, row);
        }
        return children;
    }

    private static int nearest(int children, double atX, double atY) {
        int best = Integer.numberOfTrailingZeros(children);
        double least = Double.POSITIVE_INFINITY;
        for (int rest = children; rest != 0; rest &= rest - 1) {
            int child = Integer.numberOfTrailingZeros(rest);
            double dx = ((double) Blocks.childX(0, child) + 0.5) * CHILD_STEPS - atX;
            double dy = ((double) Blocks.childY(0, child) + 0.5) * CHILD_STEPS - atY;
            if (dx * dx + dy * dy < least) {
                least = dx * dx + dy * dy;
                best = child;
            }
        }
        return best;
    }

    /** Returns the distance from an interval, without a branch. */
    private static double gap(double min, double max, double at) {
        return (Math.abs(at - min) + Math.abs(at - max) - (max - min)) / 2;
    }
}
