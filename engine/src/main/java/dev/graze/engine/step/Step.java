package dev.graze.engine.step;

import dev.graze.api.Collider;
import dev.graze.api.YAxis;
import dev.graze.engine.contact.ContactFormat;
import dev.graze.engine.contact.Frame;
import dev.graze.engine.contact.LazyFinder;
import dev.graze.engine.contact.SavedContacts;
import dev.graze.engine.event.ContactDiff;
import dev.graze.engine.event.Events;
import dev.graze.engine.pair.PairFinder;
import dev.graze.engine.search.Space;
import dev.graze.engine.state.BodyInput;
import dev.graze.engine.store.Store;
import dev.graze.internal.IdSet;
import dev.graze.internal.PairList;
import dev.graze.internal.PairSorter;
import dev.graze.internal.ParallelFor;
import dev.graze.internal.WordList;
import dev.graze.spi.Broadphase;
import java.io.IOException;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A world's step. It fills the older of two frames, and nothing that a game can see changes until that is whole. So a
 * step that is refused, or whose filter throws, or that runs out of memory, can simply be tried again.
 *
 * @param <T> the game's data on each collider
 */
public final class Step<T extends @Nullable Object> {
    private final Store<T> store;
    private final boolean hasPlugin;
    private final BoundsRecorder recorder;
    private final PairFinder finder;
    private final PairTester tester;
    private final PairSorter sorter;
    private final ContactLimit limit;
    private final ManifoldRecorder manifolds;
    private final ContactDiff diff = new ContactDiff();
    private final Events<T> events;
    private final PairList batch = new PairList();
    private final StepStats stats = new StepStats();
    private final StepStats work = new StepStats();
    private Frame<T> current;
    private Frame<T> spare;
    /**
     * Whether the awake set holds every collider that has changed since the current frame was filled. It does not after
     * a restore or a read, so the next step tests all pairs.
     */
    private boolean knowsSleepers = true;

    /** Makes the step of a space, with a game's own broadphase or else the grid. */
    public Step(Space<T> space, Events<T> events, @Nullable Broadphase broadphase, ParallelFor parallel) {
        this.events = events;
        store = space.store();
        hasPlugin = broadphase != null;
        sorter = new PairSorter(parallel);
        recorder = new BoundsRecorder(store, parallel);
        finder = new PairFinder(space, broadphase, parallel, sorter);
        ShapeTesters shapeTesters = new ShapeTesters(space);
        tester = new PairTester(space, shapeTesters, parallel);
        manifolds = new ManifoldRecorder(store, shapeTesters, parallel);
        limit = new ContactLimit(space, sorter);
        YAxis axis = space.settings().yAxis();
        LazyFinder forLists = new LazyFinder(axis);
        LazyFinder forListeners = new LazyFinder(axis);
        current = new Frame<>(store, space.tileLayers(), axis, forLists, forListeners);
        spare = new Frame<>(store, space.tileLayers(), axis, forLists, forListeners);
    }

    /** Finds the contacts, compares them with the last step's, and tells the listeners. */
    public void run() {
        Frame<T> last = current;
        Frame<T> next = isAtRest() ? last : spare;
        work.start(store.movers().count());
        store.guard().hold();
        try {
            if (next != last) detect(last, next);
        } finally {
            store.guard().release();
        }
        if (events.hasListeners()) diff.compare(last.pairs(), next.pairs(), store);
        events.prepare(next, diff);

        if (next != last) commit(last, next);
        stats.set(work, next.pairs().size());
        events.deliver(last, next, diff);
    }

    /** Returns the frame of the last step. */
    public Frame<T> current() {
        return current;
    }

    /** Returns the work of the last step. */
    public StepStats stats() {
        return stats;
    }

    /** Makes some saved contacts those of the last step. */
    public void restore(SavedContacts<T> saved) {
        saved.restore(current);
        knowsSleepers = false;
        finder.noteRestore();
    }

    /** Reads the contacts of the last step, into a world that has had none. */
    public void read(BodyInput in) throws IOException {
        ContactFormat.read(current, in);
        knowsSleepers = false;
        finder.noteRestore();
    }

    private void detect(Frame<T> last, Frame<T> next) {
        IdSet awake = store.changes().awake();
        next.reset();
        next.reserve();
        last.reserve();
        PairList contacts = next.pairs();

        WordList changed = recorder.record(awake, next.poses());

        // Picking out the pairs of sleepers costs a pass of its own, which pays only if most movers sleep.
        work.carriedSleepers = knowsSleepers && awake.size() < store.movers().count() / 2;
        if (work.carriedSleepers) {
            contacts.addAllNotInvolving(awake, last.pairs());
            contacts.addAllNotInvolving(awake, last.vetoed());
        }

        work.way = finder.start(
                next.poses().bounds(),
                last.poses().bounds(),
                changed,
                last.pairs().size());
        while (finder.nextBatch(batch)) {
            if (work.carriedSleepers) batch.keepInvolving(awake);
            work.candidates += batch.size();
            tester.addTouching(batch, next, contacts);
            limit.check(contacts);
        }
        sorter.sort(contacts, store.idLimit());

        applyPairFilter(next);
        manifolds.record(next, knowsSleepers ? last : null, awake);
    }

    private boolean isAtRest() {
        return knowsSleepers
                && !hasPlugin
                && store.changes().awake().isEmpty()
                && store.pairFilter() == null
                && current.vetoed().size() == 0
                && current.formerSettings().isEmpty();
    }

    private void applyPairFilter(Frame<T> frame) {
        BiPredicate<Collider<T>, Collider<T>> filter = store.pairFilter();
        if (filter == null) return;
        long[] keys = frame.pairs().keys();
        int kept = 0;
        for (int i = 0; i < frame.pairs().size(); i++) {
            if (filter.test(store.handle(frame.a(keys[i])), store.handle(frame.b(keys[i])))) {
                keys[kept++] = keys[i];
            } else {
                frame.vetoed().add(keys[i]);
            }
        }
        frame.pairs().setSize(kept);
        frame.vetoed().keepHeadroom();
    }

    /** Allocates nothing, so it cannot fail halfway. */
    private void commit(Frame<T> last, Frame<T> next) {
        current = next;
        spare = last;
        knowsSleepers = true;
        store.placements().sweeps().restartAll(recorder.putAllToSleep());
    }
}
