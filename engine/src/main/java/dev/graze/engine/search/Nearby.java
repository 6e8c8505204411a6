package dev.graze.engine.search;

import dev.graze.engine.store.Sorting;
import dev.graze.narrow.internal.Body;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/** Lists the enabled colliders whose bounds come within rounding of an area. */
public final class Nearby {
    private final Indexes indexes;
    private final IntArrayList ids = new IntArrayList();
    private final IntPredicate add = this::add;
    private final IntToDoubleFunction addAlong = this::addAlong;
    private int excepted;

    /** Makes a list for one thread. */
    public Nearby(Indexes indexes) {
        this.indexes = indexes;
    }

    /** Returns the ids, lowest first, maybe without those outside a mask. The list is valid until the next call. */
    public IntList sorted(Body area, long mask) {
        return sorted(area, mask, -1);
    }

    /** Like {@link #sorted(Body, long)}, without one id. */
    public IntList sorted(Body area, long mask, int except) {
        excepted = except;
        ids.clear();
        indexes.searchBox(area, mask, add);
        if (ids.size() > 1) Sorting.sort(ids);
        return ids;
    }

    /**
     * Like {@link #sorted(Body, long)}, for the path of a body and without that body. It may add some that are near.
     */
    public IntList sortedAlong(Body body, double dx, double dy, long mask) {
        excepted = body.id;
        ids.clear();
        indexes.searchPath(body, dx, dy, mask, addAlong);
        Sorting.sort(ids);
        return ids;
    }

    private boolean add(int id) {
        return id == excepted || ids.add(id);
    }

    private double addAlong(int id) {
        add(id);
        return 1;
    }
}
