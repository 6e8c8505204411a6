package dev.graze.engine.move;

import dev.graze.api.YAxis;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Part;
import dev.graze.narrow.internal.Sweep;

/** The solid parts that the mover is inside of, where it is now. */
final class Overlaps {
    private final Surroundings<?> surroundings;
    private final Traveller traveller;
    private final Body body;
    private final SeamTest seamTest;
    private final Sweep sweep;
    private int deepestMoverPart;
    private int deepestObstacle;
    private double depth;
    private double normalX;
    private double normalY;

    Overlaps(YAxis axis, Surroundings<?> surroundings, Traveller traveller, SeamTest seamTest) {
        this.surroundings = surroundings;
        this.traveller = traveller;
        this.seamTest = seamTest;
        body = traveller.body();
        sweep = new Sweep(axis);
    }

    /** Returns whether there is any. If so, the getters describe the way out of the deepest. */
    boolean findDeepest() {
        surroundings.coverPath(body, 0, 0);
        sweep.aim(0, 0, false);
        depth = 0;
        for (int o = 0; o < surroundings.size(); o++) {
            for (int m = 0; m < traveller.partCount(); m++) {
                if (!isInside(m, o) || sweep.depth() <= depth) continue;
                deepestMoverPart = m;
                deepestObstacle = o;
                depth = sweep.depth();
                normalX = sweep.normals().x(0);
                normalY = sweep.normals().y(0);
            }
        }
        return depth > 0;
    }

    double depth() {
        return depth;
    }

    double normalX() {
        return normalX;
    }

    double normalY() {
        return normalY;
    }

    /** Moves out of the deepest along a unit direction, by a distance that just clears it. */
    void leaveDeepest(double directionX, double directionY, double distance) {
        traveller.moveOut(deepestMoverPart, surroundings.get(deepestObstacle).part, directionX, directionY, distance);
    }

    /** Moves along an axis until it has left the deepest. */
    void passDeepest(int directionX, int directionY) {
        Part mover = traveller.part(deepestMoverPart);
        Part part = surroundings.get(deepestObstacle).part;
        double clear = directionX != 0
                ? (directionX < 0 ? mover.maxX - part.minX : part.maxX - mover.minX)
                : (directionY < 0 ? mover.maxY - part.minY : part.maxY - mover.minY);
        leaveDeepest(directionX, directionY, clear);
        // Clear of the bounds may be further than clear of the outline, so it comes back until it touches.
        sweep.aim(-directionX * clear, -directionY * clear, false);
        if (test(deepestMoverPart, deepestObstacle)) leaveDeepest(directionX, directionY, -clear * sweep.time());
    }

    /**
     * Returns the least cosine between a unit direction and the ways out that lead into the open, or infinity if all
     * lead into other parts. Below 0, the direction goes deeper into a real surface.
     */
    double leastOutwardness(double directionX, double directionY) {
        surroundings.coverPath(body, 0, 0);
        sweep.aim(0, 0, false);
        double least = Double.POSITIVE_INFINITY;
        for (int o = 0; o < surroundings.size(); o++) {
            for (int m = 0; m < traveller.partCount(); m++) {
                if (!isInside(m, o)) continue;
                double x = sweep.normals().x(0);
                double y = sweep.normals().y(0);
                boolean isSeam = seamTest.isSeam(traveller.part(m), 0, 0, surroundings.get(o), x, y);
                if (!isSeam) least = Math.min(least, x * directionX + y * directionY);
            }
        }
        return least;
    }

    private boolean isInside(int moverPart, int obstacle) {
        return surroundings.get(obstacle).isSolid() && test(moverPart, obstacle) && sweep.startedInside();
    }

    private boolean test(int moverPart, int obstacle) {
        Part part = surroundings.get(obstacle).part;
        return sweep.test(traveller.part(moverPart), part, body.tolerance(part.magnitude));
    }
}
