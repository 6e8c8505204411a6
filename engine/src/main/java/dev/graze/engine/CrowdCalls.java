package dev.graze.engine;

import dev.graze.api.Collider;
import dev.graze.api.internal.Require;
import dev.graze.engine.crowd.Crowd;
import dev.graze.engine.crowd.PlaceFinder;
import dev.graze.internal.ParallelFor;
import dev.graze.narrow.internal.Point;
import org.jspecify.annotations.Nullable;

/** Checks the calls for crowds and for spawning, and passes them on. */
final class CrowdCalls<T extends @Nullable Object> {

    private final Core<T> core;
    private final Crowd<T> crowd;
    private final PlaceFinder places;
    private final Point place = new Point();

    CrowdCalls(Core<T> core, ParallelFor parallel) {
        this.core = core;
        crowd = new Crowd<>(core.space, core.moves(), parallel);
        places = new PlaceFinder(core.space);
    }

    void move(int[] ids, double[] dxs, double[] dys, int count) {
        start(ids, Require.present("dxs", dxs).length, Require.present("dys", dys).length, count);
        for (int i = 0; i < count; i++) add(i, ids[i], dxs[i], dys[i]);
        crowd.move();
    }

    void move(int[] ids, float[] dxs, float[] dys, int count) {
        start(ids, Require.present("dxs", dxs).length, Require.present("dys", dys).length, count);
        for (int i = 0; i < count; i++) add(i, ids[i], dxs[i], dys[i]);
        crowd.move();
    }

    boolean placeNear(Collider<T> collider, double x, double y, double maxDistance) {
        int id = core.idOf("collider", collider);
        core.poses().requireAllowed(id, "x", x, "y", y);
        core.moves().requireArea(id);
        if (!(maxDistance >= 0)) throw Require.refusal("maxDistance", "at least 0", maxDistance);
        if (!places.find(id, x, y, maxDistance, place)) return false;
        collider.teleport(place.x, place.y);
        return true;
    }

    private void start(int[] ids, int dxsLength, int dysLength, int count) {
        core.requireChangeable();
        BulkPositions.requireCount(count, ids, dxsLength, dysLength);
        crowd.start(count);
    }

    private void add(int index, int id, double dx, double dy) {
        BulkPositions.requireLive(core.store, index, id);
        if (core.hasWalkers() && core.walkers().walkerOf(id) != null) {
            throw Require.refusal("ids[" + index + "]", "no walker", id);
        }
        crowd.add(index, id, dx, dy);
    }
}
