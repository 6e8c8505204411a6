package dev.graze.engine;

import dev.graze.api.Collider;
import dev.graze.api.internal.Require;
import dev.graze.engine.contact.Detector;
import dev.graze.engine.contact.Frame;
import dev.graze.engine.event.Events;
import dev.graze.engine.move.Moves;
import dev.graze.engine.search.Space;
import dev.graze.engine.state.Hash;
import dev.graze.engine.store.Lent;
import dev.graze.engine.store.ResultList;
import dev.graze.engine.store.Settings;
import dev.graze.engine.store.Store;
import dev.graze.engine.walk.Walkers;
import dev.graze.grid.internal.Crew;
import dev.graze.spi.Broadphase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of one world, joined, and the rule for what may be called when. The world and its handles share it. */
final class Core<T extends @Nullable Object> {
    final Space<T> space;
    final Store<T> store;
    final Detector<T> detector;
    final Events<T> events;
    private final Lent<ResultList<Collider<T>>> colliders = new Lent<>(ResultList::new);

    /** Made on first use, to keep a world that only steps small. */
    private @Nullable Moves<T> moves;

    private @Nullable Walkers<T> walkers;
    private boolean stepping;
    private int serials;

    Core(Settings settings, @Nullable Broadphase broadphase, Crew crew) {
        space = Space.empty(settings);
        store = space.store();
        detector = new Detector<>(space, broadphase, crew);
        events = new Events<>(store);
    }

    void step() {
        requireIdle("step");
        stepping = true;
        try {
            Frame<T> last = detector.current();
            detect();
            events.deliver(last, detector.current());
        } finally {
            stepping = false;
        }
    }

    void requireIdle(String call) {
        if (stepping) throw new IllegalStateException(call + " must not be called inside a listener or a filter");
        requireChangeable();
    }

    long checksum() {
        long hash = detector.current().hash(space.layers().hash(store.hash()));
        return Hash.add(hash, walkers == null ? 0 : walkers.hash());
    }

    boolean hasWalkers() {
        return walkers != null;
    }

    int nextSerial() {
        return serials++;
    }

    List<Collider<T>> colliders() {
        ResultList<Collider<T>> list = colliders.get();
        list.reset();
        for (int id = 0; id < store.idLimit(); id++) {
            if (store.isLive(id)) list.append(store.handle(id));
        }
        return list;
    }

    /** Lets go of the reused results that may refer to a collider that is removed. */
    void dropResults(int id) {
        colliders.loosen();
        if (moves != null) moves.forget(id);
    }

    void requireChangeable() {
        store.guard().requireChangeable();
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

    Moves<T> moves() {
        if (moves == null) moves = new Moves<>(space);
        return moves;
    }

    Walkers<T> walkers() {
        if (walkers == null) walkers = new Walkers<>(space, moves());
        return walkers;
    }

    void remove(int id) {
        store.remove(id);
        dropResults(id);
        if (walkers != null) walkers.forget(id);
        events.retire(id, detector.current());
    }

    private void detect() {
        store.guard().hold();
        try {
            detector.detect();
        } finally {
            store.guard().release();
        }
    }
}
