package dev.graze.internal;

import java.util.ArrayList;
import java.util.List;

/** A set of ids for each share of a {@link ParallelFor}, since threads cannot add to one set. */
public final class ShareSets {
    private final List<IdSet> sets = new ArrayList<>(0);

    /** Makes no sets yet. */
    public ShareSets() {}

    /** Makes so many empty sets, for ids below a number. */
    public void start(int shares, int ids) {
        while (sets.size() < shares) sets.add(new IdSet());
        for (int share = 0; share < shares; share++) {
            sets.get(share).clear();
            sets.get(share).reserve(ids);
        }
    }

    /** Returns the set of a share. */
    public IdSet of(int share) {
        return sets.get(share);
    }
}
