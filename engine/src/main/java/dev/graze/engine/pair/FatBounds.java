package dev.graze.engine.pair;

import dev.graze.api.internal.BoxArray;
import dev.graze.api.internal.Portable;
import dev.graze.engine.store.Store;
import dev.graze.internal.IdSet;
import dev.graze.internal.ParallelFor;
import dev.graze.internal.ShareSets;
import dev.graze.internal.WordList;

/** Each mover's bounds, stretched the way that it is going, so that they should hold it for some steps. */
final class FatBounds {
    /** This share of the stretch goes to all sides, for a course that bends a little. */
    static final double SLACK = 1.0 / 64;

    /** A mover is not stretched to more than this many times its size: it would pair with everything. */
    private static final double MOST_SIZES = 16;

    private final Store<?> store;
    private final ParallelFor parallel;
    private final ParallelFor.Job stretchShare = this::stretchShare;
    private final ParallelFor.Job checkShare = this::checkShare;
    private final BoxArray boxes = new BoxArray();
    private final ShareSets leavers = new ShareSets();

    /** The job under way. */
    private int[] ids = {};

    private WordList changed = new WordList();

    private BoxArray now = boxes;
    private BoxArray last = boxes;
    private double steps;

    FatBounds(Store<?> store, ParallelFor parallel) {
        this.store = store;
        this.parallel = parallel;
    }

    BoxArray boxes() {
        return boxes;
    }

    /** Stretches all movers for so many steps like the one between two sets of bounds. */
    void stretch(BoxArray nowBounds, BoxArray lastBounds, double stepsAhead) {
        boxes.reserve(store.capacity());
        ids = store.movers().ids();
        now = nowBounds;
        last = lastBounds;
        steps = stepsAhead;
        parallel.run(store.movers().count(), parallel.sharesFor(store.movers().count()), stretchShare);
    }

    /** Adds those of some colliders that are movers and have left their fat bounds to a set. */
    void findLeavers(WordList changedIds, BoxArray nowBounds, IdSet out) {
        boxes.reserve(store.capacity());
        changed = changedIds;
        now = nowBounds;
        int shares = parallel.sharesFor(changed.idCount());
        leavers.start(shares, store.capacity());
        parallel.run(changed.size(), shares, checkShare);
        for (int share = 0; share < shares; share++) out.addAll(leavers.of(share));
    }

    private void checkShare(int share, int from, int to) {
        for (int i = from; i < to; i++) {
            int word = changed.word(i);
            leavers.of(share)
                    .addWord(
                            word,
                            leaversAmong(word, changed.bits(i) & store.movers().bits(word)));
        }
    }

    private long leaversAmong(int word, long bits) {
        long outside = 0;
        if (IdSet.isDense(bits)) {
            for (int id = IdSet.lowest(word, bits), to = IdSet.pastHighest(word, bits); id < to; id++) {
                if (!boxes.covers(id, now)) outside |= 1L << id;
            }
            return outside & bits;
        }
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            if (!boxes.covers(IdSet.lowest(word, rest), now)) outside |= Long.lowestOneBit(rest);
        }
        return outside;
    }

    /** {@code (|d| + d) / 2} stands for {@code max(d, 0)}, which is slow on doubles. */
    private void stretchShare(int share, int from, int to) {
        for (int i = from; i < to; i++) {
            int id = ids[i];
            double dx = now.minX(id) - last.minX(id);
            double dy = now.minY(id) - last.minY(id);
            double way = (Math.abs(dx) + Math.abs(dy)) * steps;
            boolean isTooFast = way > MOST_SIZES * now.halfPerimeter(id);
            double around = isTooFast ? 0 : SLACK * way;
            double half = isTooFast ? 0 : steps / 2;
            boxes.set(
                    id,
                    now.minX(id) - (around + (Math.abs(dx) - dx) * half),
                    now.minY(id) - (around + (Math.abs(dy) - dy) * half),
                    Portable.sum(now.maxX(id), around + (Math.abs(dx) + dx) * half),
                    Portable.sum(now.maxY(id), around + (Math.abs(dy) + dy) * half));
        }
    }
}
