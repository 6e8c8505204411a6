package dev.graze.engine.step;

import dev.graze.api.internal.Require;
import dev.graze.engine.contact.Frame;
import dev.graze.engine.store.ShapeKind;
import dev.graze.engine.store.Store;
import dev.graze.internal.IdSet;
import dev.graze.internal.PairList;
import dev.graze.internal.ParallelFor;
import org.jspecify.annotations.Nullable;

/**
 * Gives the {@link ShapeKind#COMPLEX} contacts room for their geometry, once they are known to be within the limit.
 * That of a swept collider is worked out at once, since its time orders the events. Two sleepers keep what the last
 * frame had.
 */
final class ManifoldRecorder implements ParallelFor.Job {

    private final Store<?> store;
    private final ShapeTesters shapeTesters;
    private final ParallelFor parallel;
    private @Nullable Frame<?> frame;
    private @Nullable Frame<?> last;
    private IdSet awake = new IdSet();

    ManifoldRecorder(Store<?> store, ShapeTesters shapeTesters, ParallelFor parallel) {
        this.store = store;
        this.shapeTesters = shapeTesters;
        this.parallel = parallel;
    }

    /** The last frame is null if its geometry may be out of date even for sleeping colliders. */
    void record(Frame<?> now, @Nullable Frame<?> lastFrame, IdSet awakeIds) {
        int count = now.manifolds()
                .assignSlots(now.pairs(), now.poses(), store.placements().hasComplexKinds());
        if (count == 0) return;
        frame = now;
        last = lastFrame;
        awake = awakeIds;
        int shares = parallel.sharesFor(count);
        shapeTesters.reserve(shares);
        parallel.run(now.pairs().size(), shares, this);
    }

    @Override
    public void run(int share, int from, int to) {
        Frame<?> now = Require.present("frame", frame);
        Frame<?> old = last;
        int before = 0;
        for (int contact = from; contact < to; contact++) {
            if (!now.manifolds().has(contact)) continue;
            long key = now.pairs().get(contact);
            if (old != null && !awake.contains(PairList.low(key)) && !awake.contains(PairList.high(key))) {
                while (before < old.pairs().size() && old.pairs().get(before) < key) before++;
                if (before < old.pairs().size() && old.pairs().get(before) == key) {
                    now.manifolds().copy(contact, old.manifolds(), before);
                    continue;
                }
            }
            now.manifolds().clear(contact);
            if (((now.poses().kind(PairList.low(key)) | now.poses().kind(PairList.high(key))) & ShapeKind.SWEPT) != 0) {
                shapeTesters.of(share).recordSwept(now.a(key), now.b(key), contact, now);
            }
        }
    }
}
