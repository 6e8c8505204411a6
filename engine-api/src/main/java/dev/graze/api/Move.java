package dev.graze.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a move ended and what it met. It is reused: valid until that collider's next move or walk, even if it is
 * removed, or if it came from {@link World#testMove} until the next of those; a {@link World#restore} ends both. While
 * it is valid, it keeps the colliders that it hit and their data alive, removed or not.
 *
 * <p>Graze implements this interface, and it may gain methods.
 *
 * @param <T> the game's data on each collider
 */
public interface Move<T extends @Nullable Object> {
    /** Returns x of the position at the end. */
    double x();

    /** Returns y of the position at the end. */
    double y();

    /**
     * Returns what the surfaces made of the requested dx, at full length: unchanged if nothing blocked, 0 after a wall,
     * negated after a bounce off it. A game that moved by {@code vx * dt} sets {@code vx = deflectedDx() / dt}.
     */
    double deflectedDx();

    /** Like {@link #deflectedDx()}, for dy. */
    double deflectedDy();

    /**
     * Returns the hits in path order, ties by id. Each collider hit at one time is listed once, and so is each crossed
     * collider or tile. Merely ending in touch is no hit. The list is unmodifiable.
     */
    List<Hit<T>> hits();

    /** Returns an immutable copy that stays valid. */
    Move<T> copy();
}
