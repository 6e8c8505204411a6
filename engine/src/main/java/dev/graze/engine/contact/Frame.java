package dev.graze.engine.contact;

import dev.graze.api.Contact;
import dev.graze.api.YAxis;
import dev.graze.engine.state.Hash;
import dev.graze.engine.store.Store;
import dev.graze.narrow.internal.BoxPairs;
import dev.graze.narrow.internal.Tolerance;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one step detected: its contacts, and the colliders' bounds at that moment, by id. A contact of two plain boxes
 * stores no geometry; it is worked out from the bounds when asked. A world has two frames and fills them in turns.
 *
 * @param <T> the game's data on each collider
 */
public final class Frame<T extends @Nullable Object> {
    private final Store<T> store;
    private final YAxis axis;
    private final Pairs pairs = new Pairs();
    private final Pairs vetoed = new Pairs();
    private final Adjacency adjacency = new Adjacency(pairs);
    private final ContactLists<T> lists = new ContactLists<>(this, adjacency);
    private final Manifolds manifolds = new Manifolds();
    private double[] edges = new double[0];

    Frame(Store<T> store, YAxis axis) {
        this.store = store;
        this.axis = axis;
    }

    /** Returns the contacts, in the order of events. */
    public Pairs pairs() {
        return pairs;
    }

    /** Returns whether the default order of a pair has the higher id as the mover. */
    public boolean isHighMover(long key) {
        return store.isStatic(Pairs.low(key));
    }

    /** Returns whether a swept collider made any contact along its way. */
    public boolean hasImpacts() {
        return manifolds.hasImpacts();
    }

    /** Returns whether a swept collider made a contact along its way. */
    public boolean isImpact(int index) {
        return manifolds.timeOfImpact(index) != Manifolds.NO_IMPACT;
    }

    /** Returns the share of that way before a contact, or 1 for any other. */
    public double timeOfImpact(int index) {
        return isImpact(index) ? manifolds.timeOfImpact(index) : 1;
    }

    /** Returns whether an id has a contact. */
    public boolean involves(int id) {
        return pairs.size() > 0 && adjacency.ordinal(id, store.capacity()) != Adjacency.NONE;
    }

    /** Returns all contacts, in their default order. */
    public List<Contact<T>> contacts() {
        return lists.all();
    }

    /** Returns the contacts of an id, with it as the mover. */
    public List<Contact<T>> contactsOf(int id) {
        return lists.of(adjacency.ordinal(id, store.capacity()));
    }

    /** Returns a hash with the contacts in it, and whether each will end for a collider's interruption. */
    public long hash(long start) {
        long hash = start;
        for (int i = 0; i < pairs.size(); i++) {
            long key = pairs.get(i);
            hash = Hash.add(Hash.add(hash, key), store.isInterrupted(Pairs.low(key), Pairs.high(key)));
        }
        return hash;
    }

    /** Returns the pairs that touch but that the pair filter refused. */
    Pairs vetoed() {
        return vetoed;
    }

    Manifolds manifolds() {
        return manifolds;
    }

    Store<T> store() {
        return store;
    }

    YAxis axis() {
        return axis;
    }

    double[] edges() {
        return edges;
    }

    /** Drops the contacts. The bounds stay, and are still right for every id that sleeps. */
    void reset() {
        adjacency.reset();
        pairs.setSize(0);
        vetoed.setSize(0);
        reserve();
    }

    /** Makes room for the bounds of all ids. */
    void reserve() {
        if (edges.length < BoxPairs.EDGES * store.capacity()) {
            edges = Arrays.copyOf(edges, BoxPairs.EDGES * store.capacity());
        }
    }

    double minX(int id) {
        return edges[BoxPairs.EDGES * id];
    }

    double minY(int id) {
        return edges[BoxPairs.EDGES * id + 1];
    }

    double maxX(int id) {
        return edges[BoxPairs.EDGES * id + 2];
    }

    double maxY(int id) {
        return edges[BoxPairs.EDGES * id + 3];
    }

    /** Returns how much to widen an id's bounds so that a search misses nothing within the tolerance. */
    double margin(int id) {
        return Tolerance.margin(minX(id), minY(id), maxX(id), maxY(id));
    }

    void setBounds(int id, double minX, double minY, double maxX, double maxY) {
        edges[BoxPairs.EDGES * id] = minX;
        edges[BoxPairs.EDGES * id + 1] = minY;
        edges[BoxPairs.EDGES * id + 2] = maxX;
        edges[BoxPairs.EDGES * id + 3] = maxY;
    }
}
