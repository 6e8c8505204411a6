package dev.graze.engine.store;

import dev.graze.api.Collider;
import org.jspecify.annotations.Nullable;

/**
 * A handle as the store sees it: it holds the game's data and, once removed, the collider's last settings.
 *
 * @param <T> the game's data on each collider
 */
public interface ColliderHandle<T extends @Nullable Object> extends Collider<T> {
    /** Returns a number that tells it from the others that have had its id. It repeats after 2^32 colliders. */
    int serial();

    /** Returns the last settings of a removed collider, or null. */
    @Nullable
    RemovedState<T> removedState();

    /** Becomes removed, with no events, because a restore takes its id away. */
    void evict();

    /** Takes back what a snapshot has saved. */
    void reinstate(T data, @Nullable RemovedState<T> removedState);
}
