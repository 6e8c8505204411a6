package dev.graze.engine.step;

import dev.graze.api.internal.Require;
import dev.graze.engine.contact.Poses;
import dev.graze.engine.store.Store;
import dev.graze.internal.IdSet;
import dev.graze.internal.ParallelFor;
import dev.graze.internal.WordList;
import org.jspecify.annotations.Nullable;

/**
 * The first stage: copies the bounds and poses that have changed into a frame. The frame was last filled two steps ago,
 * so that means the colliders that are awake now and those that were in the last step.
 */
final class BoundsRecorder implements ParallelFor.Job {
    private final Store<?> store;
    private final ParallelFor parallel;
    private final IdSet awakeBefore = new IdSet();
    private final WordList changed = new WordList();
    private @Nullable Poses poses;

    BoundsRecorder(Store<?> store, ParallelFor parallel) {
        this.store = store;
        this.parallel = parallel;
    }

    /** Returns the ids that it has recorded. */
    WordList record(IdSet awake, Poses into) {
        awakeBefore.reserve(store.capacity());
        awakeBefore.addAll(awake);
        changed.set(awakeBefore, store.capacity());
        poses = into;
        parallel.run(changed.size(), parallel.sharesFor(changed.idCount()), this);
        return changed;
    }

    @Override
    public void run(int share, int from, int to) {
        Poses into = Require.present("poses", poses);
        for (int i = from; i < to; i++) into.record(changed.word(i), changed.bits(i), store.placements());
    }

    /** Ends a step that has succeeded, and returns the colliders that were awake in it. */
    IdSet putAllToSleep() {
        IdSet awake = store.changes().awake();
        awakeBefore.clear();
        awakeBefore.addAll(awake);
        awake.clear();
        return awakeBefore;
    }
}
