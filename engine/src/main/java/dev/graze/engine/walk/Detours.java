package dev.graze.engine.walk;

import dev.graze.engine.move.Solver;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.WayOut;

/**
 * The other ways that a walk is tried: over a step, and up out of a floor. One that returns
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

    /**
     * Goes up from a wall, on, and down again, from where the plain stride has ended. Returns whether that ends further
     * on and on a floor.
     */
    boolean step(WalkerSettings settings, Stride.Blockage wall, double snap, Stride out) {
        double plainEnd = settings.across(body.x, body.y);
        double foothold = Legs.foothold(solver);
        double rest = Math.max(Math.abs(wall.run) * (1 - wall.time), foothold);
        for (int halvings = 0; halvings <= MOST_HALVINGS && rest >= foothold; halvings++, rest /= 2) {
            wall.goBack(solver, settings);
            double feet = settings.feet(body);
            legs.probe(settings, 0, settings.stepHeight, wall.time, Legs.NO_STEP, landing);
            legs.stride(settings, Math.copySign(rest, wall.run), 0, wall.time, feet, out);
            double gain = (settings.across(body.x, body.y) - plainEnd) * Math.signum(wall.run);
            if (gain <= 4 * solver.tolerance()) return false;
            legs.probe(settings, 0, feet - settings.feet(body) - snap - Legs.touch(solver), 1, feet, landing);
            if (out.metHighEdge || landing.isOnHighEdge) continue;
            if (out.run != 0) out.run = wall.run;
            return landing.floor.isSet();
        }
        return false;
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
        legs.lookDown(settings, lifted, ProbeRule.NO_CARRIER, landing);
        return landing.isBlocked;
    }
}
