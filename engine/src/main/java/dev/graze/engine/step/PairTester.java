package dev.graze.engine.step;

import dev.graze.api.internal.BoxArray;
import dev.graze.api.internal.Require;
import dev.graze.engine.contact.Frame;
import dev.graze.engine.contact.Poses;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.ShapeKind;
import dev.graze.engine.store.Store;
import dev.graze.internal.PairList;
import dev.graze.internal.ParallelFor;
import dev.graze.narrow.internal.AlignedBoxes;
import org.jspecify.annotations.Nullable;

/**
 * Decides which pairs of a batch touch, and nothing else. One loop without a branch tests the bounds of a chunk, which
 * is all that two plain boxes need. Only a chunk that has other survivors gets a second look.
 */
final class PairTester implements ParallelFor.Job {
    private static final int CHUNK = 256;
    /** A pair of shapes counts as this many boxes of work for {@link ParallelFor#sharesFor}. */
    private static final int WORK_PER_SHAPE_PAIR = 8;

    private final Store<?> store;
    private final boolean touchingCounts;
    private final ShapeTesters shapeTesters;
    private final ParallelFor parallel;
    /** Where each share's survivors end. They start where its pairs did. */
    private int[] ends = new int[1];

    private long[] keys = {};
    private @Nullable Frame<?> frame;

    PairTester(Space<?> space, ShapeTesters shapeTesters, ParallelFor parallel) {
        store = space.store();
        touchingCounts = space.settings().touchingCounts();
        this.shapeTesters = shapeTesters;
        this.parallel = parallel;
    }

    /** Adds those of a batch that touch to a list, in order. It leaves the batch undefined. */
    void addTouching(PairList batch, Frame<?> now, PairList out) {
        int size = batch.size();
        boolean areBoxes = store.placements().arePlainBoxes();
        int shares = parallel.sharesFor(areBoxes ? size : (long) size * WORK_PER_SHAPE_PAIR);
        if (ends.length < shares) ends = new int[shares];
        if (!areBoxes) shapeTesters.reserve(shares);
        keys = batch.keys();
        frame = now;
        parallel.run(size, shares, this);
        for (int share = 0; share < shares; share++) {
            out.addAll(batch, ParallelFor.startOf(share, shares, size), ends[share]);
        }
    }

    @Override
    public void run(int share, int from, int to) {
        Frame<?> now = Require.present("frame", frame);
        int end = from;

        for (int start = from; start < to; start += CHUNK) {
            int first = end;

            end = keepTouchingBounds(now.poses().bounds(), start, Math.min(to, start + CHUNK), end);
            if (needsSecondLook(now.poses(), first, end)) end = keepTouchingShapes(now, share, first, end);
        }
        ends[share] = end;
    }

    /** A branch on whether a pair touches would be unpredictable, so each is written, and counted only if it does. */
    private int keepTouchingBounds(BoxArray bounds, int from, int to, int start) {
        long[] pairs = keys;
        int end = start;
        for (int i = from; i < to; i++) {
            long key = pairs[i];
            pairs[end] = key;
            end += AlignedBoxes.oneIfTouching(bounds, PairList.low(key), PairList.high(key));
        }
        return end;
    }

    private boolean needsSecondLook(Poses poses, int from, int to) {
        if (!touchingCounts) return true;
        if (store.placements().arePlainBoxes() && !store.hasSensors()) return false;
        for (int i = from; i < to; i++) {
            if ((poses.kind(PairList.low(keys[i])) | poses.kind(PairList.high(keys[i]))) != 0) return true;
        }
        return false;
    }

    private int keepTouchingShapes(Frame<?> now, int share, int from, int to) {
        Poses poses = now.poses();
        int end = from;
        for (int i = from; i < to; i++) {
            long key = keys[i];
            int kinds = poses.kind(PairList.low(key)) | poses.kind(PairList.high(key));
            boolean counts = touchingCounts && (kinds & ShapeKind.SENSOR) == 0;
            boolean touch = (kinds & ~ShapeKind.SENSOR) == ShapeKind.PLAIN_BOX
                    ? counts || AlignedBoxes.meet(poses.bounds(), PairList.low(key), PairList.high(key), false)
                    : shapeTesters.of(share).touch(key, now, counts);
            keys[end] = key;
            end += touch ? 1 : 0;
        }
        return end;
    }
}
