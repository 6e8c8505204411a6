package dev.graze.engine.contact;

import dev.graze.engine.store.Changes;
import dev.graze.engine.store.Store;
import org.eclipse.collections.api.list.primitive.IntList;

/**
 * Decides which ids the steps may stop looking at. An id sleeps only after two steps without a change, when both frames
 * hold its bounds. Movers are reviewed only now and then, so that marking a busy one stays one comparison.
 */
final class Sleep {
    private static final int STEPS_PER_REVIEW = 16;
    /** The awake list is sorted only if it is at least this share of all ids, which bounds the cost. */
    private static final int SORT_SHARE = 16;

    private final Store<?> store;
    private final Changes changes;
    private int stepsSinceReview;

    Sleep(Store<?> store) {
        this.store = store;
        changes = store.changes();
    }

    /** Runs after each detection, given the awake ids that are not enabled movers. */
    void afterDetection(IntList bystanders) {
        boolean anySleeps = false;
        if (++stepsSinceReview < STEPS_PER_REVIEW) {
            for (int i = 0; i < bystanders.size(); i++) anySleeps |= changes.sleepIfIdle(bystanders.get(i));
        } else {
            stepsSinceReview = 0;
            for (int i = 0; i < changes.awakeCount(); i++) anySleeps |= changes.sleepIfIdle(changes.awake(i));
        }
        if (anySleeps) changes.dropSleepers();
        if (stepsSinceReview == 0 && changes.awakeCount() >= store.capacity() / SORT_SHARE) changes.sortAwake();
    }
}
