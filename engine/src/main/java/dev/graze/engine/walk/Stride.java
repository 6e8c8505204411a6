package dev.graze.engine.walk;

import dev.graze.engine.move.Encounter;
import dev.graze.engine.move.Solver;
import dev.graze.narrow.internal.Body;

/** What one leg of a walk has met, and what is left of the walker's wish. Mutable. */
final class Stride {
    /** The moment at which it first ran into a wall or a ceiling, so that it can be tried another way from there. */
    static final class Blockage {
        boolean isSet;
        double x;
        double y;
        double normalX;
        double normalY;

        /** The share of the leg that was used up. */
        double time;

        /** What was still wanted, at full length. */
        double run;

        double rise;

        /** The radius of the walker's part, if a round one has met a corner. */
        double radius;

        void setOnce(Encounter surface, Body body, double used, Stride stride) {
            if (isSet) return;
            isSet = true;
            x = body.x;
            y = body.y;
            normalX = surface.normalX;
            normalY = surface.normalY;
            time = used;
            run = stride.run;
            rise = stride.rise;
            radius = surface.radiusOverCorner;
        }

        /** Takes the solver's mover, and its log, back to this moment. */
        void goBack(Solver<?> solver, WalkerSettings settings) {
            solver.moveTo(x, y);
            if (settings.isTopDown) {
                solver.log().dropAfter(time, -normalX, -normalY);
            } else {
                solver.log().dropAfter(time, settings.upX, settings.upY);
            }
        }
    }

    final Blockage atWall = new Blockage();
    final Blockage atCeiling = new Blockage();

    /** The last of each that it met. */
    final SurfaceContact floor = new SurfaceContact();

    final SurfaceContact wall = new SurfaceContact();
    final SurfaceContact ceiling = new SurfaceContact();

    /** What keeps it from falling although it is no floor. */
    final SurfaceContact wedge = new SurfaceContact();

    /** What it still wants, across and up, at full length. */
    double run;

    double rise;
    boolean wasStopped;

    /** Whether a round foot that was lifted for a step has met an edge that no steps lead up to. */
    boolean metHighEdge;

    void start(double newRun, double newRise) {
        run = newRun;
        rise = newRise;
        floor.clear();
        wall.clear();
        ceiling.clear();
        wedge.clear();
        wasStopped = false;
        metHighEdge = false;
        atWall.isSet = false;
        atCeiling.isSet = false;
    }
}
