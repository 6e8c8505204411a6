package dev.graze.engine.walk;

import dev.graze.engine.move.Solver;
import dev.graze.engine.move.Surface;

/** The moment at which a walk first ran into a wall or a ceiling, so that it can be tried another way from there. */
final class Setback {
    boolean isSet;
    double x;
    double y;

    /** The share of the walk that was used up. */
    double time;

    /** The run that was still wanted, at full length. */
    double wantedX;

    /** What all the parts met at that moment span along x. */
    double minX;

    double maxX;

    void note(Surface surface, Solver<?> solver, double stillWantedX) {
        if (!isSet) {
            isSet = true;
            x = solver.traveller().body().x;
            y = solver.traveller().body().y;
            time = solver.used();
            wantedX = stillWantedX;
            minX = surface.minX;
            maxX = surface.maxX;
        } else if (time == solver.used()) {
            minX = Math.min(minX, surface.minX);
            maxX = Math.max(maxX, surface.maxX);
        }
    }
}
