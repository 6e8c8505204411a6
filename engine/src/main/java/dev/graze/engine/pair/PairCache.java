package dev.graze.engine.pair;

import dev.graze.api.internal.BoxArray;
import dev.graze.api.internal.Require;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Store;
import dev.graze.internal.IdSet;
import dev.graze.internal.PairList;
import dev.graze.internal.PairSorter;
import dev.graze.internal.ParallelFor;
import dev.graze.internal.Room;
import dev.graze.internal.WordList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The sorted pairs whose {@link FatBounds} meet. While the movers stay within those, a step needs no search and no
 * sort.
 *
 * <p>A collider that has left its fat bounds, or may pair in a new way, is <em>loose</em> until the next rebuild. In
 * each step it is looked up in the grid of the fat bounds, and the loose movers are searched among themselves.
 */
final class PairCache implements PairSource {
    /** More pairs than this for each mover are a pile, which is not worth its memory. */
    private static final int MOST_PAIRS_PER_MOVER = 32;

    private final Space<?> space;
    private final Store<?> store;
    private final ParallelFor parallel;
    private final PairSorter sorter;
    private final CachePolicy policy;
    private final FatBounds fatBounds;
    private final PairSearch search;
    private final PairList pairs = new PairList();
    private final IdSet loose = new IdSet();
    private int[] looseMovers = {};
    private @Nullable PairSearch looseSearch;
    private boolean isValid;
    /** Whether a collider has been disabled or refiltered, so that some of the pairs may pair no more. */
    private boolean hasInvalidPairs;

    /** How far the step under way has got. */
    private int nextPair;

    private int nextLoose;
    private long probeWork;
    private @Nullable PairSearch lastSource;
    private BoxArray now = new BoxArray();

    PairCache(Space<?> space, PairSearch search, CachePolicy policy, ParallelFor parallel, PairSorter sorter) {
        this.space = space;
        this.policy = policy;
        this.search = search;
        this.parallel = parallel;
        this.sorter = sorter;
        store = space.store();
        fatBounds = new FatBounds(store, parallel);
    }

    /** Keeps the cache, rebuilds it or does without, and returns which. */
    PairFinder.Way update(BoxArray nowBounds, BoxArray lastBounds, WordList changed, int lastContacts) {
        policy.observe(nowBounds, lastBounds);
        if (isValid) {
            IdSet invalid = store.changes().withInvalidPairs();
            loose.reserve(store.capacity());
            loose.addAll(invalid);
            hasInvalidPairs |= !invalid.isEmpty();
            fatBounds.findLeavers(changed, nowBounds, loose);
            isValid = policy.keepsCache(loose.size(), store.movers().count());
            if (isValid) return PairFinder.Way.CACHED;
        }
        double steps = policy.stepsAhead(store.movers(), lastContacts, nowBounds, lastBounds);
        isValid = steps > 0 && rebuild(nowBounds, lastBounds, steps);
        return isValid ? PairFinder.Way.REBUILT : PairFinder.Way.PLAIN;
    }

    PairCache start(BoxArray nowBounds) {
        now = nowBounds;
        nextPair = 0;
        nextLoose = loose.first();
        probeWork = 0;
        int count = 0;
        for (int word = loose.firstWord(); word != IdSet.END; word = loose.nextWord(word)) {
            if (looseMovers.length < count + Long.SIZE) {
                looseMovers = Arrays.copyOf(looseMovers, Room.around(count + Long.SIZE));
            }
            count = IdSet.list(word, loose.bits(word) & store.movers().bits(word), looseMovers, count);
        }
        lastSource = count == 0 ? null : Require.present("search", looseSearch).start(looseMovers, count, now, now);
        return this;
    }

    @Override
    public boolean addPairs(PairList out, int enough) {
        int from = out.size();
        int count = Math.min(pairs.size() - nextPair, enough - from);
        out.addAll(pairs, nextPair, nextPair + count);
        nextPair += count;
        if (hasInvalidPairs) PairFinder.keepThoseThatMayPair(out, from, store);
        if (nextPair < pairs.size()) return true;

        for (; nextLoose != IdSet.END; nextLoose = loose.next(nextLoose)) {
            if (out.size() >= enough) return true;
            if (store.isEnabled(nextLoose)) probeWork += search.probe(nextLoose, now, nextLoose, out);
            if (!search.isAffordable(probeWork)) return searchPlainly();
        }
        return lastSource != null && lastSource.addPairs(out, enough);
    }

    private boolean rebuild(BoxArray nowBounds, BoxArray lastBounds, double steps) {
        int movers = store.movers().count();
        loose.clear();
        hasInvalidPairs = false;
        fatBounds.stretch(nowBounds, lastBounds, steps);
        pairs.clear();
        int most = (int) Math.min(1 << 30, (long) MOST_PAIRS_PER_MOVER * movers);
        if (search.startAmongAll(fatBounds.boxes(), nowBounds).addPairs(pairs, most)) {
            policy.pause();
            return false;
        }
        sorter.sort(pairs, store.idLimit());
        // Loose movers come in bursts, long after a warm-up, so their room is taken now.
        if (looseSearch == null) looseSearch = new PairSearch(space, parallel);
        looseSearch.reserve(CachePolicy.mostLoose(movers));
        int room = CachePolicy.mostLoose(movers) + Long.SIZE;
        if (looseMovers.length < room) looseMovers = new int[Room.around(room)];
        return true;
    }

    /**
     * Falls back to a plain search when the loose colliders are too large to look up cheaply. It repeats the pairs that
     * have been handed out, and the step's sort drops them.
     */
    private boolean searchPlainly() {
        isValid = false;
        policy.pause();
        nextLoose = IdSet.END;
        lastSource = search.startAmongAll(now, now);
        return true;
    }
}
