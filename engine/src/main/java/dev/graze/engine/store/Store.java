package dev.graze.engine.store;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.engine.state.Hash;
import dev.graze.engine.state.Pages;
import dev.graze.grid.internal.BoxTable;
import java.util.Arrays;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * All colliders of a world, by id. An id is <em>live</em> from {@link #add} to {@link #remove}, and keeps its handle
 * until it is {@link #release released}. {@code flags} has a byte per id. Callers check the arguments.
 *
 * @param <T> the game's data on each collider
 */
public final class Store<T extends @Nullable Object> {
    private static final int MAX_COLLIDERS = BoxTable.INDEX_LIMIT;
    private static final int LIVE = 1;
    private static final int ENABLED = 2;
    private static final int STATIC = 4;
    private static final int SENSOR = 8;
    private static final int INTERRUPTED = 16;

    private final Changes changes = new Changes();
    private final Placements placements = new Placements(changes);
    private final Filters filters = new Filters(changes);
    private final Guard guard = new Guard();
    private final Solidity solidity = new Solidity();
    private final Movers movers = new Movers();
    private final Ids ids = new Ids();
    private final Pages<TenantPages.Page<T>> pages = new Pages<>(Pages.ID_SHIFT, new TenantPages<>(this));

    private final IntArrayList interrupted = new IntArrayList(0);

    /** An array, since reading from a list would check the handle's class and so fetch it from memory. */
    @SuppressWarnings("unchecked")
    private @Nullable Tenant<T>[] handles = (Tenant<T>[]) new Tenant<?>[0];

    private byte[] flags = new byte[0];
    private @Nullable BiPredicate<Collider<T>, Collider<T>> pairFilter;
    private int size;

    private int sensors;

    /** Returns who has yet to see a change. */
    public Changes changes() {
        return changes;
    }

    /** Returns the positions and shapes. */
    public Placements placements() {
        return placements;
    }

    /** Returns the layers and masks. */
    public Filters filters() {
        return filters;
    }

    /** Returns the guard against changes in the middle of a search. */
    public Guard guard() {
        return guard;
    }

    /** Returns the solid masks and one-way sides. */
    public Solidity solidity() {
        return solidity;
    }

    /** Returns the game's test of pairs, or null. */
    public @Nullable BiPredicate<Collider<T>, Collider<T>> pairFilter() {
        return pairFilter;
    }

    /** Sets the game's test of pairs, or null for none. */
    public void setPairFilter(@Nullable BiPredicate<Collider<T>, Collider<T>> filter) {
        pairFilter = filter;
    }

    /** Throws if one of this world's colliders has been removed, or the world is in the middle of a search. */
    public void requireChangeable(Collider<T> collider) {
        if (collider.isRemoved()) {
            throw new IllegalStateException("collider " + collider.id() + " has been removed and cannot be changed");
        }
        guard.requireChangeable();
    }

    /** Adds an enabled collider under the lowest free id. */
    public <C extends Tenant<T>> C add(Shape shape, double x, double y, boolean isStatic, IntFunction<C> newHandle) {
        if (ids.limit() == MAX_COLLIDERS && ids.isFull()) {
            throw new IllegalStateException("a world holds at most " + MAX_COLLIDERS + " colliders");
        }
        int id = ids.take();
        if (id == flags.length) grow(Math.max(16, 2 * id));

        C handle = newHandle.apply(id);
        handles[id] = handle;
        setFlags(id, LIVE | (isStatic ? STATIC : 0) | (flags[id] & INTERRUPTED));
        changes.added(id, isStatic);
        placements.setShape(id, shape, 0, shape);
        placements.setPosition(id, x, y);
        filters.reset(id);
        solidity.reset(id);
        setEnabled(id, true);
        return handle;
    }

    /** Takes a collider out of the world. Its id is not free yet. */
    public void remove(int id) {
        setEnabled(id, false);
        setSensor(id, false);
        setFlag(id, LIVE, false);
    }

    /** Frees the id of a removed collider. */
    public void release(int id) {
        handles[id] = null;
        pages.touch(id);
        placements.release(id);
        ids.release(id);
    }

    /** Returns the number of live colliders. */
    public int size() {
        return size;
    }

    /** Returns a number above every id that has been in use. */
    public int idLimit() {
        return ids.limit();
    }

    /** Returns the length of the arrays by id, for others to size theirs alike. */
    public int capacity() {
        return flags.length;
    }

    /** Returns the enabled colliders that are not static. */
    public Movers movers() {
        return movers;
    }

    /** Returns the handle of an id that is not free. */
    public Collider<T> handle(int id) {
        Collider<T> handle = handles[id];
        if (handle == null) throw new IllegalStateException("collider " + id + " is gone: this result is out of date");
        return handle;
    }

    /** Returns whether a handle still holds its id. */
    public boolean holdsId(Collider<T> handle) {
        return handles[handle.id()] == handle;
    }

    /** Returns whether any int is the id of a collider that has not been removed. */
    public boolean isLive(int id) {
        return id >= 0 && id < flags.length && has(id, LIVE);
    }

    /** Returns whether a collider is live and enabled. */
    public boolean isEnabled(int id) {
        return has(id, ENABLED);
    }

    /** Returns whether a collider is enabled and not static. */
    public boolean isEnabledMover(int id) {
        return (flags[id] & (ENABLED | STATIC)) == ENABLED;
    }

    /** Returns whether a collider is static. */
    public boolean isStatic(int id) {
        return has(id, STATIC);
    }

    /** Returns whether a collider is a sensor. */
    public boolean isSensor(int id) {
        return has(id, SENSOR);
    }

    /** Returns whether any collider is a sensor. */
    public boolean hasSensors() {
        return sensors > 0;
    }

    /** Returns whether one of two is a sensor. */
    public boolean eitherIsSensor(int a, int b) {
        return ((flags[a] | flags[b]) & SENSOR) != 0;
    }

    /** Returns whether both are enabled, not both static, and their masks agree. */
    public boolean mayPair(int a, int b) {
        return (flags[a] & flags[b] & (ENABLED | STATIC)) == ENABLED && filters.agree(a, b);
    }

    /** Switches a live collider on or off. Switching it off interrupts it. */
    public void setEnabled(int id, boolean enabled) {
        if (enabled == isEnabled(id)) return;
        setFlag(id, ENABLED, enabled);
        placements.restartSweep(id);
        changes.mark(id);
        changes.unsettle(id);
        if (!enabled) setFlag(id, INTERRUPTED, true);
    }

    /** Makes a collider a sensor, or not. */
    public void setSensor(int id, boolean sensor) {
        if (sensor == isSensor(id)) return;
        setFlag(id, SENSOR, sensor);

        changes.mark(id);
    }

    /** Returns whether either has been removed or disabled since {@link #clearInterruptions}, even for a moment. */
    public boolean isInterrupted(int a, int b) {
        return ((flags[a] | flags[b]) & INTERRUPTED) != 0;
    }

    /** Returns whether any collider is interrupted. */
    public boolean hasInterruptions() {
        return interrupted.notEmpty();
    }

    /** Forgets who was interrupted. */
    public void clearInterruptions() {
        for (int i = 0; i < interrupted.size(); i++) setFlag(interrupted.get(i), INTERRUPTED, false);
        interrupted.clear();
    }

    /** Notes that a handle's data has been set. */
    public void dataChanged(int id) {
        pages.touch(id);
    }

    /** Fills a snapshot's part. */
    public void save(SavedStore<T> into) {
        pages.save(into.tenants, capacity());
        placements.save(into);
        filters.save(into.filters);
        solidity.save(into.solidity);
        into.pairFilter = pairFilter;
        into.idLimit = ids.limit();
    }

    /** Goes back to a snapshot's part. The handles come first: one that is evicted keeps the settings that it had. */
    public void restore(SavedStore<T> from) {
        clearInterruptions();
        pages.restore(from.tenants, capacity());
        placements.restore(from);
        filters.restore(from.filters);
        solidity.restore(from.solidity);
        pairFilter = from.pairFilter;
        ids.setLimit(from.idLimit);
    }

    /** Returns the hash of all colliders, and of the ids that removed ones still hold. */
    public long hash() {
        long hash = 0;
        for (int id = 0; id < ids.limit(); id++) {
            if (handles[id] == null) continue;
            hash = Hash.add(hash, (long) id << Byte.SIZE | (flags[id] & ~INTERRUPTED));
            if (!has(id, LIVE)) continue;
            hash = Hash.add(Hash.add(hash, filters.layers(id)), filters.mask(id));
            hash = solidity.hash(placements.hash(hash, id), id);
        }
        return hash;
    }

    @Nullable
    Tenant<T> tenant(int id) {
        return handles[id];
    }

    byte flags(int id) {
        return flags[id];
    }

    /** Gives an id the handle and the flags that a snapshot has for it. */
    void assign(int id, @Nullable Tenant<T> tenant, byte savedFlags) {
        Tenant<T> old = handles[id];
        if (old == tenant && flags[id] == savedFlags) return;
        if (old != null && (old != tenant || (savedFlags & LIVE) == 0)) old.evict();
        handles[id] = tenant;
        if (tenant == null) {
            ids.release(id);
        } else {
            ids.claim(id);
        }
        // Marked as what it was and as what it becomes, so that both indexes look at it.
        changes.mark(id);
        setFlags(id, savedFlags);
        changes.added(id, isStatic(id));
        changes.unsettle(id);
    }

    private boolean has(int id, int flag) {
        return (flags[id] & flag) != 0;
    }

    private void setFlag(int id, int flag, boolean value) {
        setFlags(id, value ? flags[id] | flag : flags[id] & ~flag);
    }

    /** Keeps all that follows from the flags in step with them. */
    private void setFlags(int id, int next) {
        int gained = next & ~flags[id];
        int lost = flags[id] & ~next;
        boolean wasMover = isEnabledMover(id);
        flags[id] = (byte) next;
        size += Integer.signum(gained & LIVE) - Integer.signum(lost & LIVE);
        sensors += Integer.signum(gained & SENSOR) - Integer.signum(lost & SENSOR);
        if (wasMover != isEnabledMover(id)) movers.flip(id);
        if ((gained & INTERRUPTED) != 0) interrupted.add(id);
        pages.touch(id);
    }

    private void grow(int capacity) {
        flags = Arrays.copyOf(flags, capacity);
        handles = Arrays.copyOf(handles, capacity);
        changes.grow(capacity);
        placements.grow(capacity);
        filters.grow(capacity);
        movers.grow(capacity);
    }
}
