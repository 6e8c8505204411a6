package dev.graze.narrow.internal;

/**
 * A small polygon, or a box, and a circle. The edge that the centre is furthest outside of holds the nearest point, at
 * one of its ends or between them.
 */
final class PolygonCircle {
    private PolygonCircle() {}

    static double gap(Primitive polygon, Primitive circle) {
        double dx = circle.x - polygon.x;
        double dy = circle.y - polygon.y;
        double outside = separate(polygon, dx, dy);
        if (outside <= 0 || outside > circle.radius) return outside - circle.radius;
        // Rounding can favour the wrong one of two edges that are nearly in line, so the runners-up are asked too.
        double least = Double.POSITIVE_INFINITY;
        for (int edge = 0; edge < polygon.vertexCount; edge++) {
            if (polygon.separations[edge] < outside / 2) continue;
            least = Math.min(least, Distances.length(polygon.separations[edge], overshoot(polygon, edge, dx, dy)));
        }
        return least - circle.radius;
    }

    /** Like {@link PolygonPolygon#wayOut}. The sign is 1 if the circle is the mover, and else -1. */
    static boolean wayOut(Primitive polygon, Primitive circle, int sign, double margin, Manifold out) {
        double dx = circle.x - polygon.x;
        double dy = circle.y - polygon.y;
        double across = separate(polygon, dx, dy);
        out.normalX = Double.NaN;
        if (Math.abs(across) <= margin || !PolygonPolygon.takeNormal(polygon, across - margin, sign, out)) return false;
        int edge = 0;
        while (polygon.separations[edge] < across) edge++;
        double along = across < 0 ? 0 : overshoot(polygon, edge, dx, dy);
        double distance = along == 0 ? across : Distances.length(across, along);
        out.depth = circle.radius - distance;
        if (along != 0) {
            double faceX = out.normalX;
            out.normalX = (faceX * across - out.normalY * along) / distance + 0.0;
            out.normalY = (out.normalY * across + faceX * along) / distance + 0.0;
        }
        return out.depth > margin && (along == 0 || Math.abs(along) > margin);
    }

    /** Leaves in a polygon how far a point is outside each of its edges, and returns the furthest. */
    private static double separate(Primitive polygon, double x, double y) {
        double furthest = Double.NEGATIVE_INFINITY;
        for (int edge = 0; edge < polygon.vertexCount; edge++) {
            double separation =
                    polygon.normalXs[edge] * (x - polygon.xs[edge]) + polygon.normalYs[edge] * (y - polygon.ys[edge]);
            polygon.separations[edge] = separation;
            furthest = Math.max(furthest, separation);
        }
        return furthest;
    }

    /** Returns how far a point is past the end of an edge, or negative before its start, or 0 if beside it. */
    private static double overshoot(Primitive polygon, int edge, double x, double y) {
        int end = edge + 1 == polygon.vertexCount ? 0 : edge + 1;
        double normalX = polygon.normalXs[edge];
        double normalY = polygon.normalYs[edge];
        double pastStart = normalX * (y - polygon.ys[edge]) - normalY * (x - polygon.xs[edge]);
        double pastEnd = normalX * (y - polygon.ys[end]) - normalY * (x - polygon.xs[end]);
        return Math.min(pastStart, 0) + Math.max(pastEnd, 0);
    }
}
