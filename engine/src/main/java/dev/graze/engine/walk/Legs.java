package dev.graze.engine.walk;

import dev.graze.engine.move.SlideRule;
import dev.graze.engine.move.Solver;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Refs;

/**
 * The kinds of leg that a walk is made of. Each takes the solver's mover on from where it is, logs its hits, and
 * fills a result. A run and a rise are in the walker's axes, and dx and dy in the world's.
 */
final class Legs {
    /** For a leg that is not part of a step. */
    static final double NO_STEP = Double.NaN;

    private final Solver<?> solver;
    private final StrideRule strideRule;
    private final TopDownRule topDownRule;
    private final ProbeRule probeRule;

    Legs(Solver<?> solver, Space<?> space, Refs<?> refs) {
        this.solver = solver;
        Stairs stairs = new Stairs(solver, space.settings().yAxis());
        strideRule = new StrideRule(solver.body(), stairs, refs);
        topDownRule = new TopDownRule(solver.body(), refs);
        probeRule = new ProbeRule(solver.body(), stairs, refs, space.store().groups());
    }

    /** Returns how far a look must go to meet a surface that the mover touches, or that floats have left it near. */
    static double touch(Solver<?> solver) {
        double floats = solver.body().floatError();
        double rounding = 4 * solver.tolerance();
        return floats > rounding ? floats : rounding;
    }

    /** Returns the least run with which a walker gets onto a step: floats could take a smaller foothold away. */
    static double foothold(Solver<?> solver) {
        return 2 * touch(solver);
    }

    /** Goes as a character does. Its hits get times from {@code from} to 1. */
    void stride(WalkerSettings settings, double run, double rise, double from, double stepBase, Stride out) {
        strideRule.start(settings, run, rise, stepBase, out);
        solver.travel(strideRule, from, 1);
    }

    /** Goes as a top-down character does, and returns its course as the surfaces have left it. */
    SlideRule slide(double dx, double dy, double from, Stride out) {
        topDownRule.start(dx, dy, out);
        solver.travel(topDownRule, from, 1);
        return topDownRule;
    }

    /** Goes straight until something is in the way. Its hits get one time. */
    void probe(WalkerSettings settings, double run, double rise, double time, double stepBase, Landing out) {
        probeRule.start(settings, settings.x(run, rise), settings.y(run, rise), stepBase, ProbeRule.NO_CARRIER, out);
        solver.travel(probeRule, time, time);
    }

    /** Like {@link #probe}, in the world's axes. Adding 0.0 turns -0.0 into 0.0. */
    void probeBy(WalkerSettings settings, double dx, double dy, double time, Landing out) {
        probeRule.start(settings, dx + 0.0, dy + 0.0, NO_STEP, ProbeRule.NO_CARRIER, out);
        solver.travel(probeRule, time, time);
    }

    /** Probes downwards by a distance and a {@link #touch}, at the end of a walk. Among floors it prefers a carrier. */
    void lookDown(WalkerSettings settings, double distance, int carrier, Landing out) {
        double fall = distance + touch(solver);
        probeRule.start(settings, settings.x(0, -fall), settings.y(0, -fall), NO_STEP, carrier, out);
        solver.travel(probeRule, 1, 1);
    }
}
