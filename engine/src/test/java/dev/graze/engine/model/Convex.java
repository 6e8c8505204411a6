package dev.graze.engine.model;

import dev.graze.api.ConvexPart;
import java.util.Arrays;

/** All points within a radius of some corners' hull, in a collider's local coordinates. */
final class Convex {
    static final int NO_TILE = -1;

    final double radius;
    final double minX;
    final double minY;
    final double maxX;
    final double maxY;
    final boolean isBox;
    final int column;
    final int row;

    private final boolean hasArea;
    private final double[] xs;
    private final double[] ys;

    /** Reads a part's corners, turns them about the origin and then shifts them. */
    Convex(ConvexPart part, double radians, double shiftX, double shiftY, int column, int row) {
        double cos = radians == 0 ? 1 : withoutNoise(Math.cos(radians));
        double sin = radians == 0 ? 0 : withoutNoise(Math.sin(radians));
        xs = new double[part.vertexCount()];
        ys = new double[xs.length];
        for (int i = 0; i < xs.length; i++) {
            xs[i] = part.x(i) * cos - part.y(i) * sin + shiftX;
            ys[i] = part.x(i) * sin + part.y(i) * cos + shiftY;
        }
        radius = part.radius();
        minX = -reach(-1, 0) - radius;
        minY = -reach(0, -1) - radius;
        maxX = reach(1, 0) + radius;
        maxY = reach(0, 1) + radius;
        isBox = part.isBox() && cos * sin == 0;
        hasArea = part.isBox() ? part.maxX() > part.minX() && part.maxY() > part.minY() : radius > 0 || xs.length > 2;
        this.column = column;
        this.row = row;
    }

    int cornerCount() {
        return xs.length;
    }

    double x(int corner) {
        return xs[corner];
    }

    double y(int corner) {
        return ys[corner];
    }

    boolean hasAcuteCorner() {
        for (int i = 0; radius == 0 && i < xs.length; i++) {
            int before = Math.floorMod(i - 1, xs.length);
            int after = (i + 1) % xs.length;
            double dot = (xs[before] - xs[i]) * (xs[after] - xs[i]) + (ys[before] - ys[i]) * (ys[after] - ys[i]);
            if (dot > 1e-9) return true;
        }
        return false;
    }

    boolean hasArea() {
        return hasArea;
    }

    /**
     * Returns the gap between another part and all that this one covers as it goes from (x, y) by (dx, dy), or minus
     * the depth of their overlap. That is the widest gap along any direction, and the widest is along an axis, across
     * an edge or the way, or from corner to corner.
     */
    double gap(Convex other, double x, double y, double dx, double dy) {
        Directions directions = new Directions(this, other, x, y, dx, dy);
        directions.tryBothWays(1, 0);
        directions.tryBothWays(0, 1);
        directions.tryBothWays(dy, -dx);
        tryEdges(directions);
        other.tryEdges(directions);
        if (directions.widest > -1e-6) {
            tryCorners(directions, other, x, y);
            if (dx != 0 || dy != 0) tryCorners(directions, other, x + dx, y + dy);
        }
        return directions.widest - radius - other.radius;
    }

    /** Returns the gap along a unit vector that points from another part to this one, which is at (x, y). */
    double gapAlong(Convex other, double x, double y, double normalX, double normalY) {
        double cores = x * normalX + y * normalY - reach(-normalX, -normalY) - other.reach(normalX, normalY);
        return cores - radius - other.radius;
    }

    private void tryEdges(Directions directions) {
        for (int i = 0, last = xs.length - 1; i < xs.length && !isBox; last = i++) {
            directions.tryBothWays(ys[i] - ys[last], xs[last] - xs[i]);
        }
    }

    private void tryCorners(Directions directions, Convex other, double x, double y) {
        for (int i = 0; i < xs.length; i++) {
            for (int j = 0; j < other.xs.length; j++) {
                directions.tryOneWay(x + xs[i] - other.xs[j], y + ys[i] - other.ys[j]);
            }
        }
    }

    double reach(double alongX, double alongY) {
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < xs.length; i++) {
            double reach = xs[i] * alongX + ys[i] * alongY;
            if (reach > most) most = reach;
        }
        return most;
    }

    private static double withoutNoise(double value) {
        return Math.abs(value) < 1e-15 ? 0 : value;
    }

    @Override
    public String toString() {
        return "xs " + Arrays.toString(xs) + ", ys " + Arrays.toString(ys) + ", radius " + radius;
    }

    /** The widest gap between two hulls along the directions tried so far. */
    private static final class Directions {
        private final Convex own;
        private final Convex other;
        private final double x;
        private final double y;
        private final double dx;
        private final double dy;
        private double widest = Double.NEGATIVE_INFINITY;

        Directions(Convex own, Convex other, double x, double y, double dx, double dy) {
            this.own = own;
            this.other = other;
            this.x = x;
            this.y = y;
            this.dx = dx;
            this.dy = dy;
        }

        void tryBothWays(double alongX, double alongY) {
            tryOneWay(alongX, alongY);
            tryOneWay(-alongX, -alongY);
        }

        void tryOneWay(double alongX, double alongY) {
            double squared = alongX * alongX + alongY * alongY;
            if (squared < Double.MIN_NORMAL) return;
            double nearest = x * alongX + y * alongY + Math.min(0, dx * alongX + dy * alongY);
            double gap = (nearest - own.reach(-alongX, -alongY) - other.reach(alongX, alongY)) / Math.sqrt(squared);
            if (gap > widest) widest = gap;
        }
    }
}
