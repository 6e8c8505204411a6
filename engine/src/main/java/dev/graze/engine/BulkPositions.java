package dev.graze.engine;

import dev.graze.api.internal.Portable;
import dev.graze.api.internal.Require;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Store;
import dev.graze.internal.IdSet;
import dev.graze.internal.ParallelFor;
import dev.graze.internal.ShareSets;

/** Sets or reads many positions. All ids and positions are checked before the first is set. */
final class BulkPositions {
    /** Setting so many positions counts as one box of work for {@link ParallelFor#sharesFor}. */
    private static final int POSITIONS_PER_WORK = 2;

    private final Core<?> core;
    private final Store<?> store;
    private final Placements at;
    private final ParallelFor parallel;
    private final ParallelFor.Job checkShare = this::checkShare;
    private final ParallelFor.Job setShare = this::setShare;
    private final ShareSets moved = new ShareSets();
    private final int[] noIds = {};
    private final double[] noCoordinates = {};

    /** The call under way. */
    private int[] ids = noIds;

    private double[] xs = noCoordinates;
    private double[] ys = noCoordinates;
    /** Ids that rise cannot be repeated, so shares may set them in any order. */
    private volatile boolean idsRise;
    /** Whether the quick check has passed all, so that the exact one is not needed. */
    private volatile boolean areSafe;

    BulkPositions(Core<?> core, ParallelFor parallel) {
        this.core = core;
        store = core.store;
        this.parallel = parallel;
        at = store.placements();
    }

    void set(int[] newIds, double[] newXs, double[] newYs, int count) {
        requireCount(count, newIds, Require.present("xs", newXs).length, Require.present("ys", newYs).length);
        ids = newIds;
        xs = newXs;
        ys = newYs;
        try {
            int shares = parallel.sharesFor(count / POSITIONS_PER_WORK);
            idsRise = true;
            areSafe = true;
            parallel.run(count, shares, checkShare);
            if (!areSafe) checkExactly(count);
            for (int i = 0; core.families.inUse() && i < count; i++) checkFamily(ids[i], xs[i], ys[i]);
            if (!idsRise) shares = 1;
            moved.start(shares, store.capacity());
            parallel.run(count, shares, setShare);
            for (int share = 0; share < shares; share++) store.changes().moved(moved.of(share));
            bringChildren(ids, count);
        } finally {
            ids = noIds;
            xs = noCoordinates;
            ys = noCoordinates;
        }
    }

    void set(int[] newIds, float[] newXs, float[] newYs, int count) {
        requireCount(count, newIds, Require.present("xs", newXs).length, Require.present("ys", newYs).length);
        for (int i = 0; i < count; i++) {
            int id = newIds[i];
            if (store.isLive(id) && at.isSafe(newXs[i], newYs[i]) && !core.families.involves(id)) continue;
            requireLive(store, i, id);
            double x = keepIfSame(at.x(id), newXs[i]);
            double y = keepIfSame(at.y(id), newYs[i]);
            check(i, id, x, y);
            checkFamily(id, x, y);
        }
        for (int i = 0; i < count; i++) {
            int id = newIds[i];
            at.setPosition(id, keepIfSame(at.x(id), newXs[i]), keepIfSame(at.y(id), newYs[i]));
        }
        bringChildren(newIds, count);
    }

    void get(int[] wanted, double[] outXs, double[] outYs, int count) {
        requireAllLive(count, wanted, Require.present("xs", outXs).length, Require.present("ys", outYs).length);
        for (int i = 0; i < count; i++) {
            outXs[i] = at.x(wanted[i]);
            outYs[i] = at.y(wanted[i]);
        }
    }

    void get(int[] wanted, float[] outXs, float[] outYs, int count) {
        requireAllLive(count, wanted, Require.present("xs", outXs).length, Require.present("ys", outYs).length);
        for (int i = 0; i < count; i++) {
            outXs[i] = (float) at.x(wanted[i]);
            outYs[i] = (float) at.y(wanted[i]);
        }
    }

    private void checkShare(int share, int from, int to) {
        int last = from == 0 ? -1 : ids[from - 1];
        int falls = 0;
        int i = from;
        for (; i < to; i++) {
            int id = ids[i];
            if (!store.isLive(id) || !at.isSafe(xs[i], ys[i])) break;
            falls |= id - last - 1;
            last = id;
        }
        if (i < to) areSafe = false;
        if (i < to || falls < 0) idsRise = false;
    }

    private void checkExactly(int count) {
        for (int i = 0; i < count; i++) check(i, ids[i], xs[i], ys[i]);
    }

    /** Gathers the ids that have moved a word at a time, since neighbours in the array mostly share one. */
    private void setShare(int share, int from, int to) {
        IdSet out = moved.of(share);
        int word = 0;
        long bits = 0;
        for (int i = from; i < to; i++) {
            int id = ids[i];
            if (!at.putPosition(id, xs[i], ys[i])) continue;
            if (id >> IdSet.WORD_SHIFT != word) {
                out.addWord(word, bits);
                word = id >> IdSet.WORD_SHIFT;
                bits = 0;
            }
            bits |= 1L << id;
        }
        if (bits != 0) out.addWord(word, bits);
    }

    private void checkFamily(int id, double x, double y) {
        if (core.families.involves(id)) core.poses().requireAllowed(id, "x", x, "y", y);
    }

    private void bringChildren(int[] parents, int count) {
        for (int i = 0; core.families.inUse() && i < count; i++) core.poses().bringChildren(parents[i]);
    }

    /** A game that writes back the float that it read must not lose the precision of the double. */
    private static double keepIfSame(double current, float given) {
        return Portable.toFloat(current) == given ? current : given;
    }

    static void requireCount(int count, int[] ids, int xsLength, int ysLength) {
        int most = Math.min(Require.present("ids", ids).length, Math.min(xsLength, ysLength));
        if (count < 0 || count > most) {
            throw Require.refusal("count", "from 0 to " + most + ", the length of the shortest array", count);
        }
    }

    private void requireAllLive(int count, int[] wanted, int xsLength, int ysLength) {
        requireCount(count, wanted, xsLength, ysLength);
        for (int i = 0; i < count; i++) requireLive(store, i, wanted[i]);
    }

    static void requireLive(Store<?> store, int index, int id) {
        if (!store.isLive(id)) {
            throw Require.refusal("ids[" + index + "]", "the id of a collider that is in the world", id);
        }
    }

    private void check(int index, int id, double x, double y) {
        requireLive(store, index, id);
        if (!at.allows(id, x, y)) at.requireAllowed(id, "xs[" + index + "]", x, "ys[" + index + "]", y);
    }
}
