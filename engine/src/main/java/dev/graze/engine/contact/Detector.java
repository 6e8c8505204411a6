package dev.graze.engine.contact;

import dev.graze.api.Collider;
import dev.graze.engine.search.Indexes;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Settings;
import dev.graze.engine.store.Store;
import dev.graze.grid.GridIndex;
import dev.graze.spi.Broadphase;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The first half of a step: from positions to a frame of contacts. It fills the older of its two frames and swaps them
 * last, so a detection that throws changes nothing.
 *
 * @param <T> the game's data on each collider
 */
public final class Detector<T extends @Nullable Object> {
    private final Store<T> store;
    private final Awake awake;
    private final Candidates<T> candidates;
    private final MoverPairs moverPairs;
    private final Indexes indexes;
    private final StaticPairs staticPairs;
    private final RestingPairs restingPairs;
    private final Sleep sleep;
    private long staticsVersion;
    private Frame<T> current;
    private Frame<T> previous;

    /** Makes the detector of a store, with a game's own broadphase or else the grid. */
    public Detector(Space<T> space, @Nullable Broadphase broadphase) {
        Settings settings = space.settings();
        store = space.store();
        indexes = space.indexes();
        awake = new Awake(store);
        current = new Frame<>(store, settings.yAxis());
        previous = new Frame<>(store, settings.yAxis());
        candidates = new Candidates<>(space, previous, broadphase != null);
        moverPairs = new MoverPairs(store, settings, broadphase, candidates);

        staticPairs = new StaticPairs(candidates, previous);
        restingPairs = new RestingPairs(store, indexes, candidates);
        sleep = new Sleep(store, indexes);
    }

    /** Returns the newest frame. */
    public Frame<T> current() {
        return current;
    }

    /** Returns the frame before, which is valid until the next detection starts. */
    public Frame<T> previous() {
        return previous;
    }

    /** Finds the contacts as the colliders are now. */
    public void detect() {
        Frame<T> next = previous;
        next.reset();
        awake.gather(next);
        candidates.start(next);
        try {
            moverPairs.find(awake, next);
            findStaticPairs(next);
            restingPairs.find(awake, next, current);
            candidates.finish();
        } finally {
            candidates.close();
        }
        BiPredicate<Collider<T>, Collider<T>> filter = store.pairFilter();
        if (filter != null) applyFilter(next, filter);
        previous = current;
        current = next;
        awake.restartSweeps();
        sleep.afterDetection(awake.bystanders());
    }

    private void findStaticPairs(Frame<T> next) {
        GridIndex statics = indexes.statics();
        if (statics.size() == 0) {
            staticPairs.invalidate();
        } else if (staticsVersion != indexes.staticsVersion()) {
            staticPairs.findAfresh(awake, statics, next);
        } else {
            staticPairs.find(awake, statics, next, current);
        }
        staticsVersion = indexes.staticsVersion();
    }

    private void applyFilter(Frame<T> frame, BiPredicate<Collider<T>, Collider<T>> filter) {
        Pairs pairs = frame.pairs();
        int kept = 0;
        for (int i = 0; i < pairs.size(); i++) {
            long key = pairs.get(i);
            Collider<T> low = store.handle(Pairs.low(key));
            Collider<T> high = store.handle(Pairs.high(key));
            if (frame.isHighMover(key) ? filter.test(high, low) : filter.test(low, high)) {
                frame.manifolds().move(i, kept);
                pairs.set(kept++, key);
            } else {
                frame.vetoed().add(key);
            }
        }
        pairs.setSize(kept);
        frame.vetoed().keepHeadroom();
    }
}
