package dev.graze.engine.query;

import dev.graze.api.Collider;
import dev.graze.api.internal.FilterArray;
import dev.graze.engine.store.Store;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A query's settings, and so which colliders it may find. */
final class Selection<T extends @Nullable Object> {
    static final int NO_GROUP = -1;

    long mask = FilterArray.DEFAULT_MASK;

    @Nullable
    Predicate<? super Collider<T>> filter;

    @Nullable
    Collider<T> ignored;

    boolean findsSensors = true;
    boolean hitsSensors;
    boolean touchesSolids;
    boolean touchesSensors;

    /** The group of a collider that is being cast, or {@link #NO_GROUP}. */
    int ownGroup = NO_GROUP;

    private final Store<T> store;
    private boolean isInCallback;

    Selection(Store<T> store, boolean touchingCounts) {
        this.store = store;
        touchesSolids = touchingCounts;
    }

    /** The cheap tests, which come before the geometry. */
    boolean admits(int id, boolean sensors) {
        return store.filters().isOn(id, mask)
                && (sensors || !store.hasSensors() || !store.isSensor(id))
                && (ignored == null || !isIgnored(id, ignored))
                && (ownGroup == NO_GROUP || ownGroup != store.groups().of(id));
    }

    /** Ignoring a parent ignores its children too: their group is its id. */
    private boolean isIgnored(int id, Collider<T> collider) {
        return (collider.id() == id || collider.id() == store.groups().of(id)) && !collider.isRemoved();
    }

    /** The game's test, which comes after the geometry. */
    boolean passesFilter(int id) {
        Predicate<? super Collider<T>> test = filter;
        if (test == null) return true;
        enterCallback();
        try {
            return test.test(store.handle(id));
        } finally {
            leaveCallback();
        }
    }

    /** Forbids changes to the world and to this query while the game's code runs, until {@link #leaveCallback}. */
    void enterCallback() {
        store.guard().hold();
        isInCallback = true;
    }

    void leaveCallback() {
        isInCallback = false;
        store.guard().release();
    }

    boolean countsTouching(int id) {
        return (store.hasSensors() && store.isSensor(id)) ? touchesSensors : touchesSolids;
    }

    void requireIdle() {
        if (isInCallback) {
            throw new IllegalStateException("a filter or a visitor must not use its own query: give it another");
        }
    }
}
