package dev.graze.engine.move;

import dev.graze.api.YAxis;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Sides;

/**
 * Finds a near place where a mover overlaps nothing solid. It follows the shortest ways out one after another, which
 * solves corners and wedges, and also tries the four axes, which gets it out from between flush parts.
 */
final class Escape {
    private static final int MAX_PUSHES = 16;
    private static final int MAX_PARTS_PASSED = 256;

    /** Two normals closer than this sine to being opposite are the sides of a slot, not of a wedge. */
    private static final double SLOT = 0.05;

    private final Traveller traveller;
    private final Body body;
    private final Overlaps overlaps;
    private final int up;
    private double startX;
    private double startY;
    private double bestX;
    private double bestY;
    private double bestDistance;

    Escape(Solver<?> solver, YAxis axis) {
        traveller = solver.traveller();
        body = traveller.body();
        overlaps = solver.overlaps();
        up = (int) Sides.up(axis);
    }

    /** Leaves the traveller at such a place, or returns false. */
    boolean find() {
        if (!overlaps.findDeepest()) return true;
        startX = body.x;
        startY = body.y;
        bestDistance = Double.POSITIVE_INFINITY;
        double reach = overlaps.depth() + Math.max(body.maxX - body.minX, body.maxY - body.minY);
        // If one push is enough, nothing can be shorter.
        if (followWaysOut() == 1) return true;
        tryAxis(0, up, reach);
        tryAxis(0, -up, reach);
        tryAxis(-1, 0, reach);
        tryAxis(1, 0, reach);
        if (bestDistance == Double.POSITIVE_INFINITY) return false;
        traveller.moveTo(bestX, bestY);
        return true;
    }

    /** Returns how many pushes it took, or 0 if they did not free it. */
    private int followWaysOut() {
        double lastX = 0;
        double lastY = 0;
        for (int pushes = 1; pushes <= MAX_PUSHES; pushes++) {
            double x = overlaps.normalX();
            double y = overlaps.normalY();
            double sine = lastX * y - lastY * x;
            if (lastX * x + lastY * y < 0 && Math.abs(sine) > SLOT) {
                // This push would undo the last, so it goes along the last surface instead.
                double sign = Math.signum(sine);
                overlaps.leaveDeepest(-lastY * sign, lastX * sign, overlaps.depth() / Math.abs(sine));
            } else {
                overlaps.leaveDeepest(x, y, overlaps.depth());
            }
            if (!overlaps.findDeepest()) {
                keepIfNearest();
                return pushes;
            }
            lastX = x;
            lastY = y;
        }
        return 0;
    }

    /** A buried mover may go far. One that touches a real surface must not go through it, nor far along it. */
    private void tryAxis(int directionX, int directionY, double reach) {
        traveller.moveTo(startX, startY);
        double outwardness = overlaps.leastOutwardness(directionX, directionY);
        if (outwardness < 0) return;
        double limit = outwardness == Double.POSITIVE_INFINITY ? bestDistance : Math.min(bestDistance, reach);
        for (int passed = 0; passed < MAX_PARTS_PASSED && distance() <= limit; passed++) {
            if (!overlaps.findDeepest()) {
                keepIfNearest();
                return;
            }
            overlaps.passDeepest(directionX, directionY);
        }
    }

    private void keepIfNearest() {
        if (distance() >= bestDistance - body.tolerance(0)) return;
        bestDistance = distance();
        bestX = body.x;
        bestY = body.y;
    }

    private double distance() {
        return Math.sqrt((body.x - startX) * (body.x - startX) + (body.y - startY) * (body.y - startY));
    }
}
