package dev.graze.engine.search;

import dev.graze.api.internal.Require;
import dev.graze.api.internal.Tolerance;
import dev.graze.engine.store.Placements;
import dev.graze.grid.internal.index.BoxIndex;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Box;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * One thread's searches of a world's {@link Indexes}. A search visits the enabled colliders that it comes within
 * rounding of, in no set order. It may visit one more than once, and some that are outside its mask.
 */
public final class IndexSearch {
    private final Indexes indexes;
    private final Placements at;
    private final Box padded = new Box();
    private final IntPredicate testOwner = this::testOwner;
    private final IntToDoubleFunction visitOwner = this::visitOwner;

    /** The caller's visitors during a search of slices. They get the static that owns each slice. */
    private @Nullable IntPredicate boxVisitor;

    private @Nullable IntToDoubleFunction narrowingVisitor;

    /** Makes the searches of some indexes. */
    public IndexSearch(Indexes indexes) {
        this.indexes = indexes;
        at = indexes.placements();
    }

    /**
     * Visits those whose bounds are in an area. That does not depend on the indexes' history, as some callers need.
     * Here and below, the visitor of an area must return true.
     */
    void inBox(Body area, long mask, IntPredicate visitor) {
        indexes.catchUp();
        padded.setAround(area, 2 * area.tolerance(0));
        inBox(indexes.statics, padded, mask, visitor, null);
        inBox(indexes.movers, padded, mask, visitor, null);
        if (indexes.diagonals.isReachedBy(mask)) {
            indexes.diagonals.boundsGrid().searchBox(padded.minX, padded.minY, padded.maxX, padded.maxY, visitor);
        }
    }

    /**
     * Visits those that may meet an area, for a caller with an exact test of its own. One whose bounds surely overlap
     * the area may go to a second visitor instead.
     */
    void roughlyInBox(Body area, long mask, IntPredicate visitor, IntPredicate overlapping) {
        indexes.catchUp();
        padded.setAround(area, 2 * area.tolerance(0));
        inBox(indexes.statics, padded, mask, visitor, overlapping);
        inBox(indexes.movers, padded, mask, visitor, overlapping);
        slicesInBox(padded, mask, visitor);
    }

    /** Visits the statics that may meet an area which is already widened. */
    public void staticsInBox(Box area, long mask, IntPredicate visitor) {
        indexes.catchUp();
        inBox(indexes.statics, area, mask, visitor, visitor);
        slicesInBox(area, mask, visitor);
    }

    /** Like {@link #staticsInBox}, for the movers. */
    public void moversInBox(Box area, long mask, IntPredicate visitor) {
        indexes.catchUp();
        inBox(indexes.movers, area, mask, visitor, visitor);
    }

    /**
     * Visits those along the path of some bounds. The visitor returns the share of the path that it still wants.
     *
     * @param byBounds whether to find a long diagonal wherever its bounds are, however it is sliced
     */
    public void alongPath(Body start, double dx, double dy, long mask, boolean byBounds, IntToDoubleFunction visitor) {
        indexes.catchUp();
        padded.setAround(start, 2 * start.tolerance(0));
        double limit = alongPath(indexes.statics, dx, dy, mask, 1, visitor);
        limit = alongPath(indexes.movers, dx, dy, mask, limit, visitor);
        if (!indexes.diagonals.isReachedBy(mask)) return;
        if (narrowingVisitor != visitor) narrowingVisitor = visitor;
        BoxIndex grid = byBounds ? indexes.diagonals.boundsGrid() : indexes.diagonals.sliceGrid();
        grid.searchSweep(
                padded.minX, padded.minY, padded.maxX, padded.maxY, dx, dy, limit, byBounds ? visitor : visitOwner);
    }

    /** Visits those within a radius of a point. The visitor returns the radius that it still wants. */
    public void near(double x, double y, double radius, long mask, IntToDoubleFunction visitor) {
        indexes.catchUp();
        double wanted = near(indexes.statics, x, y, radius, mask, visitor);
        wanted = near(indexes.movers, x, y, wanted, mask, visitor);
        if (!indexes.diagonals.isReachedBy(mask)) return;
        if (narrowingVisitor != visitor) narrowingVisitor = visitor;
        indexes.diagonals.sliceGrid().searchNearest(x, y, wanted, visitOwner);
    }

    /** Returns whether the endless line of a travelling box passes through a collider's bounds, within rounding. */
    boolean isOnLine(int id, Box start, double dx, double dy) {
        double leastDx = at.minX(id) - start.maxX;
        double leastDy = at.minY(id) - start.maxY;
        double mostDx = at.maxX(id) - start.minX;
        double mostDy = at.maxY(id) - start.minY;
        double slack = 2 * (at.margin(id) + Tolerance.margin(start.minX, start.minY, start.maxX, start.maxY));
        double aside = Math.abs((leastDy + mostDy) * dx - (leastDx + mostDx) * dy);
        return aside <= (mostDy - leastDy + slack) * Math.abs(dx) + (mostDx - leastDx + slack) * Math.abs(dy);
    }

    private void slicesInBox(Box area, long mask, IntPredicate visitor) {
        if (!indexes.diagonals.isReachedBy(mask)) return;
        if (boxVisitor != visitor) boxVisitor = visitor;
        indexes.diagonals
                .sliceGrid()
                .searchBoxRoughly(area.minX, area.minY, area.maxX, area.maxY, testOwner, testOwner);
    }

    private static void inBox(
            LayerIndexes byLayer, Box area, long mask, IntPredicate visitor, @Nullable IntPredicate overlapping) {
        for (long rest = byLayer.select(mask); rest != 0; rest = LayerIndexes.rest(rest)) {
            ColliderIndex index = byLayer.first(rest);
            BoxIndex grid = index.gridUnlessScanIsCheaper();
            if (grid == null) {
                int id = -1;
                do {
                    id = index.nextInBox(id + 1, area.minX, area.minY, area.maxX, area.maxY);
                } while (id >= 0 && visitor.test(id));
            } else if (overlapping == null) {
                grid.searchBox(area.minX, area.minY, area.maxX, area.maxY, visitor);
            } else {
                grid.searchBoxRoughly(area.minX, area.minY, area.maxX, area.maxY, overlapping, visitor);
            }
        }
    }

    private double alongPath(
            LayerIndexes byLayer, double dx, double dy, long mask, double wanted, IntToDoubleFunction visitor) {
        double limit = wanted;
        for (long rest = byLayer.select(mask); rest != 0; rest = LayerIndexes.rest(rest)) {
            ColliderIndex index = byLayer.first(rest);
            BoxIndex grid = index.gridUnlessScanIsCheaper();
            limit = grid == null
                    ? scanPath(index, dx, dy, limit, visitor)
                    : grid.searchSweep(padded.minX, padded.minY, padded.maxX, padded.maxY, dx, dy, limit, visitor);
        }
        return limit;
    }

    private double scanPath(ColliderIndex index, double dx, double dy, double wanted, IntToDoubleFunction visitor) {
        double rounding = Tolerance.at(Math.abs(dx) + Math.abs(dy));
        double limit = wanted;
        for (int id = -1; ; ) {
            id = index.nextInBox(
                    id + 1,
                    padded.minX + Math.min(0, dx * limit) - rounding,
                    padded.minY + Math.min(0, dy * limit) - rounding,
                    padded.maxX + Math.max(0, dx * limit) + rounding,
                    padded.maxY + Math.max(0, dy * limit) + rounding);
            if (id < 0) return limit;
            if (isOnLine(id, padded, dx, dy)) limit = Math.min(limit, visitor.applyAsDouble(id));
        }
    }

    private static double near(
            LayerIndexes byLayer, double x, double y, double wanted, long mask, IntToDoubleFunction visitor) {
        double radius = wanted;
        for (long rest = byLayer.select(mask); rest != 0; rest = LayerIndexes.rest(rest)) {
            ColliderIndex index = byLayer.first(rest);
            BoxIndex grid = index.gridUnlessScanIsCheaper();
            radius = grid == null ? scanNear(index, x, y, radius, visitor) : grid.searchNearest(x, y, radius, visitor);
        }
        return radius;
    }

    private static double scanNear(
            ColliderIndex index, double x, double y, double wanted, IntToDoubleFunction visitor) {
        double far = Math.abs(x) + Math.abs(y);
        double radius = wanted;
        for (int id = -1; ; ) {
            double reach = Math.min(radius, far + 2 * Require.MAX_COORDINATE);
            reach += Tolerance.at(reach + far);
            id = index.nextInBox(id + 1, x - reach, y - reach, x + reach, y + reach);
            if (id < 0) return radius;
            radius = Math.min(radius, visitor.applyAsDouble(id));
        }
    }

    private boolean testOwner(int slice) {
        return Require.present("visitor", boxVisitor).test(indexes.diagonals.owner(slice));
    }

    private double visitOwner(int slice) {
        return Require.present("visitor", narrowingVisitor).applyAsDouble(indexes.diagonals.owner(slice));
    }
}
