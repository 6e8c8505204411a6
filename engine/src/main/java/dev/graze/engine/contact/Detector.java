package dev.graze.engine.contact;

import dev.graze.api.Collider;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Store;
import dev.graze.grid.internal.Crew;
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
    private final Crowding crowding;
    private final Broad broad;
    private final Sleep sleep;
    private final boolean hasOwnBroadphase;
    private Frame<T> current;
    private Frame<T> spare;
    /** Whether the newest frame is right about all that sleep. One that comes from a snapshot may not be. */
    private boolean isSound = true;

    /** Makes the detector of a store, with a game's own broadphase or else the grid. */
    public Detector(Space<T> space, @Nullable Broadphase broadphase, Crew crew) {
        store = space.store();
        hasOwnBroadphase = broadphase != null;
        current = new Frame<>(store, space.settings().yAxis());
        spare = new Frame<>(store, space.settings().yAxis());
        awake = new Awake(spare, crew);
        crowding = new Crowding(space, new Narrowing(space, crew, spare));
        broad = new Broad(space, crew, broadphase, crowding, spare);
        sleep = new Sleep(store);
    }

    /** Returns the newest frame. It stays valid through the next detection. */
    public Frame<T> current() {
        return current;
    }

    /** Finds the contacts as the colliders are now. If nothing can have changed, the newest frame stays the newest. */
    public void detect() {
        BiPredicate<Collider<T>, Collider<T>> filter = store.pairFilter();
        boolean isAtRest = isSound && store.changes().awakeCount() == 0 && !hasOwnBroadphase;
        if (isAtRest && filter == null && current.vetoed().size() == 0) return;
        Frame<T> next = spare;
        next.reset();
        current.reserve();
        broad.find(awake, next, current, isSound);
        if (!crowding.admits(next.pairs(), next, isSound ? current : null)) throw crowding.refusal(next.pairs());
        if (filter != null) applyFilter(next, filter);
        spare = current;
        current = next;
        isSound = true;
        awake.restartSweeps();
        sleep.afterDetection(awake.bystanders());
    }

    /** Makes some saved contacts the newest. */
    public void restore(SavedContacts saved) {
        saved.restore(current);
        isSound = false;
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
