package dev.graze.engine.walk;

import dev.graze.engine.move.Solver;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.WayOut;

/**
 * The other ways that a walk is tried: over a step, around a ceiling's corner, and up out of a floor. One that returns
 * false leaves the mover and the log anywhere, and the caller starts over.
 */
final class Detours {
    /** How often a step is tried with half the run, for a round foot that runs on into an edge that is too high. */
    private static final int MOST_HALVINGS = 8;

    /** Each lift clears all floors that reach the walker, so only one that was buried needs another. */
    private static final int MOST_LIFTS = 3;

    private final Solver<?> solver;
    private final Body body;
    private final Legs legs;
    private final Landing landing = new Landing();
    private final Pool<WayOut> ways = new Pool<>(WayOut::new);

    Detours(Solver<?> solver, Legs legs) {
        this.solver = solver;
        this.legs = legs;
        body = solver.body();
    }

    /** Returns the least run with which a walker gets onto a step: floats could take a smaller foothold away. */
    double foothold() {
        return 2 * Legs.touch(solver);
    }

    /**
     * Goes up from a wall, on, and down again, from where the plain stride has ended. Returns whether that ends further
     * on and on a floor.
     */
    boolean step(WalkerSettings settings, Stride.Setback wall, double snap, Stride out) {
        double plainEnd = settings.across(body.x, body.y);
        double rest = Math.max(Math.abs(wall.run) * (1 - wall.time), foothold());
        for (int halvings = 0; halvings <= MOST_HALVINGS && rest >= foothold(); halvings++, rest /= 2) {
            goBackTo(settings, wall);
            double feet = settings.feet(body);
            legs.probe(settings, 0, settings.stepHeight, wall.time, Legs.NO_STEP, landing);
            legs.stride(settings, Math.copySign(rest, wall.run), 0, wall.time, feet, out);
            double gain = (settings.across(body.x, body.y) - plainEnd) * Math.signum(wall.run);
            if (gain <= 4 * solver.tolerance()) return false;
            legs.probe(settings, 0, feet - settings.feet(body) - snap - Legs.touch(solver), 1, feet, landing);
            if (out.metHighEdge || landing.isOnHighEdge) continue;
            if (out.run != 0) out.run = wall.run;
            return landing.hasFloor();
        }
        return false;
    }

    /** Shifts the walker clear of the ceiling's nearer end, and returns whether the rest of the rise then goes on. */
    boolean nudge(WalkerSettings settings, Stride.Setback ceiling, double rise, Stride out) {
        double back = shiftToClear(settings, ceiling, -1);
        double forth = shiftToClear(settings, ceiling, 1);
        if (Math.min(back, forth) > settings.cornerNudge + Legs.touch(solver)) return false;
        double time = ceiling.time;
        goBackTo(settings, ceiling);
        legs.probe(settings, back <= forth + solver.tolerance() ? -back : forth, 0, time, Legs.NO_STEP, landing);
        legs.stride(settings, ceiling.run * (1 - time), rise * (1 - time), time, Legs.NO_STEP, out);
        if (out.run != 0) out.run = ceiling.run;
        if (out.rise != 0) out.rise = rise;
        return !landing.isBlocked && !(out.ceiling.isSet && out.ceiling.time == 0);
    }

    /** Lifts a walker onto the floors that it has sunk into, and returns whether there are any and that is not far. */
    boolean lift(WalkerSettings settings) {
        double most = settings.mostLift(body) + Legs.touch(solver);
        double lifted = 0;
        for (int lifts = 0; lifts < MOST_LIFTS && solver.findWaysOut(ways); lifts++) {
            double rise = 0;
            for (int i = 0; i < ways.size(); i++) {
                WayOut way = ways.get(i);
                if (!settings.isFloor(way.normalX, way.normalY)) continue;
                rise = Math.max(rise, way.depth / settings.up(way.normalX, way.normalY));
            }
            if (rise == 0) break;
            lifted += rise;
            if (lifted > most) return false;
            legs.probe(settings, 0, rise, 0, Legs.NO_STEP, landing);
            if (landing.isBlocked) return false;
        }
        if (lifted == 0) return false;
        // A lift along a round corner's normal goes a little too far.
        legs.lookDown(settings, lifted, Stride.NOTHING, landing);
        return landing.isBlocked;
    }

    /**
     * Returns how far to one side the walker must go to pass a ceiling, or infinity. It finds the ceiling's end by
     * going round it and coming back against it, since the ends of its parts may be mere joints.
     */
    private double shiftToClear(WalkerSettings settings, Stride.Setback ceiling, int side) {
        goBackTo(settings, ceiling);
        double start = settings.across(body.x, body.y);
        double touch = Legs.touch(solver);
        legs.probe(settings, side * (settings.cornerNudge + touch), 0, 1, Legs.NO_STEP, landing);
        legs.probe(settings, 0, ceiling.radius + 4 * touch, 1, Legs.NO_STEP, landing);
        if (landing.isBlocked) return Double.POSITIVE_INFINITY;
        legs.probe(settings, start - settings.across(body.x, body.y), 0, 1, Legs.NO_STEP, landing);
        boolean isEnd = landing.isBlocked && !settings.isCeiling(landing.normalX, landing.normalY);
        return isEnd ? Math.abs(settings.across(body.x, body.y) - start) : Double.POSITIVE_INFINITY;
    }

    private void goBackTo(WalkerSettings settings, Stride.Setback setback) {
        solver.moveTo(setback.x, setback.y);
        solver.log().dropAfter(setback.time, settings.upX, settings.upY);
    }
}
