package dev.graze.engine.contact;

import dev.graze.engine.search.Indexes;
import dev.graze.engine.store.Changes;
import dev.graze.engine.store.Store;
import org.eclipse.collections.api.list.primitive.IntList;

/**
 * Decides which ids the steps may stop looking at. An id sleeps only after two steps without a change, when both frames
 * hold its bounds.
 *
 * <p>Statics sleep at once. Movers <em>rest</em> only when most of them can, because every awake mover must then search
 * the index of the resting, which costs about twice its place in the sorted grid.
 */
final class Sleep {
    private static final int STEPS_PER_REVIEW = 16;
    private static final int FEWEST_MOVERS = 32;

    /** Movers rest if at most one in 4 is busy, and all wake if more than one in 2 is. */
    private static final int REST_SHARE = 4;

    private static final int WAKE_SHARE = 2;

    /** The awake list is sorted only if it is at least this share of all ids, which bounds the cost. */
    private static final int SORT_SHARE = 16;

    private final Store<?> store;
    private final Changes changes;
    private final Indexes indexes;
    private int stepsSinceReview;

    Sleep(Store<?> store, Indexes indexes) {
        this.store = store;
        this.indexes = indexes;
        changes = store.changes();
    }

    /** Runs after each detection, given the awake ids that are not enabled movers. */
    void afterDetection(IntList bystanders) {
        int awakeMovers = changes.awakeCount() - bystanders.size();
        boolean anySleeps = false;
        for (int i = 0; i < bystanders.size(); i++) {
            int id = bystanders.get(i);
            if (changes.isRecent(id)) {
                changes.forget(id);
            } else {
                changes.sleep(id);
                anySleeps = true;
            }
        }
        if (anySleeps) changes.dropSleepers();
        if (++stepsSinceReview == STEPS_PER_REVIEW) review(awakeMovers);
    }

    private void review(int awakeMovers) {
        stepsSinceReview = 0;
        int movers = store.enabledMovers();
        int busy = 0;
        for (int i = 0; i < changes.awakeCount(); i++) {
            int id = changes.awake(i);
            if (store.isEnabledMover(id) && changes.isRecent(id)) busy++;
        }
        watchMovers(movers >= FEWEST_MOVERS && busy <= movers / REST_SHARE);
        if (busy > movers / WAKE_SHARE && awakeMovers < movers) wakeAllMovers();
        if (changes.awakeCount() >= store.idLimit() / SORT_SHARE) changes.sortAwake(store.idLimit());
    }

    private void watchMovers(boolean restTheIdle) {
        for (int i = 0; i < changes.awakeCount(); i++) {
            int id = changes.awake(i);
            if (!store.isEnabledMover(id)) continue;
            if (restTheIdle && !changes.isRecent(id)) {
                indexes.settle(id);
                changes.sleep(id);
            }
            changes.forget(id);
        }
        if (restTheIdle) changes.dropSleepers();
    }

    private void wakeAllMovers() {
        for (int id = 0; id < store.idLimit(); id++) {
            if (store.isEnabledMover(id)) changes.wake(id);
        }
    }
}
