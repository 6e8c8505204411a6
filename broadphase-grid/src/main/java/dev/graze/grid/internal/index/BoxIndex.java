package dev.graze.grid.internal.index;

import dev.graze.api.internal.Tolerance;
import dev.graze.grid.internal.SortedGrid;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/**
 * A grid that keeps boxes by id and is searched. {@code GridIndex} adds the checks of its arguments, and has the
 * contract. A world uses it directly, since it does its own exact tests.
 */
public final class BoxIndex {
    /** The highest id. */
    public static final int MAX_ID = PackedBoxes.MAX_ID;

    private final Cells cells = new Cells();
    private final Slots slots = cells.slots;
    private final BoxSearch boxSearch = new BoxSearch(cells);
    private final SweepSearch sweepSearch = new SweepSearch(cells);
    private final NearSearch nearSearch = new NearSearch(cells);
    private final CellTuner tuner;

    /** Makes an empty index with a hint for its cells, or {@link SortedGrid#NO_HINT}. */
    public BoxIndex(double cellSize) {
        tuner = new CellTuner(cellSize);
    }

    /** Adds the box of an id, or replaces it. */
    public void set(int id, double minX, double minY, double maxX, double maxY) {
        boolean covered = cells.levels.covers(Tolerance.magnitude(minX, minY, maxX, maxY));
        int slot = slots.slotOf(id);
        if (slot != Slots.NONE && covered) {
            cells.move(slot, minX, minY, maxX, maxY);
        } else {
            if (slot == Slots.NONE) slot = slots.add(id);
            slots.setEdges(slot, minX, minY, maxX, maxY);
            if (covered) {
                cells.add(slot);
            } else {
                cells.rebuild(tuner.bestBlockSize(slots));
            }
        }
        tuner.afterChange(cells);
    }

    /** Removes the box of an id, and returns whether there was one. */
    public boolean remove(int id) {
        int slot = slots.slotOf(id);
        if (slot != Slots.NONE) cells.remove(slot);
        return slot != Slots.NONE;
    }

    /** Returns whether an id has a box. */
    public boolean contains(int id) {
        return slots.slotOf(id) != Slots.NONE;
    }

    /** Returns the number of boxes. */
    public int size() {
        return slots.size();
    }

    /** Removes all boxes and keeps the memory. */
    public void clear() {
        slots.clear();
        cells.rebuild(cells.levels.blockSize());
    }

    /** Visits each box that meets the given one, and returns false if the visitor has stopped that. */
    public boolean searchBox(double minX, double minY, double maxX, double maxY, IntPredicate visitor) {
        return boxSearch.search(minX, minY, maxX, maxY, visitor, null);
    }

    /**
     * Like {@link #searchBox}, but never reads the exact boxes, each of which is a cache miss. Those that overlap by
     * far more than any tolerance go to one visitor, and those that may or may not meet to another.
     */
    public void searchBoxRoughly(
            double minX, double minY, double maxX, double maxY, IntPredicate overlapping, IntPredicate inDoubt) {
        boxSearch.search(minX, minY, maxX, maxY, overlapping, inDoubt);
    }

    /** Visits the boxes along a share of a travelling one's path, and returns the share that is still wanted. */
    public double searchSweep(
            double minX,
            double minY,
            double maxX,
            double maxY,
            double dx,
            double dy,
            double limit,
            IntToDoubleFunction visitor) {
        // The sums turn -0.0 into 0.0, which has a direction that the comparisons agree on.
        return sweepSearch.search(minX, minY, maxX, maxY, dx + 0.0, dy + 0.0, limit, visitor);
    }

    /** Visits the boxes within a radius of a point, and returns the radius that is still wanted. */
    public double searchNearest(double x, double y, double radius, IntToDoubleFunction visitor) {
        return nearSearch.search(x, y, radius, visitor);
    }
}
