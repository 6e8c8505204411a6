package dev.graze.narrow.internal;

/** Two small polygons, or boxes: the separating-axis test, on every edge of each. */
final class PolygonPolygon {
    private PolygonPolygon() {}

    static double gap(Primitive a, Primitive b) {
        double outsideA = separate(a, b);
        return outsideA > 0 ? outsideA : Math.max(outsideA, separate(b, a));
    }

    /** Sets the shortest way out, and returns false if it is no surer than a margin or another is as short. */
    static boolean wayOut(Primitive mover, Primitive obstacle, double margin, Manifold out) {
        double gap = Math.max(separate(obstacle, mover), separate(mover, obstacle));
        out.depth = -gap;
        out.normalX = Double.NaN;
        return gap < -margin && takeNormal(obstacle, gap - margin, 1, out) && takeNormal(mover, gap - margin, -1, out);
    }

    /** Takes the normal of the edges that are separated by at least so much, and returns false if they have several. */
    static boolean takeNormal(Primitive polygon, double least, int sign, Manifold out) {
        for (int edge = 0; edge < polygon.vertexCount; edge++) {
            if (polygon.separations[edge] < least) continue;
            // The sums turn -0.0 into 0.0.
            double x = sign * polygon.normalXs[edge] + 0.0;
            double y = sign * polygon.normalYs[edge] + 0.0;
            if (!Double.isNaN(out.normalX) && (x != out.normalX || y != out.normalY)) return false;
            out.normalX = x;
            out.normalY = y;
        }
        return true;
    }

    /** Leaves in a polygon how far another is outside each of its edges, and returns the furthest. */
    private static double separate(Primitive polygon, Primitive other) {
        double dx = other.x - polygon.x;
        double dy = other.y - polygon.y;
        double furthest = Double.NEGATIVE_INFINITY;
        for (int edge = 0; edge < polygon.vertexCount; edge++) {
            double normalX = polygon.normalXs[edge];
            double normalY = polygon.normalYs[edge];
            double nearest = normalX * other.xs[0] + normalY * other.ys[0];
            for (int i = 1; i < other.vertexCount; i++) {
                nearest = Math.min(nearest, normalX * other.xs[i] + normalY * other.ys[i]);
            }
            double separation = nearest + normalX * (dx - polygon.xs[edge]) + normalY * (dy - polygon.ys[edge]);
            polygon.separations[edge] = separation;
            furthest = Math.max(furthest, separation);
        }
        return furthest;
    }
}
