package dev.graze.engine.contact;

import dev.graze.engine.store.Changes;
import dev.graze.grid.internal.Crew;
import dev.graze.narrow.internal.BoxPairs;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;

/**
 * Picks the pairs whose bounds touch out of a list, in order. For plain boxes that is the exact test. It works in
 * chunks of 64 pairs, and {@code results} holds a bit for each pair of the last list.
 */
final class Sieve implements Crew.Job {
    private static final int CHUNK = Long.SIZE;

    private final Changes changes;
    private final Crew crew;
    private final List<Pairs> outputs = FastList.newListWith(new Pairs());
    private Pairs source = outputs.get(0);
    private int sourceSize;
    private double[] edges = {};
    private long[] results = {};
    private boolean skipsSleepers;

    Sieve(Changes changes, Crew crew) {
        this.changes = changes;
        this.crew = crew;
    }

    /** Fills a list, which may be the source itself. */
    void sift(Pairs from, Frame<?> frame, Pairs into) {
        if (results.length <= from.capacity() / CHUNK) results = new long[from.capacity() / CHUNK + 1];
        source = from;
        sourceSize = from.size();
        skipsSleepers = false;
        fill(frame, into);
    }

    /** Sifts the last list again, testing only the awake. Whatever has moved since the last call must still be. */
    void siftAgain(Frame<?> frame, Pairs into) {
        skipsSleepers = true;
        fill(frame, into);
    }

    private void fill(Frame<?> frame, Pairs into) {
        int shares = source == into ? 1 : crew.sharesFor(sourceSize);
        while (outputs.size() < shares) outputs.add(new Pairs());
        outputs.set(0, into);
        edges = frame.edges();
        crew.run((sourceSize + CHUNK - 1) / CHUNK, shares, this);
        for (int share = 1; share < shares; share++) into.addAll(outputs.get(share));
        into.keepHeadroom();
    }

    @Override
    public void run(int share, int from, int to) {
        Pairs out = outputs.get(share);
        long[] keys = source.keys();
        int size = 0;
        for (int chunk = from; chunk < to; chunk++) {
            int start = chunk * CHUNK;
            int end = Math.min(sourceSize, start + CHUNK);
            long touching = skipsSleepers ? testAwake(keys, start, end, results[chunk]) : testAll(keys, start, end);
            results[chunk] = touching;
            out.reserve(size + Long.bitCount(touching));
            for (; touching != 0; touching &= touching - 1) {
                out.set(size++, keys[start + Long.numberOfTrailingZeros(touching)]);
            }
        }
        out.setSize(size);
        out.keepHeadroom();
    }

    /** Whether a pair touches is a coin flip, so no branch and no address depends on it. */
    private long testAll(long[] keys, int from, int to) {
        long touching = 0;
        for (int i = to - 1; i >= from; i--) touching = 2 * touching + test(keys[i]);
        return touching;
    }

    /** A sleeper's mark is a byte and mostly in the cache, while its bounds are not. */
    private long testAwake(long[] keys, int from, int to, long before) {
        long awake = 0;
        for (int i = to - 1; i >= from; i--) {
            awake = 2 * awake + changes.oneIfEitherIsAwake(Pairs.low(keys[i]), Pairs.high(keys[i]));
        }
        long touching = before & ~awake;
        for (; awake != 0; awake &= awake - 1) {
            int bit = Long.numberOfTrailingZeros(awake);
            touching |= test(keys[from + bit]) << bit;
        }
        return touching;
    }

    private long test(long key) {
        return BoxPairs.oneIfTouching(edges, Pairs.low(key), Pairs.high(key));
    }
}
