package dev.graze.engine.contact;

import dev.graze.api.Contact;
import dev.graze.api.YAxis;
import dev.graze.engine.state.Hash;
import dev.graze.engine.store.Store;
import dev.graze.engine.tile.TileLayers;
import dev.graze.internal.IdSet;
import dev.graze.internal.PairList;
import dev.graze.narrow.internal.Box;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one step found: its contacts, and the colliders as they were at that moment. A world has two frames and fills
 * them in turns, so a step that throws leaves the last one whole.
 *
 * @param <T> the game's data on each collider
 */
public final class Frame<T extends @Nullable Object> {
    private final Store<T> store;
    private final PairList pairs = new PairList();
    private final PairList vetoed = new PairList();
    private final Poses poses = new Poses();
    private final PendingTileContacts pendingTileContacts;
    private final Manifolds manifolds = new Manifolds();
    private final FormerSettings<T> formerSettings = new FormerSettings<>();
    private final ContactGeometry geometryForLists;
    private final ContactGeometry geometryForListeners;
    private final ContactLists<T> lists;
    private final IdSet involved = new IdSet();
    private boolean knowsInvolved;

    /** Makes a frame without contacts. A world's frames share their finders, whose buffers can grow large. */
    public Frame(Store<T> store, TileLayers layers, YAxis axis, LazyFinder forLists, LazyFinder forListeners) {
        this.store = store;
        geometryForLists = new ContactGeometry(
                poses, manifolds, axis, () -> new GeometrySolver(poses, layers, axis, forLists.get()), true);
        geometryForListeners = new ContactGeometry(
                poses, manifolds, axis, () -> new GeometrySolver(poses, layers, axis, forListeners.get()), false);
        pendingTileContacts = new PendingTileContacts(this);
        lists = new ContactLists<>(this);
    }

    /** Returns the contacts, in the order of events. */
    public PairList pairs() {
        return pairs;
    }

    /** Returns the pairs that touch but that the pair filter refused. */
    public PairList vetoed() {
        return vetoed;
    }

    /** Returns the colliders as they were. */
    public Poses poses() {
        return poses;
    }

    /** Returns the geometry that is stored. */
    public Manifolds manifolds() {
        return manifolds;
    }

    /** Returns the data and the layers that the game has replaced since. */
    public FormerSettings<T> formerSettings() {
        return formerSettings;
    }

    /** Returns the id that is {@code a()} in a pair's default order: the one that is not static, or else the lower. */
    public int a(long key) {
        return store.isStatic(PairList.low(key)) ? PairList.high(key) : PairList.low(key);
    }

    /** Returns the other id than {@link #a}. */
    public int b(long key) {
        return PairList.low(key) ^ PairList.high(key) ^ a(key);
    }

    /** Returns the layers that a collider with a contact had. */
    public long layers(int id) {
        return formerSettings.has(id)
                ? formerSettings.layers(id)
                : store.filters().layers(id);
    }

    /** Returns the data that a collider with a contact had. */
    public T data(int id) {
        return formerSettings.has(id)
                ? formerSettings.data(id)
                : store.handle(id).data();
    }

    /** Keeps a collider's data and layers, before the game replaces one of them. */
    public void keepSettings(int id) {
        if (involves(id)) formerSettings.keep(id, data(id), layers(id), store.capacity());
    }

    /** Works out the geometry that depends on a layer's tiles in an area of its own coordinates, or on all. */
    public void keepTileGeometry(int layer, @Nullable Box area) {
        pendingTileContacts.workOut(layer, area);
    }

    /** Returns whether an id has a contact. */
    public boolean involves(int id) {
        return involved().contains(id);
    }

    /** Returns all contacts, in their default order. */
    public List<Contact<T>> contacts() {
        return lists.all();
    }

    /** Returns the contacts of an id, with it as {@code a()}. */
    public List<Contact<T>> contactsOf(int id) {
        return lists.of(id);
    }

    /** Returns a hash with the contacts in it, and whether each will end for a collider's interruption. */
    public long hash(long start) {
        long hash = start;
        for (int i = 0; i < pairs.size(); i++) {
            long key = pairs.get(i);
            hash = Hash.add(Hash.add(hash, key), store.isPairInterrupted(key));
        }
        return hash;
    }

    /** Drops the contacts. The poses stay, and are still right for every collider that has not changed since. */
    public void reset() {
        lists.reset();
        pendingTileContacts.reset();
        geometryForLists.reset();
        geometryForListeners.reset();
        formerSettings.clear();
        pairs.clear();
        vetoed.clear();
        knowsInvolved = false;
    }

    /** Makes room for all colliders. */
    public void reserve() {
        poses.reserve(store.capacity(), store.placements().hasKindsBeyondBounds());
        involved.reserve(store.capacity());
    }

    /** Returns the ids that have a contact. It allocates nothing. */
    IdSet involved() {
        if (knowsInvolved) return involved;
        involved.clear();
        for (int i = 0; i < pairs.size(); i++) {
            involved.add(PairList.low(pairs.get(i)));
            involved.add(PairList.high(pairs.get(i)));
        }
        knowsInvolved = true;
        return involved;
    }

    /** Works out and stores the geometry of a complex contact, as each of its colliders sees it. */
    void storeGeometry(int contact) {
        long key = pairs.get(contact);
        geometryForLists.store(contact, a(key), b(key), false);
        geometryForLists.store(contact, a(key), b(key), true);
    }

    /** Many threads may read lists at once, but only the one that steps calls listeners. */
    ContactGeometry geometry(boolean forListeners) {
        return forListeners ? geometryForListeners : geometryForLists;
    }

    Store<T> store() {
        return store;
    }
}
