package dev.graze.internal;

import java.lang.ref.WeakReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A world's reused result that stays valid for an unknown time, and so cannot be emptied when a collider in it is
 * removed. The world then holds it only weakly: a game that still has it can read it, and otherwise it is collected
 * with the collider. That is the only case in which another is made.
 *
 * @param <R> the result
 */
public final class WeakResultCache<R> {
    private final Supplier<R> factory;
    private @Nullable R held;
    private @Nullable WeakReference<R> weak;

    /** Makes no result until one is needed. */
    public WeakResultCache(Supplier<R> factory) {
        this.factory = factory;
    }

    /** Returns the result to fill, and holds it again. */
    public R get() {
        if (held != null) return held;
        R result = weak == null ? null : weak.get();
        if (result == null) {
            result = factory.get();
            weak = new WeakReference<>(result);
        }
        held = result;
        return result;
    }

    /** Holds the result only weakly, until the next {@link #get}. */
    public void weaken() {
        held = null;
    }
}
