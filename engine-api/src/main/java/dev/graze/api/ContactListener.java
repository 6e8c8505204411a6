package dev.graze.api;

import dev.graze.api.internal.Require;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Hears contacts during {@link World#step()}, on the caller's thread. For each contact it hears one begin, any number
 * of stays, and exactly one end.
 *
 * <p>A listener may add, remove, change, move and query, but not step, snapshot or restore. A collider that it removes
 * or disables gets no further begin or stay. The {@link Contact} is valid only during the call: {@link Contact#copy()
 * copy} it to keep it. This interface gains only default methods.
 *
 * @param <T> the game's data on each collider
 */
public interface ContactListener<T extends @Nullable Object> {
    /** Hears of a contact that is new to this listener. */
    default void begin(Contact<T> contact) {}

    /** Hears of a contact that goes on, once in each step after its begin. */
    default void stay(Contact<T> contact) {}

    /**
     * Hears that two colliders have parted, or that one was removed, disabled or refiltered. The contact repeats the
     * last one that this listener heard for the pair.
     */
    default void end(Contact<T> contact) {}

    /** Returns a listener that hears only begins. */
    static <T extends @Nullable Object> ContactListener<T> onBegin(Consumer<? super Contact<T>> action) {
        Require.present("action", action);
        return new ContactListener<T>() {
            @Override
            public void begin(Contact<T> contact) {
                action.accept(contact);
            }
        };
    }

    /** Returns a listener that hears only stays. */
    static <T extends @Nullable Object> ContactListener<T> onStay(Consumer<? super Contact<T>> action) {
        Require.present("action", action);
        return new ContactListener<T>() {
            @Override
            public void stay(Contact<T> contact) {
                action.accept(contact);
            }
        };
    }

    /** Returns a listener that hears only ends. */
    static <T extends @Nullable Object> ContactListener<T> onEnd(Consumer<? super Contact<T>> action) {
        Require.present("action", action);
        return new ContactListener<T>() {
            @Override
            public void end(Contact<T> contact) {
                action.accept(contact);
            }
        };
    }
}
