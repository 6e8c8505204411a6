package dev.graze.engine.contact;

import dev.graze.grid.internal.Crew;
import dev.graze.narrow.internal.BoxPairs;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;

/** Picks the pairs whose bounds touch out of a list, in order. For plain boxes that is the exact test. */
final class Sieve implements Crew.Job {
    /** The output grows by so many at a time, so that it is sized by the pairs that touch and not by all. */
    private static final int CHUNK = 256;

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

    /** Whether a pair touches is a coin flip, so it is always written, and then counted or not. */
    private static int sift(long[] keys, int from, int to, double[] edges, long[] out, int start) {
        int size = start;
        for (int i = from; i < to; i++) {
            long key = keys[i];
            out[size] = key;
            size += BoxPairs.oneIfTouching(edges, Pairs.low(key), Pairs.high(key));
        }
        return size;
    }
}
