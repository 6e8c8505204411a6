package dev.graze.engine.contact;

import dev.graze.engine.search.Space;
import dev.graze.engine.store.Store;
import dev.graze.grid.internal.Crew;
import dev.graze.spi.Broadphase;
import java.util.function.Predicate;
import org.eclipse.collections.api.list.primitive.IntList;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pairs whose bounds touch, sorted and each once, in whichever of three ways is cheapest:
 *
 * <ul>
 *   <li><em>Plain</em>: search among all movers.
 *   <li><em>Kept</em>: search once among the movers' {@link Areas}, and in the following steps only sift those pairs.
 *   <li><em>Carried</em>: as kept, but so few are awake that the sleepers' pairs are taken from the last frame.
 * </ul>
 *
 * <p>In the last two, loose colliders are looked up in the grid of the areas, and searched among themselves.
 */
final class Broad {
    private static final int MOST_KEPT_PER_MOVER = 32;
    /** Looking a collider up costs as much as sifting this many pairs of boxes, or testing this many of shapes. */
    private static final int BOX_PAIRS_PER_LOOK_UP = 64;

    private static final int SHAPE_PAIRS_PER_LOOK_UP = 4;
    /** Picking out the pairs with an awake collider pays while the movers are this many times more than those. */
    private static final int MOVERS_PER_AWAKE = 8;

    private final Space<?> space;
    private final Store<?> store;
    private final Crew crew;
    private final @Nullable CustomSearch custom;
    private final Candidates candidates;
    private final Search search;
    private final Areas areas;
    private final Schedule schedule = new Schedule();
    private final PairSorter sorter;
    private final Sieve sieve;
    private final Sieve keptSieve;
    private final Crowding crowding;
    /** What the search among all movers has found. */
    private final Pairs found = new Pairs();

    private final Pairs extra = new Pairs();
    private final Predicate<Pairs> thin = this::thin;
    private @Nullable Search looseSearch;
    private int[] looseMovers = {};
    private boolean isKeeping;
    private boolean mayHoldStrangers;
    /** Whether the last detection sifted the kept pairs. */
    private boolean hasSifted;

    private long lookUpWork;
    private Frame<?> now;

    Broad(Space<?> space, Crew crew, @Nullable Broadphase broadphase, Crowding crowding, Frame<?> frame) {
        this.space = space;
        this.crew = crew;
        this.crowding = crowding;
        store = space.store();
        now = frame;
        candidates = new Candidates(store);
        search = new Search(space, crew, candidates);
        custom = broadphase == null ? null : new CustomSearch(store, broadphase, search, candidates);
        areas = new Areas(store, crew);
        sorter = new PairSorter(crew);
        sieve = new Sieve(store.changes(), crew);
        keptSieve = new Sieve(store.changes(), crew);
    }

    /** Records the bounds in a frame and fills its list. The last frame's contacts are used only if they are sound. */
    void find(Awake awake, Frame<?> frame, Frame<?> last, boolean isLastSound) {
        now = frame;
        if (isKeeping) areas.reserve();
        awake.record(frame, isKeeping ? areas : null);
        if (isKeeping) loosen(awake);
        store.changes().clearUnsettled();
        if (!isKeeping && custom == null && wantsAreas(last)) keep(last);
        try {
            if (!isKeeping || !findWithKept(last, isLastSound)) findPlainly();
        } finally {
            candidates.close();
            store.changes().listUnsettled(isKeeping);
        }
    }

    private boolean wantsAreas(Frame<?> last) {
        return schedule.wantsAreas(
                store.movers(),
                now,
                last,
                search.searchesStaticsFor(store.movers().count()));
    }

    private void loosen(Awake awake) {
        IntList unsettled = store.changes().unsettled();
        mayHoldStrangers |= unsettled.notEmpty();
        for (int i = 0; i < unsettled.size(); i++) {
            if (store.isEnabled(unsettled.get(i))) areas.loosen(unsettled.get(i));
        }
        int movers = store.movers().count();
        isKeeping = !Schedule.areTooMany(areas.looseCount() + awake.leaverCount(), movers)
                && schedule.goesOn(areas.looseCount() + awake.leaverCount(), lookUpWork);
        if (isKeeping) {
            for (int i = 0; i < awake.leaverCount(); i++) areas.loosen(awake.leaver(i));
        } else {
            schedule.finish();
        }
    }

    private void keep(Frame<?> last) {
        int movers = store.movers().count();
        areas.draw(now, last, schedule.stepsAhead(), schedule.stepsAround());
        if (!Schedule.areTooMany(areas.looseCount(), movers)) {
            candidates.start(found, Crowding.roomFor((long) MOST_KEPT_PER_MOVER * movers), Candidates::giveUp);
            search.findPairs(areas.edges(), areas.settled(), areas.settledCount(), now);
            if (candidates.isOpen()) {
                sort(found);
                schedule.start(
                        movers,
                        areas.looseCount(),
                        found.size(),
                        last.pairs().size(),
                        search.searchesStaticsFor(movers));
                mayHoldStrangers = false;
                hasSifted = false;
                lookUpWork = 0;
                isKeeping = true;
                return;
            }
        }
        schedule.fail();
    }

    private void findPlainly() {
        candidates.start(found, crowding.room(), thin);
        if (custom != null) {
            custom.findPairs(now);
        } else {
            search.findPairs(now.edges(), store.movers().ids(), store.movers().count(), now);
        }
        if (!candidates.isOpen()) throw crowding.refusal(found);
        sort(found);
        sieve.sift(found, now, now.pairs());
    }

    /** Returns false if the lookups turn out to cost more than a plain search. */
    private boolean findWithKept(Frame<?> last, boolean isLastSound) {
        int pairsPerLookUp = store.placements().arePlainBoxes() ? BOX_PAIRS_PER_LOOK_UP : SHAPE_PAIRS_PER_LOOK_UP;
        boolean carries = isLastSound && (long) store.changes().awakeCount() * pairsPerLookUp < found.size();
        candidates.start(extra, crowding.room(), thin);
        search.startLookUps();
        boolean isCheap = lookUpLoose();
        lookUpWork = search.finishLookUps();
        if (isCheap && carries && !lookUpAwake(last)) carries = false;
        if (!isCheap) {
            isKeeping = false;
            schedule.fail();
            return false;
        }
        searchAmongLoose();
        if (!candidates.isOpen()) throw crowding.refusal(extra);
        sieve.sift(extra, now, extra);
        extra.dropStrangers(store);
        sort(extra);
        if (carries) {
            now.pairs().copySleepers(last.pairs(), store.changes());
        } else {
            siftKept();
        }
        hasSifted = !carries;
        now.pairs().merge(extra);
        return true;
    }

    private void siftKept() {
        if (hasSifted && store.changes().awakeCount() < store.movers().count() / MOVERS_PER_AWAKE) {
            keptSieve.siftAgain(now, now.pairs());
        } else {
            keptSieve.sift(found, now, now.pairs());
        }
        if (mayHoldStrangers) now.pairs().dropStrangers(store);
    }

    private boolean lookUpLoose() {
        for (int i = 0; i < areas.looseCount(); i++) {
            int id = areas.loose(i);
            if (store.isEnabled(id) && !search.lookUp(now.edges(), id)) return false;
        }
        return true;
    }

    /** The pair filter is asked in each step, so what it has refused is a candidate again. */
    private boolean lookUpAwake(Frame<?> last) {
        boolean isCheap = true;
        search.startLookUps();
        for (int i = 0; i < store.changes().awakeCount() && isCheap; i++) {
            int id = store.changes().awake(i);
            if (!store.isEnabled(id) || areas.isLoose(id)) continue;
            isCheap = search.lookUp(now.edges(), id);
            if (!store.isStatic(id)) search.findStatics(now.edges(), id);
        }
        search.finishLookUps();
        Pairs vetoed = last.vetoed();
        for (int i = 0; i < vetoed.size(); i++) candidates.accept(Pairs.low(vetoed.get(i)), Pairs.high(vetoed.get(i)));
        return isCheap;
    }

    private void searchAmongLoose() {
        if (looseSearch == null) looseSearch = new Search(space, crew, candidates);
        int room = Math.max(areas.looseCount(), store.movers().count() / 16);
        if (looseMovers.length < room) {
            looseMovers = new int[2 * room];
            looseSearch.reserve(looseMovers.length);
        }
        // The loose come in bursts, so what they need has rare peaks long after the warm-up.
        extra.reserve(looseMovers.length + found.capacity() / 8);
        int count = 0;
        for (int i = 0; i < areas.looseCount(); i++) {
            if (store.isEnabledMover(areas.loose(i))) looseMovers[count++] = areas.loose(i);
        }
        if (count > 0) looseSearch.findPairs(now.edges(), looseMovers, count, now);
    }

    /** Narrows a list that has grown large, so that a pile-up is refused before it fills the heap. */
    private boolean thin(Pairs pairs) {
        sieve.sift(pairs, now, pairs);
        pairs.dropStrangers(store);
        sort(pairs);
        return crowding.admits(pairs, now, null);
    }

    private void sort(Pairs pairs) {
        pairs.keepHeadroom();
        sorter.sort(pairs, store.idLimit());
    }
}
