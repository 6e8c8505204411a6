package dev.graze.engine.search;

import dev.graze.internal.Sorting;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Box;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/** Lists the enabled colliders that come within rounding of an area, lowest id first. It is for one thread. */
public final class Nearby {
    private final IndexSearch search;
    private final IntPredicate add = this::add;
    private final IntToDoubleFunction addAlong = this::addAlong;
    private final boolean byBounds;
    private int[] ids = new int[8];
    private int count;
    private int excepted;

    private Box start = new Box();
    private double dx;
    private double dy;

    /**
     * Makes an empty list.
     *
     * @param byBounds whether it must have all whose bounds come near, for a caller whose results depend on that
     */
    public Nearby(Indexes indexes, boolean byBounds) {
        search = new IndexSearch(indexes);
        this.byBounds = byBounds;
    }

    /** Lists those in an area but for one id, or -1, and returns their number. Some may be outside the mask. */
    public int find(Body area, long mask, int except) {
        excepted = except;
        count = 0;
        search.inBox(area, mask, byBounds, add);
        return count <= 1 ? count : Sorting.sortDistinct(ids, count);
    }

    /** Like {@link #find}, for the path of a body and without that body. */
    public int findAlong(Body body, double newDx, double newDy, long mask) {
        if (start != body) start = body;
        dx = newDx;
        dy = newDy;
        excepted = body.id;
        count = 0;
        search.alongPath(body, dx, dy, mask, byBounds, addAlong);
        return Sorting.sortDistinct(ids, count);
    }

    /** Returns the id at a position of the list. */
    public int id(int position) {
        return ids[position];
    }

    private boolean add(int id) {
        if (count == ids.length) ids = Arrays.copyOf(ids, 2 * count);
        if (id != excepted) ids[count++] = id;
        return true;
    }

    /** Which near misses a grid reports depends on its history, so they are left out. */
    private double addAlong(int id) {
        if (search.isOnLine(id, start, dx, dy)) add(id);
        return 1;
    }
}
