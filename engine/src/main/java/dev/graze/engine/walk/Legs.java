package dev.graze.engine.walk;

import dev.graze.api.YAxis;
import dev.graze.engine.move.Solver;

/**
 * The two kinds of leg that a walk is made of. Each takes the solver's mover on from where it is, logs its hits, and
 * fills a result. Displacements are in the walker's axes: a run across, and a rise.
 */
final class Legs {
    /** For a leg that is not part of a step. */
    static final double NO_STEP = Double.NaN;

    private final Solver<?> solver;
    private final StrideRule strideRule;
    private final ProbeRule probeRule;

    Legs(Solver<?> solver, YAxis axis) {
        this.solver = solver;
        Stairs stairs = new Stairs(solver, axis);
        strideRule = new StrideRule(solver.body(), stairs);
        probeRule = new ProbeRule(solver.body(), stairs);
    }

    /** Returns how far a look must go to meet a surface that the mover touches, or that floats have left it near. */
    static double touch(Solver<?> solver) {
        double floats = solver.body().floatError();
        double rounding = 4 * solver.tolerance();
        return floats > rounding ? floats : rounding;
    }

    /** Goes as a character does. Its hits get times from {@code from} to 1. */
    void stride(WalkerSettings settings, double run, double rise, double from, double stepBase, Stride out) {
        strideRule.start(settings, run, rise, stepBase, out);
        solver.travel(strideRule, from, 1);
    }

    /** Goes straight until something is in the way. Its hits get one time. */
    void probe(WalkerSettings settings, double run, double rise, double time, double stepBase, Landing out) {
        probeRule.start(settings, settings.x(run, rise), settings.y(run, rise), stepBase, Stride.NOTHING, out);
        solver.travel(probeRule, time, time);
    }

    /** Probes downwards by a distance and a {@link #touch}, at the end of a walk. Among floors it prefers a carrier. */
    void lookDown(WalkerSettings settings, double distance, int carrier, Landing out) {
        double fall = distance + touch(solver);
        probeRule.start(settings, settings.x(0, -fall), settings.y(0, -fall), NO_STEP, carrier, out);
        solver.travel(probeRule, 1, 1);
    }
}
