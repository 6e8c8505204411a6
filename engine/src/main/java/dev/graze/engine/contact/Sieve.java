package dev.graze.engine.contact;

import dev.graze.grid.internal.Crew;
import dev.graze.narrow.internal.BoxPairs;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;

/** Picks the pairs whose bounds touch out of a list, in order. For plain boxes that is the exact test. */
final class Sieve implements Crew.Job {
    /** So many pairs are tested at a time, with a bit for each result. */
    private static final int CHUNK = Long.SIZE;

    private final Crew crew;
    private final List<Pairs> outputs = FastList.newListWith(new Pairs());
    private Pairs source = outputs.get(0);
    private double[] edges = {};

    Sieve(Crew crew) {
        this.crew = crew;
    }

    /** Fills a list, which may be the source itself. */
    void sift(Pairs from, Frame<?> frame, Pairs into) {
        int shares = from == into ? 1 : crew.sharesFor(from.size());
        while (outputs.size() < shares) outputs.add(new Pairs());
        outputs.set(0, into);
        source = from;
        edges = frame.edges();
        crew.run(from.size(), shares, this);
        for (int share = 1; share < shares; share++) into.addAll(outputs.get(share));
        into.keepHeadroom();
    }

    @Override
    public void run(int share, int from, int to) {
        Pairs out = outputs.get(share);
        int size = 0;
        for (int start = from; start < to; start += CHUNK) {
            int end = Math.min(to, start + CHUNK);
            out.reserve(size + end - start);
            size = sift(source.keys(), start, end, edges, out.keys(), size);
        }
        out.setSize(size);
        out.keepHeadroom();
    }

    /** Whether a pair touches is a coin flip, so no branch and no address in the loop of tests depends on it. */
    private static int sift(long[] keys, int from, int to, double[] edges, long[] out, int start) {
        int size = start;
        long touching = 0;
        for (int i = to - 1; i >= from; i--) {
            touching = 2 * touching + BoxPairs.oneIfTouching(edges, Pairs.low(keys[i]), Pairs.high(keys[i]));
        }
        for (; touching != 0; touching &= touching - 1) {
            out[size++] = keys[from + Long.numberOfTrailingZeros(touching)];
        }
        return size;
    }
}
