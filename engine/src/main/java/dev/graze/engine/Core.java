package dev.graze.engine;

import dev.graze.api.Collider;
import dev.graze.api.internal.Require;
import dev.graze.engine.attach.Families;
import dev.graze.engine.attach.FamilyPoses;
import dev.graze.engine.contact.Frame;
import dev.graze.engine.event.Events;
import dev.graze.engine.move.Moves;
import dev.graze.engine.search.Space;
import dev.graze.engine.state.Hash;
import dev.graze.engine.step.Step;
import dev.graze.engine.store.Guard;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Settings;
import dev.graze.engine.store.Store;
import dev.graze.engine.walk.Walkers;
import dev.graze.internal.ParallelFor;
import dev.graze.internal.WeakResultCache;
import dev.graze.narrow.internal.Box;
import dev.graze.spi.Broadphase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of one world, joined, and the rule for what may be called when. The world and its handles share it. */
final class Core<T extends @Nullable Object> {
    final Space<T> space;
    final Store<T> store;
    /** Held here as well as in the store, to spare a read for each of the thousands of positions set in a frame. */
    final Placements placements;

    private final Guard guard;
    final Families<T> families;
    final Events<T> events;
    final Step<T> step;

    private final WeakResultCache<ColliderList<T>> colliders = new WeakResultCache<>(ColliderList::new);
    /** Made on first use, to keep a world that only steps small. */
    private @Nullable Moves<T> moves;

    private @Nullable FamilyPoses<T> poses;
    private @Nullable Walkers<T> walkers;
    private @Nullable TileEdits tileEdits;
    private boolean stepping;
    private int serials;

    Core(Settings settings, @Nullable Broadphase broadphase, ParallelFor parallel) {
        space = Space.empty(settings);
        store = space.store();
        placements = store.placements();
        guard = store.guard();
        families = new Families<>(store);
        events = new Events<>(store);
        step = new Step<>(space, events, broadphase, parallel);
    }

    void step() {
        requireIdle("step");
        stepping = true;
        try {
            step.run();
        } finally {
            stepping = false;
        }
    }

    void requireIdle(String call) {
        if (stepping) throw new IllegalStateException(call + " must not be called inside a listener or a filter");
        requireChangeable();
    }

    long checksum() {
        long hash = step.current().hash(space.tileLayers().hash(families.hash(store.hash())));
        return Hash.add(hash, walkers == null ? 0 : walkers.hash());
    }

    boolean hasWalkers() {
        return walkers != null;
    }

    int nextSerial() {
        return serials++;
    }

    /** Many threads may ask at once, from the filters of their queries. */
    synchronized List<Collider<T>> colliders() {
        ColliderList<T> list = colliders.get();
        list.fill(store, store.liveIdsVersion());
        return list;
    }

    /** Lets go of the reused results that may refer to a collider that is removed. */
    void dropResults(int id) {
        colliders.weaken();
        families.dropListWith(id);
        if (moves != null) moves.forget(id);
    }

    void requireChangeable() {
        guard.requireChangeable();
    }

    boolean owns(Collider<T> collider) {
        return collider instanceof Handle<T> handle && handle.core == this;
    }

    /** Returns the id of a collider that the game passes in to be moved. */
    int idOf(String name, Collider<T> collider) {
        if (!owns(Require.present(name, collider))) throw Require.refusal(name, "of this world", collider);
        store.requireChangeable(collider);
        return collider.id();
    }

    FamilyPoses<T> poses() {
        if (poses == null) poses = new FamilyPoses<>(store, families);
        return poses;
    }

    Moves<T> moves() {
        if (moves == null) moves = new Moves<>(space, poses());
        return moves;
    }

    Walkers<T> walkers() {
        if (walkers == null) walkers = new Walkers<>(space, moves());
        return walkers;
    }

    TileEdits tileEdits() {
        if (tileEdits == null) tileEdits = new TileEdits(this);
        return tileEdits;
    }

    /** Keeps a collider's data and layers for the events that are to come, before the game replaces one of them. */
    void keepSettings(int id) {
        step.current().keepSettings(id);
        Frame<T> last = events.previousFrame();
        if (last != null) last.keepSettings(id);
    }

    /** Works out the geometry that depends on a layer's tiles in an area, or on all, before the game changes them. */
    void keepTileGeometry(int id, @Nullable Box area) {
        step.current().keepTileGeometry(id, area);
        Frame<T> last = events.previousFrame();
        if (last != null) last.keepTileGeometry(id, area);
    }

    void remove(int id) {
        store.remove(id);
        families.forget(id);
        dropResults(id);
        if (walkers != null) walkers.forget(id);
        events.retire(id, step.current());
    }
}
