package dev.graze.engine.search;

import dev.graze.internal.Sorting;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Box;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/**
 * Lists the enabled colliders near an area or a path, lowest id first. Some may be outside the mask. For one thread.
 */
public final class Nearby {
    private final IndexSearch search;
    private final IntPredicate add = this::add;
    private final IntPredicate addOverlapping = this::addOverlapping;
    private final IntToDoubleFunction addAlong = this::addAlong;
    /** Twice the id, plus one if its bounds are known to overlap the area. */
    private int[] entries = new int[8];

    private int count;
    private int excepted;
    private Box start = new Box();
    private double dx;
    private double dy;

    /** Makes an empty list. */
    public Nearby(Indexes indexes) {
        search = new IndexSearch(indexes);
    }

    /** Lists exactly those whose bounds come within rounding of an area, but for one id or -1, and returns how many. */
    public int find(Body area, long mask, int except) {
        clear(except);
        search.inBox(area, mask, add);
        return sort();
    }

    /** Like {@link #find}, for a caller with an exact test: it lists those that may meet the area. */
    public int findRoughly(Body area, long mask) {
        clear(-1);
        search.roughlyInBox(area, mask, add, addOverlapping);
        return sort();
    }

    /** Like {@link #find}, for the path of a body and without that body. */
    public int findAlong(Body body, double newDx, double newDy, long mask) {
        if (start != body) start = body;
        dx = newDx;
        dy = newDy;
        clear(body.id);
        search.alongPath(body, dx, dy, mask, true, addAlong);
        return sort();
    }

    /** Returns the id at a position of the list. */
    public int id(int position) {
        return entries[position] >> 1;
    }

    /**
     * Returns whether {@link #findRoughly} knows that a collider's bounds overlap the area by more than the tolerance.
     */
    public boolean overlaps(int position) {
        return (entries[position] & 1) != 0;
    }

    private void clear(int except) {
        excepted = except;
        count = 0;
    }

    private int sort() {
        if (count <= 1) return count;
        Sorting.sort(entries, count);
        int kept = 1;
        for (int i = 1; i < count; i++) {
            if (id(i) != id(kept - 1)) entries[kept++] = entries[i];
        }
        return kept;
    }

    private boolean add(int id) {
        return addEntry(id, 0);
    }

    private boolean addOverlapping(int id) {
        return addEntry(id, 1);
    }

    private boolean addEntry(int id, int overlaps) {
        if (count == entries.length) entries = Arrays.copyOf(entries, 2 * count);
        if (id != excepted) entries[count++] = id << 1 | overlaps;
        return true;
    }

    /** Which near misses a grid reports depends on its history, so they are left out. */
    private double addAlong(int id) {
        if (search.isOnLine(id, start, dx, dy)) add(id);
        return 1;
    }
}
