package dev.graze.engine.pair;

import dev.graze.api.internal.BoxArray;
import dev.graze.api.internal.Require;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Filters;
import dev.graze.engine.store.Settings;
import dev.graze.engine.store.Store;
import dev.graze.internal.PairList;
import dev.graze.internal.PairSorter;
import dev.graze.spi.Bounds;
import dev.graze.spi.Broadphase;
import dev.graze.spi.PairSink;

/**
 * Finds the pairs among the movers with a game's own broadphase, which gets a copy of their bounds, widened. It cannot
 * be paused, so its pairs are gathered. If they are a pile-up it is stopped, and the grid takes over for that step.
 */
final class PluginSearch implements PairSource, PairSink {
    private static final int PAIRS_PER_MOVER = 16;
    private static final int LEAST_ROOM = 1024;

    private final Store<?> store;
    private final Settings settings;
    private final Broadphase broadphase;
    private final PairSearch search;
    private final PairSorter sorter;
    private final Bounds bounds = new Bounds();
    private final PairList gathered = new PairList();
    private BoxArray now = new BoxArray();
    private long room;
    private int nextPair;
    /** False between calls, in case a broadphase has kept its sink. */
    private boolean isOpen;

    PluginSearch(Space<?> space, Broadphase broadphase, PairSearch search, PairSorter sorter) {
        store = space.store();
        settings = space.settings();
        this.broadphase = broadphase;
        this.search = search;
        this.sorter = sorter;
    }

    PairSource start(BoxArray nowBounds) {
        now = nowBounds;
        int[] ids = store.movers().ids();
        int count = store.movers().count();
        bounds.clear();
        for (int i = 0; i < count; i++) add(ids[i]);
        room = Math.max(settings.contactLimit(store.size()), (long) PAIRS_PER_MOVER * count) + LEAST_ROOM;
        gathered.clear();
        nextPair = 0;
        isOpen = true;
        try {
            broadphase.findPairs(bounds, this);
            if (!isOpen) return search.startAmongAll(now, now);
        } finally {
            isOpen = false;
        }
        gathered.keepHeadroom();
        search.startWithStaticsOnly(ids, count, now);
        return this;
    }

    @Override
    public boolean accept(int a, int b) {
        if (!isOpen) return false;
        requireId(a);
        requireId(b);
        if (!store.mayPair(a, b)) return true;
        if (!now.comesNear(a, now.minX(b), now.minY(b), now.maxX(b), now.maxY(b), now.margin(b))) return true;
        gathered.add(PairList.key(a, b));
        if (gathered.size() < 2 * room) return true;
        sorter.sort(gathered, store.idLimit());
        isOpen = gathered.size() < room;
        return isOpen;
    }

    @Override
    public boolean addPairs(PairList out, int enough) {
        int count = Math.min(gathered.size() - nextPair, enough - out.size());
        out.addAll(gathered, nextPair, nextPair + count);
        nextPair += count;
        return search.addPairs(out, enough);
    }

    private void add(int id) {
        double pad = now.margin(id);
        Filters filters = store.filters();
        bounds.add(
                id,
                now.minX(id) - pad,
                now.minY(id) - pad,
                now.maxX(id) + pad,
                now.maxY(id) + pad,
                filters.layers(id),
                filters.mask(id));
    }

    private void requireId(int id) {
        if (id >= 0 && id < store.idLimit()) return;
        throw Require.refusal("an id that the broadphase reports", "from 0 to " + (store.idLimit() - 1), id);
    }
}
