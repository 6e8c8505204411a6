package dev.graze.narrow.internal;

/** A kept {@link Difference}: the displacements at which one part of a mover overlaps one part of a solid. Mutable. */
final class Blocker extends Chain {
    final Part part = new Part();
    final Box bounds = new Box();
    int moverPart;
    double tolerance;

    void set(Difference difference, int newMoverPart, double newTolerance) {
        copy(difference);
        moverPart = newMoverPart;
        tolerance = newTolerance;
        bounds.setBounds(-reach(-1, 0), -reach(0, -1), reach(1, 0), reach(0, 1));
        bounds.setAround(bounds, radius + Spot.PROBE * tolerance);
    }

    /** Returns whether all of it is nearer to the origin than a distance. */
    boolean isWithin(double distance) {
        double x = Math.max(-bounds.minX, bounds.maxX);
        double y = Math.max(-bounds.minY, bounds.maxY);
        return x * x + y * y < distance * distance;
    }

    /** Returns where an edge's line is along its normal, with the radius. */
    double height(int edge) {
        return radius + normalX(edge) * x(edge) + normalY(edge) * y(edge);
    }

    boolean hasLength(int edge) {
        return x(edge) != x(edge + 1) || y(edge) != y(edge + 1);
    }

    /** Returns whether a vertex has an arc. Of several on one spot, only the last does. */
    boolean hasArc(int vertex) {
        if (radius == 0) return false;
        if (hasLength(vertex)) return true;
        for (int edge = 0; edge < edges; edge++) {
            if (hasLength(edge)) return false;
        }
        return vertex == 0;
    }

    /** Returns whether a point is abreast of an edge. */
    boolean isBeside(int edge, double x, double y) {
        return Math.abs(overshoot(edge, x, y)) <= 2 * tolerance;
    }
}
