package dev.graze.narrow.internal;

import dev.graze.api.YAxis;

/** Finds where two convex parts touch, or a point that they share. */
public final class PointFinder {

    private final PatchFinder patches = new PatchFinder();
    private final ContactPatch patch = new ContactPatch();
    private final Part moverCore = new Part();
    private final Difference difference = new Difference();
    private final Separation separation = new Separation(new Normals(YAxis.DOWN));
    private final Hull mover = new Hull();
    private final Hull obstacle = new Hull();

    /** Makes the buffers. */
    public PointFinder() {}

    /**
     * Along one axis: returns the middle of what an interval shares with a box's, or else the nearest end of that. For
     * a box, or the centre of a circle, that touches or overlaps the box, this gives a point of both.
     */
    public static double onBox(double from, double to, double min, double max) {
        return Sides.centre(from < min ? min : from > max ? max : from, to < min ? min : to > max ? max : to);
    }

    /** Finds the point of the obstacle that the mover, displaced by (dx, dy), touches or faces along a normal. */
    public void findTouch(
            Part moverPart,
            double dx,
            double dy,
            Part part,
            double normalX,
            double normalY,
            double tolerance,
            Point out) {
        patches.find(moverPart, dx, dy, part, normalX, normalY, tolerance, patch);
        out.set(patch.x(), patch.y());
    }

    /** Finds a point in two parts that touch or overlap, once the mover's is displaced by (dx, dy). */
    public void findShared(Part moverPart, double dx, double dy, Part part, double tolerance, Point out) {
        moverCore.set(moverPart);
        moverCore.setMoved(moverCore, dx, dy);
        moverCore.x += dx;
        moverCore.y += dy;
        difference.build(moverCore, part);
        separation.measure(difference, Double.POSITIVE_INFINITY, tolerance);
        double betweenCores = separation.gap + difference.radius;
        if (betweenCores < -tolerance) {
            findInBothCores(part, tolerance, out);
            return;
        }
        double normalX = separation.normals.x(0);
        double normalY = separation.normals.y(0);
        findTouch(moverCore, 0, 0, part, normalX, normalY, tolerance, out);
        // The obstacle's outline may lie beyond the mover's core, which is surely in both.
        double beyond = Math.max(0, part.radius - betweenCores);
        out.set(out.x - normalX * beyond, out.y - normalY * beyond);
    }

    /** Either an edge of the mover enters the obstacle, or one of the two lies within the other. */
    private void findInBothCores(Part part, double tolerance, Point out) {
        double originX = moverCore.x;
        double originY = moverCore.y;
        mover.load(moverCore, originX, originY);
        obstacle.load(part, originX, originY);
        Hull inner = mover.edges == 0 ? mover : obstacle;
        out.set(originX + inner.x(0), originY + inner.y(0));
        for (int edge = 0; obstacle.edges > 0 && edge < mover.edges; edge++) {
            double share = middleWithinObstacle(edge, tolerance);
            if (Double.isNaN(share)) continue;
            out.set(
                    mover.x(edge) + share * (mover.x(edge + 1) - mover.x(edge)) + originX,
                    mover.y(edge) + share * (mover.y(edge + 1) - mover.y(edge)) + originY);
            return;
        }
    }

    /** Returns the middle of the stretch of the mover's edge that is in the obstacle, as a share of it, or NaN. */
    private double middleWithinObstacle(int edge, double tolerance) {
        double from = 0;
        double to = 1;
        for (int side = 0; side < obstacle.edges; side++) {
            double start = obstacle.separation(side, mover.x(edge), mover.y(edge)) - tolerance;
            double end = obstacle.separation(side, mover.x(edge + 1), mover.y(edge + 1)) - tolerance;
            if (start > 0 && end > 0) return Double.NaN;
            if (start > 0) from = Math.max(from, start / (start - end));
            if (end > 0) to = Math.min(to, start / (start - end));
        }
        return from <= to ? (from + to) / 2 : Double.NaN;
    }
}
