package dev.graze.engine.crowd;

import dev.graze.engine.search.Space;
import dev.graze.engine.store.Store;
import dev.graze.grid.internal.SortedGrid;
import dev.graze.internal.PairList;
import dev.graze.internal.ParallelFor;
import dev.graze.internal.Pool;
import dev.graze.internal.Room;

/**
 * Finds how the members of a crowd push each other. It takes their pairs from a sorted grid in batches, so a pile needs
 * no memory. Each thread has a {@link PushFinder} with sums of its own.
 */
final class CrowdPushes {

    /** Large enough to share among threads. */
    private static final int SHARED_BATCH = 1 << 16;

    /** For one thread: small enough to stay in the cache. */
    private static final int LONE_BATCH = 1 << 10;

    /** Each finder costs memory for every member. */
    private static final int MOST_FINDERS = 8;

    private final Space<?> space;
    private final Store<?> store;
    private final Members members;
    private final ParallelFor parallel;
    private final SortedGrid grid;
    private final Pool<PushFinder> finders;
    private final PairList batch = new PairList();
    private final ParallelFor.Job clearShare = this::clearShare;
    private final ParallelFor.Job fillShare = this::fillShare;

    /** The members that are no sensors. */
    private int[] pushers = {};

    CrowdPushes(Space<?> space, Members members, ParallelFor parallel) {
        this.space = space;
        this.members = members;
        this.parallel = parallel;
        store = space.store();
        grid = new SortedGrid(space.settings().cellSize(), parallel);
        finders = new Pool<>(() -> new PushFinder(space, members));
    }

    /** Works out the pushes among the loaded members, on at most so many threads. */
    void find(int threads) {
        finders.truncate(0);
        while (finders.size() < Math.min(threads, MOST_FINDERS)) finders.add();
        parallel.run(finders.size(), finders.size(), clearShare);
        int count = listPushers();
        grid.build(members.bounds, pushers, count, members.hasFilters() ? members.filters : null);
        for (boolean hasMore = true; hasMore; ) {
            batch.clear();
            hasMore = grid.addPairs(batch, finders.size() == 1 ? LONE_BATCH : SHARED_BATCH);
            batch.keepHeadroom();
            parallel.run(batch.size(), finders.size(), fillShare);
            requireWithinLimit();
        }
    }

    /** Returns sums that are whole for a range of the members. Threads may take different ranges at once, each once. */
    PushSums total(int from, int to) {
        PushSums total = finders.get(0).sums;
        for (int share = 1; share < finders.size(); share++) total.addAll(finders.get(share).sums, from, to);
        return total;
    }

    private int listPushers() {
        if (pushers.length < members.count()) pushers = new int[Room.around(members.count())];

        if (!store.hasSensors()) {
            for (int member = 0, all = members.count(); member < all; member++) pushers[member] = member;
            return members.count();
        }
        int count = 0;
        for (int member = 0; member < members.count(); member++) {
            if (!store.isSensor(members.id(member))) pushers[count++] = member;
        }

        return count;
    }

    private void clearShare(int share, int from, int to) {
        finders.get(share).clear();
    }

    private void fillShare(int share, int from, int to) {
        finders.get(share).addPushes(batch.keys(), from, to);
    }

    private void requireWithinLimit() {
        long overlaps = 0;
        for (int share = 0; share < finders.size(); share++) overlaps += finders.get(share).overlaps;
        int limit = space.settings().neighbourLimit(store.size());
        if (overlaps <= limit) return;
        throw new IllegalStateException("more than " + limit + " pairs of the crowd overlap, 16 times maxContacts."
                + " Spawn its members over time or with placeNear, or raise maxContacts");
    }
}
