package dev.graze.engine;

import dev.graze.api.internal.Require;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Store;

/**
 * Sets many positions: all are checked before the first is set. {@code changed} lists the indices whose position is
 * new, so that those at rest are read once.
 */
final class BulkPositions {
    private final Store<?> store;
    private final Placements at;
    private int[] changed = {};

    BulkPositions(Store<?> store) {
        this.store = store;
        at = store.placements();
    }

    void set(int[] ids, double[] xs, double[] ys, int count) {
        requireCount(count, ids, Require.present("xs", xs).length, Require.present("ys", ys).length);
        if (changed.length < count) changed = new int[count + count / 4];
        int changes = listChanges(ids, xs, ys, count);
        if (changes < 0) {
            setAll(ids, xs, ys, count);
            return;
        }
        int[] list = changed;
        for (int n = 0; n < changes; n++) at.setNewPosition(ids[list[n]], xs[list[n]], ys[list[n]]);
    }

    void set(int[] ids, float[] xs, float[] ys, int count) {
        requireCount(count, ids, Require.present("xs", xs).length, Require.present("ys", ys).length);
        for (int i = 0; i < count; i++) {
            int id = ids[i];
            if (store.isLive(id) && at.isSafe(xs[i], ys[i])) continue;
            requireLive(i, id);
            check(i, id, keepIfSame(at.x(id), xs[i]), keepIfSame(at.y(id), ys[i]));
        }
        for (int i = 0; i < count; i++) {
            int id = ids[i];
            at.setPosition(id, keepIfSame(at.x(id), xs[i]), keepIfSame(at.y(id), ys[i]));
        }
    }

    /** Returns how many there are, or -1 if anything needs a closer look. Ids that rise cannot be repeated. */
    private int listChanges(int[] ids, double[] xs, double[] ys, int count) {
        int[] list = changed;
        int changes = 0;
        int last = -1;
        for (int i = 0; i < count; i++) {
            int id = ids[i];
            if (id <= last || !store.isLive(id)) return -1;
            last = id;
            if (at.isAt(id, xs[i], ys[i])) continue;
            if (!at.isSafe(xs[i], ys[i])) return -1;
            list[changes++] = i;
        }
        return changes;
    }

    private void setAll(int[] ids, double[] xs, double[] ys, int count) {
        for (int i = 0; i < count; i++) {
            if (!store.isLive(ids[i]) || !at.isSafe(xs[i], ys[i])) check(i, ids[i], xs[i], ys[i]);
        }
        for (int i = 0; i < count; i++) at.setPosition(ids[i], xs[i], ys[i]);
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
