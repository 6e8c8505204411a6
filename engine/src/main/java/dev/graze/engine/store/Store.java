package dev.graze.engine.store;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.engine.state.Hash;
import dev.graze.engine.state.Pages;
import dev.graze.grid.internal.SortedGrid;
import dev.graze.internal.IdSet;
import dev.graze.internal.PairList;
import java.util.Arrays;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * All colliders of a world, by id. An id is <em>live</em> from {@link #add} to {@link #remove}, and keeps its handle
 * until it is {@link #release released}. {@code flags} has a byte per id. Callers check the arguments.
 *
 * @param <T> the game's data on each collider
 */
public final class Store<T extends @Nullable Object> {
    private static final int MAX_COLLIDERS = SortedGrid.INDEX_LIMIT;
    private static final int LIVE = 1;
    private static final int ENABLED = 2;
    private static final int STATIC = 4;
    private static final int SENSOR = 8;
    private static final int INTERRUPTED = 16;

    private final Population movers = new Population();
    private final Population statics = new Population();
    private final Changes changes = new Changes(statics);
    private final Placements placements = new Placements(changes);
    private final Filters filters = new Filters(changes, movers, statics);
    private final Groups groups = new Groups(changes);
    private final Guard guard = new Guard();
    private final Solidity solidity = new Solidity();

    private final Ids ids = new Ids();
    private final Pages<HandlePages.Page<T>> pages = new Pages<>(Pages.ID_SHIFT, new HandlePages<>(this));

    private final IdSet interrupted = new IdSet();

    /** An array, since reading from a list would check the handle's class and so fetch it from memory. */
    @SuppressWarnings("unchecked")
    private @Nullable ColliderHandle<T>[] handles = (ColliderHandle<T>[]) new ColliderHandle<?>[0];

    private byte[] flags = new byte[0];
    private @Nullable BiPredicate<Collider<T>, Collider<T>> pairFilter;
    private int size;

    private int sensors;
    private long liveIdsVersion;

    /** Returns the sets of colliders that have changed. */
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

    /** Returns the groups that keep colliders from pairing. */
    public Groups groups() {
        return groups;
    }

    /** Returns the guard against changes in the middle of a search. */
    public Guard guard() {
        return guard;
    }

    /** Returns the solid masks, one-way sides and weights. */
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
        if (collider.isRemoved()) throw removed(collider.id());
        guard.requireChangeable();
    }

    /** Returns the exception for a change to a removed collider. */
    public static IllegalStateException removed(int id) {
        return new IllegalStateException("collider " + id + " has been removed and cannot be changed");
    }

    /** Adds an enabled collider under the lowest free id. All memory is taken before anything changes. */
    public <C extends ColliderHandle<T>> C add(
            Shape shape, double x, double y, boolean isStatic, IntFunction<C> newHandle) {
        int id = ids.lowestFree();
        if (id == MAX_COLLIDERS) {
            throw new IllegalStateException("a world holds at most " + MAX_COLLIDERS + " colliders");
        }
        if (id == flags.length) grow(Math.max(16, 2 * id));
        placements.reserveFor(shape);
        C handle = newHandle.apply(id);
        ids.take();

        handles[id] = handle;
        setFlags(id, LIVE | (isStatic ? STATIC : 0) | (flags[id] & INTERRUPTED));
        placements.setPosition(id, x, y);
        placements.setShape(id, shape, 0);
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
        pages.markDirty(id);
        placements.release(id);
        filters.reset(id);
        ids.release(id);
    }

    /** Returns the number of live colliders. */
    public int size() {
        return size;
    }

    /** Returns a number that changes whenever a collider comes or goes. */
    public long liveIdsVersion() {
        return liveIdsVersion;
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
    public Population movers() {
        return movers;
    }

    /** Returns the enabled colliders that are static. */
    public Population statics() {
        return statics;
    }

    /** Returns the handle of an id that is not free. */
    public Collider<T> handle(int id) {
        Collider<T> handle = handles[id];
        if (handle == null) throw new IllegalStateException("collider " + id + " is gone: this result is out of date");
        return handle;
    }

    /** Returns whether an id belongs to a collider that is live, or removed with its ends pending. */
    public boolean isHeld(int id) {
        return id >= 0 && id < handles.length && handles[id] != null;
    }

    /** Returns whether a handle still holds its id. */
    public boolean holdsId(Collider<T> handle) {
        return handles[handle.id()] == handle;
    }

    /** Returns whether an int, which may be out of range, is the id of a collider that has not been removed. */
    public boolean isLive(int id) {
        return id >= 0 && id < flags.length && has(id, LIVE);
    }

    /** Returns whether a collider is live and enabled. */
    public boolean isEnabled(int id) {
        return has(id, ENABLED);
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

    /** Returns whether both are enabled, not both static, in different groups, and their masks agree. */
    public boolean mayPair(int a, int b) {
        return (flags[a] & flags[b] & (ENABLED | STATIC)) == ENABLED
                && filters.agree(a, b)
                && groups.of(a) != groups.of(b);
    }

    /** Returns whether the first of two colliders is {@code a()} in the default order of their contact. */
    public boolean comesFirst(int id, int other) {
        return isStatic(id) == isStatic(other) ? id < other : isStatic(other);
    }

    /** Asks the pair filter, if there is one, about two colliders in either order. */
    public boolean passesPairFilter(int id, int other) {
        BiPredicate<Collider<T>, Collider<T>> filter = pairFilter;
        if (filter == null) return true;
        guard.hold();
        try {
            return comesFirst(id, other)
                    ? filter.test(handle(id), handle(other))
                    : filter.test(handle(other), handle(id));
        } finally {
            guard.release();
        }
    }

    /** Switches a live collider on or off. Switching it off interrupts it. */
    public void setEnabled(int id, boolean enabled) {
        if (enabled == isEnabled(id)) return;
        setFlag(id, ENABLED, enabled);
        placements.restartSweep(id);
        if (!enabled) interrupt(id);
    }

    /** Makes a collider a sensor, or not. */
    public void setSensor(int id, boolean sensor) {
        if (sensor == isSensor(id)) return;
        setFlag(id, SENSOR, sensor);
        changes.wake(id);
    }

    /** Returns whether one of a pair has been removed or disabled since {@link #clearInterruptions}, even briefly. */
    public boolean isPairInterrupted(long key) {
        return ((flags[PairList.low(key)] | flags[PairList.high(key)]) & INTERRUPTED) != 0;
    }

    /** Returns whether a collider has been removed or disabled since {@link #clearInterruptions}, even briefly. */
    public boolean isInterrupted(int id) {
        return has(id, INTERRUPTED);
    }

    /** Makes a collider's contacts end in the next step, as if it had been disabled for a moment. */
    public void interrupt(int id) {
        setFlag(id, INTERRUPTED, true);
    }

    /** Returns whether any collider is interrupted. */
    public boolean hasInterruptions() {
        return !interrupted.isEmpty();
    }

    /** Forgets who was interrupted. */
    public void clearInterruptions() {
        for (int id = interrupted.first(); id != IdSet.END; id = interrupted.next(id)) setFlag(id, INTERRUPTED, false);
        interrupted.clear();
    }

    /** Notes that a handle's data has been set. */
    public void dataChanged(int id) {
        pages.markDirty(id);
    }

    /** Fills a snapshot's part. */
    public void save(SavedStore<T> into) {
        pages.save(into.handles, capacity());
        placements.save(into, capacity());
        filters.save(into.filters);
        solidity.save(into.solidity);
        into.pairFilter = pairFilter;
        into.idLimit = ids.limit();
    }

    /** Goes back to a snapshot's part. The handles come first: one that is evicted keeps the settings that it had. */
    public void restore(SavedStore<T> from) {
        clearInterruptions();
        pages.restore(from.handles, capacity());
        placements.restore(from, capacity());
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
    ColliderHandle<T> holder(int id) {
        return handles[id];
    }

    byte flags(int id) {
        return flags[id];
    }

    /** Gives an id the handle and the flags that a snapshot has for it. */
    void assign(int id, @Nullable ColliderHandle<T> holder, byte savedFlags) {
        ColliderHandle<T> old = handles[id];
        if (old == holder && flags[id] == savedFlags) return;
        if (old != null && (old != holder || (savedFlags & LIVE) == 0)) old.evict();
        handles[id] = holder;
        liveIdsVersion++;
        if (holder == null) {
            ids.release(id);
        } else {
            ids.claim(id);
        }
        setFlags(id, savedFlags);
        changes.reclassify(id);
    }

    private boolean has(int id, int flag) {
        return (flags[id] & flag) != 0;
    }

    private void setFlag(int id, int flag, boolean value) {
        setFlags(id, value ? flags[id] | flag : flags[id] & ~flag);
    }

    /** Sets the flags, and updates the counts, sets and kinds that are derived from them. */
    private void setFlags(int id, int next) {
        int gained = next & ~flags[id];
        int lost = flags[id] & ~next;
        boolean changesPopulation = ((gained | lost) & (ENABLED | STATIC)) != 0;
        if (changesPopulation) flipInPopulation(id);
        flags[id] = (byte) next;
        if (changesPopulation) flipInPopulation(id);
        size += Integer.signum(gained & LIVE) - Integer.signum(lost & LIVE);
        if (((gained | lost) & LIVE) != 0) liveIdsVersion++;
        sensors += Integer.signum(gained & SENSOR) - Integer.signum(lost & SENSOR);

        if (((gained | lost) & SENSOR) != 0) placements.markAs(id, ShapeKind.SENSOR, isSensor(id));
        if ((gained & INTERRUPTED) != 0) interrupted.add(id);
        pages.markDirty(id);
    }

    private void flipInPopulation(int id) {
        if (!isEnabled(id)) return;
        (isStatic(id) ? statics : movers).flip(id, filters.layers(id));
        changes.reclassify(id);
    }

    /**
     * The length of the flags is the capacity, so they grow last: running out of memory before that changes nothing.
     */
    private void grow(int capacity) {
        changes.reserve(capacity);
        interrupted.reserve(capacity);
        movers.reserve(capacity);
        statics.reserve(capacity);
        placements.reserve(capacity);
        filters.reserve(capacity);
        handles = Arrays.copyOf(handles, capacity);
        flags = Arrays.copyOf(flags, capacity);
    }
}
