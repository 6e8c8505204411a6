package dev.graze.engine.store;

import dev.graze.api.Collider;
import dev.graze.engine.state.BodyInput;
import dev.graze.engine.state.BodyOutput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Names a collider by a number, for those who remember one and are not told of its removal. Unlike a handle, a ref
 * keeps no data alive; unlike an id, it does not come to mean another collider. It has the handle's serial in its high
 * half and the id in its low one. Steps that are replayed after a restore hand out other serials, so refs are compared
 * but never hashed.
 *
 * @param <T> the game's data on each collider
 */
public final class Refs<T extends @Nullable Object> {
    /** The ref of no collider. */
    public static final long NONE = -1;

    /** The ref of a collider that was removed before its world was saved. Its id is -1, like that of {@link #NONE}. */
    private static final long GONE = 0xFFFF_FFFFL;

    private static final int STORED_NONE = -1;
    private static final int STORED_GONE = -2;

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

    /** Writes a ref as its collider's id. */
    public void write(long ref, BodyOutput out) throws IOException {
        out.putInt(ref == NONE ? STORED_NONE : id(ref) < 0 ? STORED_GONE : id(ref));
    }

    /** Reads a ref. */
    public long read(BodyInput in) throws IOException {
        int id = in.getInt();
        BodyInput.require(id == STORED_NONE || id == STORED_GONE || store.isLive(id), "a walker's reference");
        return id == STORED_NONE ? NONE : id == STORED_GONE ? GONE : of(id);
    }
}
