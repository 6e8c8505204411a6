package dev.graze.grid.internal;

import dev.graze.internal.PairList;
import dev.graze.internal.ParallelFor;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;

/**
 * Scans a {@link SubGrid} on several threads, and hands the pairs out in the order of one. A share that runs into a
 * pile-up pauses, and goes on when its turn comes.
 */
final class ParallelScan implements ParallelFor.Job {
    private static final int MOST_PAIRS_PER_ENTRY = 16;

    private final ParallelFor parallel;
    private final List<Share> shares = FastList.newListWith(new Share());
    private Strips strips;
    private int shareCount;
    private int currentShare;
    private int nextWrapping;

    ParallelScan(ParallelFor parallel) {
        this.parallel = parallel;
        strips = new Strips(parallel);
    }

    void start(Strips sorted) {
        strips = sorted;
        currentShare = 0;
        nextWrapping = sorted.firstThatMayWrap();
        // Shares are whole blocks, since the order within a block depends on where it starts.
        int blocks = sorted.size() / StripScan.BLOCK + 1;
        shareCount = Math.min(blocks, parallel.sharesFor(sorted.size()));
        while (shares.size() < shareCount) shares.add(new Share());
        parallel.run(blocks, shareCount, this);
    }

    @Override
    public void run(int number, int fromBlock, int toBlock) {
        Share share = shares.get(number);
        share.scan.start(fromBlock * StripScan.BLOCK, Math.min(strips.size(), toBlock * StripScan.BLOCK));
        share.gathered.clear();
        share.handedOut = 0;
        if (shareCount == 1) return;
        share.scan.addPairs(strips, share.gathered, MOST_PAIRS_PER_ENTRY * (toBlock - fromBlock) * StripScan.BLOCK);
        share.gathered.keepHeadroom();
    }

    /** Adds pairs until a list has enough, and returns false if they run out first. */
    boolean addPairs(PairList out, int enough) {
        for (; currentShare < shareCount; currentShare++) {
            Share share = shares.get(currentShare);
            int count = Math.min(share.gathered.size() - share.handedOut, Math.max(0, enough - out.size()));
            out.addAll(share.gathered, share.handedOut, share.handedOut + count);
            share.handedOut += count;
            if (share.scan.addPairs(strips, out, enough)) return true;
        }
        for (; nextWrapping < strips.size(); nextWrapping++) {
            if (out.size() >= enough) return true;
            // A run that passes the end of the table goes on at its start.
            long label = strips.labelAt(nextWrapping);
            int lastKey = Entries.lastKey(label) - strips.tableSize();
            if (lastKey >= 0) strips.addPairs(strips.lanesAt(nextWrapping), label, 0, strips.end(lastKey), out);
        }
        return false;
    }

    private static final class Share {
        final StripScan scan = new StripScan();
        final PairList gathered = new PairList();
        int handedOut;
    }
}
