package dev.graze.engine.walk;

import dev.graze.api.YAxis;
import dev.graze.engine.move.Encounter;
import dev.graze.engine.move.Solver;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Box;
import dev.graze.narrow.internal.Impact;
import dev.graze.narrow.internal.Part;
import dev.graze.narrow.internal.Solid;
import dev.graze.narrow.internal.Sweep;

/**
 * Whether a round foot may stand on an edge. Its curve reaches over the lower steps and touches one that is higher than
 * the step height, where a box would take them one by one. So this follows the ground down from the edge with rays.
 */
final class Stairs {
    /** Under one foot, more steps than this are a slope that a box would climb too. */
    private static final int MOST_STEPS = 32;

    private final Solver<?> solver;
    private final Sweep sweep;
    private final Body origin = new Body();
    private final Part point = new Part();
    private final Box path = new Box();
    private final Impact hit = new Impact();

    Stairs(Solver<?> solver, YAxis axis) {
        this.solver = solver;
        sweep = new Sweep(axis);
    }

    /** Returns whether a surface is a sharp corner under the round foot of a walker that climbs steps. */
    static boolean isEdge(WalkerSettings settings, Encounter surface) {
        return surface.radiusOverCorner > 0
                && settings.stepHeight > 0
                && !settings.isTopDown
                && settings.up(surface.normalX, surface.normalY) > 0;
    }

    /** Returns whether steps of at most the step height lead to such an edge, from feet that are so far up. */
    boolean leadTo(WalkerSettings settings, Encounter edge, double feet) {
        double radius = edge.radiusOverCorner;
        double normalAcross = settings.across(edge.normalX, edge.normalY);
        double rounding = Legs.touch(solver);
        double height = settings.feet(solver.body()) + radius * (1 - settings.up(edge.normalX, edge.normalY));
        double place = settings.middle(solver.body()) - radius * normalAcross;
        double back = Math.copySign(1, normalAcross);
        double step = settings.stepHeight + rounding;
        for (int steps = 0; steps < MOST_STEPS && height - feet > step; steps++) {
            // Right under the edge, or further back if the steps are planks with gaps.
            if (!findsTread(settings, place + back * 2 * rounding, height, step)
                    && !findsTread(settings, place + back * radius / 2, height, step)) {
                return false;
            }
            height -= step * hit.time;
            double from = place + back * radius;
            if (!cast(settings, from, height - 2 * rounding, -back * radius, 0, hit) || hit.startedInside) return true;
            if (settings.isFloor(hit.normalX, hit.normalY)) return true;
            place = from - back * radius * hit.time;
        }
        return true;
    }

    private boolean findsTread(WalkerSettings settings, double place, double height, double step) {
        return cast(settings, place, height, 0, -step, hit)
                && !hit.startedInside
                && settings.isFloor(hit.normalX, hit.normalY);
    }

    /** Casts a ray in the walker's axes, and fills in the time and the normal of its first hit. */
    private boolean cast(WalkerSettings settings, double across, double up, double run, double rise, Impact out) {
        double dx = settings.x(run, rise);
        double dy = settings.y(run, rise);
        origin.setCircle(settings.x(across, up), settings.y(across, up), 0);
        point.place(origin, 0);
        path.setAlong(origin, dx, dy, 0, 1, solver.tolerance());
        sweep.aim(dx, dy, true);
        out.time = Double.POSITIVE_INFINITY;
        Solid solid = solver.solid();
        for (solid.open(path); solid.next(); ) {
            if (!sweep.test(point, solid.part(), solver.tolerance()) || sweep.time() >= out.time) continue;
            out.time = sweep.time();
            out.startedInside = sweep.startedInside();
            out.normalX = sweep.normals().x(0);
            out.normalY = sweep.normals().y(0);
        }
        return out.time <= 1;
    }
}
