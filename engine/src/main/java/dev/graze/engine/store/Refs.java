package dev.graze.engine.store;

import dev.graze.api.Collider;
import org.jspecify.annotations.Nullable;

/**
 * Names a collider by a number, for those who remember one and are not told of its removal. Unlike a handle, a ref
 * keeps no data alive; unlike an id, it does not come to mean another collider. It has the handle's serial in its high
 * half and the id in its low one. Serials differ between timelines, so refs are only ever compared, never hashed.
 *
 * @param <T> the game's data on each collider
 */
public final class Refs<T extends @Nullable Object> {
    /** The ref of no collider. */
    public static final long NONE = -1;

    private final Store<T> store;

    /** Makes the refs of a store. */
    public Refs(Store<T> store) {
        this.store = store;
    }

    /** Returns the ref of the collider that has an id. */
    public long of(int id) {
        ColliderHandle<T> holder = store.holder(id);
        return holder == null ? NONE : (long) holder.serial() << Integer.SIZE | id;
    }

    /** Returns the id of a ref's collider, or -1 if there is none or it is removed. */
    public int id(long ref) {
        int id = (int) ref;
        return store.isLive(id) && of(id) == ref ? id : -1;
    }

    /** Like {@link #id}, and also -1 while the collider is disabled. */
    public int enabledId(long ref) {
        int id = id(ref);
        return id >= 0 && store.isEnabled(id) ? id : -1;
    }

    /** Returns a ref's collider, or null if there is none or it is removed. */
    public @Nullable Collider<T> collider(long ref) {
        int id = id(ref);
        return id < 0 ? null : store.handle(id);
    }
}
