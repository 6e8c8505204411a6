package dev.graze.engine.pair;

import dev.graze.api.internal.BoxArray;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Store;
import dev.graze.internal.PairList;
import dev.graze.internal.PairSorter;
import dev.graze.internal.ParallelFor;
import dev.graze.internal.WordList;
import dev.graze.spi.Broadphase;
import org.jspecify.annotations.Nullable;

/**
 * Hands out, in batches, every pair that may pair and whose bounds touch. It adds near misses and repeats, and follows
 * no set order. A batch is bounded, so a pile-up is seen, and refused, before it takes the heap.
 */
public final class PairFinder {
    /** Where a step's pairs come from. It changes the speed, never the results. */
    public enum Way {
        /** A search among all movers, as they are. */
        PLAIN,
        /** A search among their fat bounds, which fills the cache. */
        REBUILT,
        /** The cache, and a search for the few that have left their fat bounds. */
        CACHED,
        /** The game's own broadphase. */
        PLUGIN
    }

    /** Large enough to share among threads. A batch may exceed it by the pairs of one collider. */
    private static final int BATCH = 1 << 16;

    private final Store<?> store;
    private final PairSearch search;
    private final CachePolicy policy = new CachePolicy();
    private final PairCache cache;
    private final @Nullable PluginSearch plugin;
    private @Nullable PairSource source;

    /** Makes the finder of a space, with a game's own broadphase or else the grid. */
    public PairFinder(Space<?> space, @Nullable Broadphase broadphase, ParallelFor parallel, PairSorter sorter) {
        store = space.store();
        search = new PairSearch(space, parallel);
        cache = new PairCache(space, search, policy, parallel, sorter);
        plugin = broadphase == null ? null : new PluginSearch(space, broadphase, search, sorter);
    }

    /**
     * Starts on a step's pairs.
     *
     * @param changed all colliders whose bounds may differ from those of the last step
     */
    public Way start(BoxArray now, BoxArray last, WordList changed, int lastContacts) {
        Way way = plugin != null ? Way.PLUGIN : cache.update(now, last, changed, lastContacts);
        store.changes().withInvalidPairs().clear();
        if (plugin != null) {
            source = plugin.start(now);
        } else if (way == Way.PLAIN) {
            source = search.startAmongAll(now, now);
        } else {
            source = cache.start(now);
        }
        return way;
    }

    /** Notes that the next step's bounds may jump, because a snapshot has been restored. */
    public void noteRestore() {
        policy.noteRestore();
    }

    /** Fills a list with the next batch, and returns false if there is none. */
    public boolean nextBatch(PairList batch) {
        batch.clear();
        if (source == null) return false;
        if (!source.addPairs(batch, BATCH)) source = null;
        batch.keepHeadroom();
        store.groups().dropPairsWithin(batch);
        return true;
    }

    /** Leaves those pairs, from an index on, whose colliders may pair. */
    static void keepThoseThatMayPair(PairList pairs, int from, Store<?> store) {
        long[] keys = pairs.keys();
        int kept = from;
        for (int i = from; i < pairs.size(); i++) {
            int low = PairList.low(keys[i]);
            int high = PairList.high(keys[i]);
            if (store.mayPair(low, high)) keys[kept++] = keys[i];
        }
        pairs.setSize(kept);
    }
}
