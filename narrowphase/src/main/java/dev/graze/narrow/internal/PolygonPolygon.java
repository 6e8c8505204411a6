package dev.graze.narrow.internal;

import dev.graze.api.ConvexPart;

/** Two small polygons, or boxes: the separating-axis test, on every edge of each and along that one's own axes. */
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
        return gap < -margin
                && takeNormal(obstacle, obstacle.edgesAbove(gap - margin), 1, out)
                && takeNormal(mover, mover.edgesAbove(gap - margin), -1, out);
    }

    /** Takes the normal of some edges, and returns false if they and any that were taken before have several. */
    private static boolean takeNormal(Primitive polygon, int edges, int sign, Manifold out) {
        ConvexPart outline = polygon.outline();
        for (int rest = edges; rest != 0; rest &= rest - 1) {
            int edge = Integer.numberOfTrailingZeros(rest);
            // The sums turn -0.0 into 0.0.
            double x = sign * polygon.toWorldX(outline.normalX(edge), outline.normalY(edge)) + 0.0;
            double y = sign * polygon.toWorldY(outline.normalX(edge), outline.normalY(edge)) + 0.0;
            if (!Double.isNaN(out.normalX) && (x != out.normalX || y != out.normalY)) return false;
            out.normalX = x;
            out.normalY = y;
        }
        return true;
    }

    /**
     * Leaves in a polygon how far another is outside each of its edges, and returns the furthest. The other's vertices
     * are taken three at a time, since a loop over so few costs more than its arithmetic.
     */
    private static double separate(Primitive polygon, Primitive other) {
        ConvexPart edges = polygon.outline();
        ConvexPart corners = other.outline();
        double cos = polygon.alongX(other.cos, other.sin);
        double sin = polygon.alongY(other.cos, other.sin);
        double x = polygon.alongX(other.x - polygon.x, other.y - polygon.y);
        double y = polygon.alongY(other.x - polygon.x, other.y - polygon.y);
        double furthest = Double.NaN;
        for (int next = 0; next < corners.vertexCount(); next += 3) {
            int i = Math.min(next, corners.vertexCount() - 3);
            double x0 = cos * other.halfX * corners.x(i) - sin * other.halfY * corners.y(i) + x;
            double y0 = sin * other.halfX * corners.x(i) + cos * other.halfY * corners.y(i) + y;
            double x1 = cos * other.halfX * corners.x(i + 1) - sin * other.halfY * corners.y(i + 1) + x;
            double y1 = sin * other.halfX * corners.x(i + 1) + cos * other.halfY * corners.y(i + 1) + y;
            double x2 = cos * other.halfX * corners.x(i + 2) - sin * other.halfY * corners.y(i + 2) + x;
            double y2 = sin * other.halfX * corners.x(i + 2) + cos * other.halfY * corners.y(i + 2) + y;
            for (int edge = 0; edge < edges.vertexCount(); edge++) {
                double normalX = edges.normalX(edge);
                double normalY = edges.normalY(edge);
                double line = normalX * polygon.halfX * edges.x(edge) + normalY * polygon.halfY * edges.y(edge);
                double nearer = min(normalX * x0 + normalY * y0, normalX * x1 + normalY * y1);
                double separation = min(nearer, normalX * x2 + normalY * y2) - line;
                if (next > 0) separation = min(separation, polygon.separations[edge]);
                polygon.separations[edge] = separation;
                furthest = edge == 0 ? separation : Math.max(furthest, separation);
            }
        }
        return furthest;
    }

    /** Cheaper than {@code Math.min}. It rounds, but by far less than the tolerance. */
    private static double min(double a, double b) {
        return (a + b - Math.abs(a - b)) / 2;
    }
}
