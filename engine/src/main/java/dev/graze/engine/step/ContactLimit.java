package dev.graze.engine.step;

import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Settings;
import dev.graze.engine.store.Store;
import dev.graze.internal.PairList;
import dev.graze.internal.PairSorter;

/** Refuses a step in which more pairs touch than {@code maxContacts}. */
final class ContactLimit {
    private final Store<?> store;
    private final Settings settings;
    private final PairSorter sorter;

    ContactLimit(Space<?> space, PairSorter sorter) {
        store = space.store();
        settings = space.settings();
        this.sorter = sorter;
    }

    /** Takes the touching pairs so far, which may have repeats. */
    void check(PairList touching) {
        int limit = settings.contactLimit(store.size());
        if (touching.size() > limit) sorter.sort(touching, store.idLimit());
        if (touching.size() <= limit) return;
        int id = busiestId(touching);
        Placements at = store.placements();
        throw new IllegalStateException("more than maxContacts (" + limit + ") pairs touch; it is crowded around ("
                + at.x(id) + ", " + at.y(id) + "), where collider " + id + " is. Spread the colliders out, let masks"
                + " keep them from pairing, or raise maxContacts");
    }

    private int busiestId(PairList pairs) {
        int[] counts = new int[store.idLimit()];
        for (int i = 0; i < pairs.size(); i++) {
            counts[PairList.low(pairs.get(i))]++;
            counts[PairList.high(pairs.get(i))]++;
        }
        int busiest = 0;
        for (int id = 1; id < counts.length; id++) {
            if (counts[id] > counts[busiest]) busiest = id;
        }
        return busiest;
    }
}
