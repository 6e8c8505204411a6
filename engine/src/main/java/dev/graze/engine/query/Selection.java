package dev.graze.engine.query;

import dev.graze.api.Collider;
import dev.graze.engine.store.Store;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A query's settings, and so which colliders it may find. */
final class Selection<T extends @Nullable Object> {
    long mask = -1;

    @Nullable
    Predicate<? super Collider<T>> filter;

    @Nullable
    Collider<T> ignored;

    boolean findsSensors = true;
    boolean hitsSensors;
    boolean touchesSolids;
    boolean touchesSensors;

    private final Store<T> store;
    private boolean filtering;

    Selection(Store<T> store, boolean touchingCounts) {
        this.store = store;
        touchesSolids = touchingCounts;
    }

    /** The cheap tests, which come before the geometry. */
    boolean admits(int id, boolean sensors) {
        return store.filters().isOn(id, mask)
                && (sensors || !store.hasSensors() || !store.isSensor(id))
                && (ignored == null || !isIgnored(id, ignored));
    }

    /** A parent's group has its children. */
    private boolean isIgnored(int id, Collider<T> collider) {
        return (collider.id() == id || collider.id() == store.groups().of(id)) && !collider.isRemoved();
    }

    /** The game's test, which comes after it. */
    boolean passesFilter(int id) {
        Predicate<? super Collider<T>> test = filter;
        if (test == null) return true;
        store.guard().hold();
        filtering = true;
        try {
            return test.test(store.handle(id));
        } finally {
            filtering = false;
            store.guard().release();
        }
    }

    boolean countsTouching(int id) {
        return (store.hasSensors() && store.isSensor(id)) ? touchesSensors : touchesSolids;
    }

    void requireIdle() {
        if (filtering) throw new IllegalStateException("a filter must not use its own query: give it another");
    }
}
