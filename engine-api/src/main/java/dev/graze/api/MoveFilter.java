package dev.graze.api;

import org.jspecify.annotations.Nullable;

/**
 * Chooses the response to each collider that pairs with a mover. This interface gains only default methods.
 *
 * @param <T> the game's data on each collider
 */
@FunctionalInterface
public interface MoveFilter<T extends @Nullable Object> {
    /**
     * Returns the response, not null. It may be asked about a collider that is merely near, and more than once, so
     * react to the move's hits instead. It may query, but not change or move anything.
     */
    Response response(Collider<T> mover, Collider<T> other);
}
