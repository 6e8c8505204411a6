package dev.graze.grid.internal;

import dev.graze.api.internal.Require;
import java.util.Arrays;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;

/**
 * Scans a band's strips on a crew. Each share gathers its pairs, and the caller then hands them on in order. A share
 * that runs into a pile-up gives up and is scanned again by the caller, whose sink can ask to stop.
 */
final class SharedScan implements Crew.Job {
    private static final int MOST_PAIRS_PER_ENTRY = 16;

    private final Crew crew;
    private final Hits hits;
    private final StripScan scan;
    private final List<Share> shares = new FastList<>(0);
    private @Nullable Strips strips;

    SharedScan(Crew crew, Hits hits) {
        this.crew = crew;
        this.hits = hits;
        scan = new StripScan(hits);
    }

    void findPairs(Strips sorted) {
        int size = sorted.entries().size();
        int count = crew.sharesFor(size);
        if (count == 1) {
            scan.findPairs(sorted, 0, size);
        } else {
            while (shares.size() < count) shares.add(new Share());
            strips = sorted;
            crew.run(size, count, this);
            for (int i = 0; i < count && hits.isWanted(); i++) handOn(shares.get(i), sorted);
        }
        scan.findWrappedPairs(sorted);
    }

    @Override
    public void run(int share, int from, int to) {
        shares.get(share).gather(Require.present("strips", strips), from, to);
    }

    private void handOn(Share share, Strips sorted) {
        if (share.hits.isWanted()) {
            hits.pass(share.pairs, share.size);
        } else {
            scan.findPairs(sorted, share.from, share.to);
        }
    }

    private static final class Share implements BatchSink {
        final Hits hits = new Hits(this);
        final StripScan scan = new StripScan(hits);
        long[] pairs = {};
        int size;
        int from;
        int to;

        void gather(Strips strips, int newFrom, int newTo) {
            from = newFrom;
            to = newTo;
            size = 0;
            hits.start();
            scan.findPairs(strips, from, to);
            hits.flush();
        }

        @Override
        public boolean acceptAll(long[] batch, int count) {
            if (size + count > pairs.length) pairs = Arrays.copyOf(pairs, 2 * (size + count));
            System.arraycopy(batch, 0, pairs, size, count);
            size += count;
            return size <= (long) MOST_PAIRS_PER_ENTRY * (to - from);
        }
    }
}
