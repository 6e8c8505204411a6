package dev.graze.engine;

import dev.graze.api.internal.Require;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Store;

/** Sets many positions: all are checked before the first is set. */
final class BulkPositions {
    private BulkPositions() {}

    static void set(Store<?> store, int[] ids, double[] xs, double[] ys, int count) {
        requireCount(count, ids, Require.present("xs", xs).length, Require.present("ys", ys).length);
        Placements at = store.placements();
        for (int i = 0; i < count; i++) {
            if (!store.isLive(ids[i]) || !at.isSafe(xs[i], ys[i])) check(store, i, ids[i], xs[i], ys[i]);
        }
        for (int i = 0; i < count; i++) at.setPosition(ids[i], xs[i], ys[i]);
    }

    static void set(Store<?> store, int[] ids, float[] xs, float[] ys, int count) {
        requireCount(count, ids, Require.present("xs", xs).length, Require.present("ys", ys).length);
        Placements at = store.placements();
        for (int i = 0; i < count; i++) {
            int id = ids[i];
            if (store.isLive(id) && at.isSafe(xs[i], ys[i])) continue;
            requireLive(store, i, id);
            check(store, i, id, keepIfSame(at.x(id), xs[i]), keepIfSame(at.y(id), ys[i]));
        }
        for (int i = 0; i < count; i++) {
            int id = ids[i];
            at.setPosition(id, keepIfSame(at.x(id), xs[i]), keepIfSame(at.y(id), ys[i]));
        }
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

    private static void requireLive(Store<?> store, int index, int id) {
        if (!store.isLive(id)) throw Require.refusal("ids[" + index + "]", "the id of a collider", id);
    }

    private static void check(Store<?> store, int index, int id, double x, double y) {
        requireLive(store, index, id);
        if (Placements.isWithinLimit(x, y, store.placements().placedShape(id))) return;
        Placements.requireWithinLimit(
                "xs[" + index + "]",
                x,
                "ys[" + index + "]",
                y,
                store.placements().placedShape(id));
    }
}
