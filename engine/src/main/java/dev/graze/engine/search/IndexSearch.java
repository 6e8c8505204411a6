package dev.graze.engine.search;

import dev.graze.api.internal.Require;
import dev.graze.api.internal.Tolerance;
import dev.graze.engine.store.Placements;
import dev.graze.grid.GridIndex;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Box;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * One thread's searches of a world's {@link Indexes}. A search visits the enabled colliders that it comes within rounding
 * of, in no set order. It may visit one more than once, and some that are outside its mask.
 */
public final class IndexSearch {
    private final Indexes indexes;
    private final Placements at;
    private final Box padded = new Box();
    private final IntPredicate testOwner = this::testOwner;
    private final IntToDoubleFunction visitOwner = this::visitOwner;

    /** Who is to hear of the owners of slices. */
    private @Nullable IntPredicate boxVisitor;

    private @Nullable IntToDoubleFunction narrowingVisitor;

    /** Makes the searches of some indexes. */
    public IndexSearch(Indexes indexes) {
        this.indexes = indexes;
        at = indexes.placements();
    }

    /**
     * Visits those in an area. The visitor must return true.
     *
     * @param byBounds whether to find a long diagonal wherever its bounds are, which does not depend on how it is sliced
     */
    public void inBox(Body area, long mask, boolean byBounds, IntPredicate visitor) {
        padded.setAround(area, 2 * area.tolerance(0));
        staticsInBox(padded, mask, byBounds, visitor);
        inBox(indexes.movers, padded, mask, visitor);
    }

    /** Like {@link #inBox}, for the statics alone and an area that is already widened. */
    public void staticsInBox(Box area, long mask, boolean byBounds, IntPredicate visitor) {
        indexes.catchUp();
        inBox(indexes.statics, area, mask, visitor);
        if (!indexes.diagonals.isReachedBy(mask)) return;
        if (boxVisitor != visitor) boxVisitor = visitor;
        GridIndex grid = indexes.diagonals.grid(byBounds);
        grid.searchBox(area.minX, area.minY, area.maxX, area.maxY, byBounds ? visitor : testOwner);
    }

    /** Like {@link #inBox}, for the movers alone and an area that is already widened. */
    void moversInBox(Box area, long mask, IntPredicate visitor) {
        indexes.catchUp();
        inBox(indexes.movers, area, mask, visitor);
    }

    /** Visits those along the path of some bounds. The visitor returns the share of the path that it still wants. */
    public void alongPath(Body start, double dx, double dy, long mask, boolean byBounds, IntToDoubleFunction visitor) {
        indexes.catchUp();
        padded.setAround(start, 2 * start.tolerance(0));
        alongPath(indexes.statics, dx, dy, mask, visitor);
        alongPath(indexes.movers, dx, dy, mask, visitor);
        if (!indexes.diagonals.isReachedBy(mask)) return;
        if (narrowingVisitor != visitor) narrowingVisitor = visitor;
        GridIndex grid = indexes.diagonals.grid(byBounds);
        grid.searchSweep(padded.minX, padded.minY, padded.maxX, padded.maxY, dx, dy, byBounds ? visitor : visitOwner);
    }

    /** Visits those within a radius of a point. The visitor returns the radius that it still wants. */
    public void near(double x, double y, double radius, long mask, IntToDoubleFunction visitor) {
        indexes.catchUp();
        near(indexes.statics, x, y, radius, mask, visitor);
        near(indexes.movers, x, y, radius, mask, visitor);
        if (!indexes.diagonals.isReachedBy(mask)) return;
        if (narrowingVisitor != visitor) narrowingVisitor = visitor;
        indexes.diagonals.grid(false).searchNearest(x, y, radius, visitOwner);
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

    private static void inBox(LayerIndexes family, Box area, long mask, IntPredicate visitor) {
        for (long rest = family.select(mask); rest != 0; rest = LayerIndexes.rest(rest)) {
            ColliderIndex index = family.first(rest);
            GridIndex grid = index.gridUnlessScanIsCheaper();
            if (grid != null) {
                grid.searchBox(area.minX, area.minY, area.maxX, area.maxY, visitor);
                continue;
            }
            int id = -1;
            do {
                id = index.nextInBox(id + 1, area.minX, area.minY, area.maxX, area.maxY);
            } while (id >= 0 && visitor.test(id));
        }
    }

    private void alongPath(LayerIndexes family, double dx, double dy, long mask, IntToDoubleFunction visitor) {
        for (long rest = family.select(mask); rest != 0; rest = LayerIndexes.rest(rest)) {
            ColliderIndex index = family.first(rest);
            GridIndex grid = index.gridUnlessScanIsCheaper();
            if (grid != null) {
                grid.searchSweep(padded.minX, padded.minY, padded.maxX, padded.maxY, dx, dy, visitor);
            } else {
                scanPath(index, dx, dy, visitor);
            }
        }
    }

    private void scanPath(ColliderIndex index, double dx, double dy, IntToDoubleFunction visitor) {
        double rounding = Tolerance.at(Math.abs(dx) + Math.abs(dy));
        double limit = 1;
        for (int id = -1; ; ) {
            id = index.nextInBox(
                    id + 1,
                    padded.minX + Math.min(0, dx * limit) - rounding,
                    padded.minY + Math.min(0, dy * limit) - rounding,
                    padded.maxX + Math.max(0, dx * limit) + rounding,
                    padded.maxY + Math.max(0, dy * limit) + rounding);
            if (id < 0) return;
            if (isOnLine(id, padded, dx, dy)) limit = Math.min(limit, visitor.applyAsDouble(id));
        }
    }

    private static void near(
            LayerIndexes family, double x, double y, double radius, long mask, IntToDoubleFunction visitor) {
        for (long rest = family.select(mask); rest != 0; rest = LayerIndexes.rest(rest)) {
            ColliderIndex index = family.first(rest);
            GridIndex grid = index.gridUnlessScanIsCheaper();
            if (grid != null) {
                grid.searchNearest(x, y, radius, visitor);
            } else {
                scanNear(index, x, y, radius, visitor);
            }
        }
    }

    private static void scanNear(ColliderIndex index, double x, double y, double radius, IntToDoubleFunction visitor) {
        double furthest = Math.abs(x) + Math.abs(y) + 2 * Require.MAX_COORDINATE;
        double wanted = Math.min(radius, furthest);
        for (int id = -1; ; ) {
            double reach = wanted + Tolerance.at(wanted + Math.abs(x) + Math.abs(y));
            id = index.nextInBox(id + 1, x - reach, y - reach, x + reach, y + reach);
            if (id < 0) return;
            wanted = Math.min(wanted, visitor.applyAsDouble(id));
        }
    }

    private boolean testOwner(int slice) {
        return Require.present("visitor", boxVisitor).test(indexes.diagonals.owner(slice));
    }

    private double visitOwner(int slice) {
        return Require.present("visitor", narrowingVisitor).applyAsDouble(indexes.diagonals.owner(slice));
    }
}
