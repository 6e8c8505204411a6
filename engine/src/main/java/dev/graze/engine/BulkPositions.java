package dev.graze.engine;

import dev.graze.api.internal.Require;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Store;
import dev.graze.grid.internal.Crew;

/**
 * Sets many positions: all are checked before the first is set. Both passes have a quick loop for the usual case, which
 * calls nothing and stops where a collider needs more. {@code stops} holds where each share's loop stopped.
 */
final class BulkPositions {
    /** Setting so many positions takes as long as other work does on one box. */
    private static final int POSITIONS_PER_WORK = 2;

    private final Store<?> store;
    private final Placements at;
    private final Crew crew;
    private final Crew.Job checkShare = this::checkShare;
    private final Crew.Job setShare = this::setShare;
    private final int[] noIds = {};
    private final double[] noCoordinates = {};
    private int[] stops = new int[1];
    private int[] ids = noIds;
    private double[] xs = noCoordinates;
    private double[] ys = noCoordinates;

    /** Ids that rise cannot be repeated, so shares may set them in any order. */
    private volatile boolean idsRise;

    BulkPositions(Store<?> store, Crew crew) {
        this.store = store;
        this.crew = crew;
        at = store.placements();
    }

    void set(int[] newIds, double[] newXs, double[] newYs, int count) {
        requireCount(count, newIds, Require.present("xs", newXs).length, Require.present("ys", newYs).length);
        ids = newIds;
        xs = newXs;
        ys = newYs;
        try {
            int shares = crew.sharesFor(count / POSITIONS_PER_WORK);
            if (stops.length < shares) stops = new int[shares];
            checkAll(count, shares);
            setAll(count, idsRise ? shares : 1);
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
            if (store.isLive(id) && at.isSafe(newXs[i], newYs[i])) continue;
            requireLive(i, id);
            check(i, id, keepIfSame(at.x(id), newXs[i]), keepIfSame(at.y(id), newYs[i]));
        }
        for (int i = 0; i < count; i++) {
            int id = newIds[i];
            at.setPosition(id, keepIfSame(at.x(id), newXs[i]), keepIfSame(at.y(id), newYs[i]));
        }
    }

    private void checkAll(int count, int shares) {
        idsRise = true;
        crew.run(count, shares, checkShare);
        for (int share = 0; share < shares; share++) {
            for (int i = stops[share], end = Crew.startOf(share + 1, shares, count); i < end; i++) {
                idsRise = false;
                check(i, ids[i], xs[i], ys[i]);
            }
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
        stops[share] = i;
        if (falls < 0) idsRise = false;
    }

    private void setAll(int count, int shares) {
        crew.run(count, shares, setShare);
        for (int share = 0; share < shares; share++) {
            int end = Crew.startOf(share + 1, shares, count);
            for (int i = stops[share]; i < end; i = setQuickly(i + 1, end)) at.setPosition(ids[i], xs[i], ys[i]);
        }
    }

    private void setShare(int share, int from, int to) {
        stops[share] = setQuickly(from, to);
    }

    private int setQuickly(int from, int to) {
        for (int i = from; i < to; i++) {
            if (!at.trySetPosition(ids[i], xs[i], ys[i])) return i;
        }
        return to;
    }

    private static double keepIfSame(double current, float given) {
        return (float) current == given ? current : given;
    }

    private static void requireCount(int count, int[] ids, int xsLength, int ysLength) {
        int most = Math.min(Require.present("ids", ids).length, Math.min(xsLength, ysLength));
        if (count < 0 || count > most) {
            throw Require.refusal("count", "from 0 to " + most + ", the shortest length of ids, xs and ys", count);
        }
    }

    private void requireLive(int index, int id) {
        if (!store.isLive(id)) throw Require.refusal("ids[" + index + "]", "the id of a collider", id);
    }

    private void check(int index, int id, double x, double y) {
        requireLive(index, id);
        if (Placements.isWithinLimit(x, y, at.placedShape(id))) return;
        Placements.requireWithinLimit("xs[" + index + "]", x, "ys[" + index + "]", y, at.placedShape(id));
    }
}
