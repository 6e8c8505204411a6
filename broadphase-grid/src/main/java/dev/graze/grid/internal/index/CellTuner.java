package dev.graze.grid.internal.index;

import dev.graze.grid.internal.Sample;
import dev.graze.grid.internal.SortedGrid;

/** Chooses the home block size of a {@link BoxIndex}, and again as its boxes change, at a constant cost per change. */
final class CellTuner {
    /** The share of the boxes whose size counts as usual. */
    private static final double BULK = 0.9;

    /** A block this many times the boxes' spacing wide holds about eight: one cache line of boxes. */
    private static final double SPACINGS = 2.8;

    /** The bounds of a block's width, in usual sizes. The upper is there because the boxes may be in clusters. */
    private static final double FEWEST_SIZES = 2.5;

    private static final double MOST_SIZES = 8;
    private static final double MAX_HINT_FACTOR = 4;
    private static final double TOLERATED_FACTOR = 1.6;
    private static final int LEAST_CHANGES_PER_REVIEW = 1024;

    private final Sample sample = new Sample();
    private final double hint;
    private int sizeAtReview;
    private long changes;

    CellTuner(double hint) {
        this.hint = hint;
    }

    /** Counts a change, and now and then rebuilds the cells if they no longer suit the boxes. */
    void afterChange(Cells cells) {
        int size = cells.slots.size();
        if (++changes < 4L * size + LEAST_CHANGES_PER_REVIEW && size <= 2 * sizeAtReview) return;
        changes = 0;
        sizeAtReview = size;
        double best = bestBlockSize(cells.slots);
        double ratio = best / cells.levels.blockSize();
        if (ratio > TOLERATED_FACTOR || ratio < 1 / TOLERATED_FACTOR) cells.rebuild(best);
    }

    /** Returns the size for some boxes, of which there is at least one. */
    double bestBlockSize(Slots slots) {
        sample.clear();
        for (int n = 0, wanted = Sample.countFor(slots.size()); n < wanted; n++) {
            int slot = Sample.pick(n, slots.size());
            sample.add(slots.minX(slot), slots.minY(slot), slots.maxX(slot), slots.maxY(slot));
        }
        double halfSize = sample.halfSize(BULK);
        double halfSpacing = Math.max(
                Math.sqrt(sample.halfExtentX() / slots.size()) * Math.sqrt(sample.halfExtentY()),
                Math.max(sample.halfExtentX(), sample.halfExtentY()) / slots.size());
        boolean arePoints = halfSize <= sample.magnitude() * 0x1p-40;
        double half = SPACINGS * halfSpacing;
        double best = 2 * (arePoints ? half : clamp(half, FEWEST_SIZES * halfSize, MOST_SIZES * halfSize));
        if (!(best > 0 && best < 1e300)) best = clamp(halfSize, 1, 1e300);
        return hint == SortedGrid.NO_HINT
                ? best
                : clamp(Blocks.SIDE * hint, best / MAX_HINT_FACTOR, best * MAX_HINT_FACTOR);
    }

    private static double clamp(double value, double least, double greatest) {
        return Math.max(least, Math.min(greatest, value));
    }
}
