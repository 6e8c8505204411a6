package dev.graze.narrow.internal;

import dev.graze.api.ConvexPart;

/**
 * A small polygon, or a box, and a circle, along the polygon's own axes. The edge that the centre is furthest outside
 * of holds the nearest point, at one of its ends or between them.
 */
final class PolygonCircle {
    private PolygonCircle() {}

    static double gap(Primitive polygon, Primitive circle) {
        double x = polygon.alongX(circle.x - polygon.x, circle.y - polygon.y);
        double y = polygon.alongY(circle.x - polygon.x, circle.y - polygon.y);
        double outside = separate(polygon, x, y);
        if (outside <= 0 || outside > circle.radius) return outside - circle.radius;
        // Rounding can favour the wrong one of two edges that are nearly in line, so the runners-up are asked too.
        double least = Double.POSITIVE_INFINITY;
        for (int rest = polygon.edgesAbove(outside / 2); rest != 0; rest &= rest - 1) {
            int edge = Integer.numberOfTrailingZeros(rest);
            least = Math.min(least, Distances.length(polygon.separations[edge], overshoot(polygon, edge, x, y)));
        }
        return least - circle.radius;
    }

    /** Like {@link PolygonPolygon#wayOut}. The sign is 1 if the circle is the mover, and else -1. */
    static boolean wayOut(Primitive polygon, Primitive circle, int sign, double margin, Manifold out) {
        double x = polygon.alongX(circle.x - polygon.x, circle.y - polygon.y);
        double y = polygon.alongY(circle.x - polygon.x, circle.y - polygon.y);
        int furthest = polygon.edgesAbove(separate(polygon, x, y) - margin);
        if (Integer.bitCount(furthest) != 1) return false;
        int edge = Integer.numberOfTrailingZeros(furthest);
        double across = polygon.separations[edge];
        double along = across < 0 ? 0 : overshoot(polygon, edge, x, y);
        double normalX = polygon.outline().normalX(edge);
        double normalY = polygon.outline().normalY(edge);
        double distance = across;
        if (along != 0) {
            distance = Distances.length(across, along);
            double faceX = normalX;
            normalX = (faceX * across - normalY * along) / distance;
            normalY = (normalY * across + faceX * along) / distance;
        }
        out.depth = circle.radius - distance;
        out.normalX = sign * polygon.toWorldX(normalX, normalY) + 0.0;
        out.normalY = sign * polygon.toWorldY(normalX, normalY) + 0.0;
        return out.depth > margin && Math.abs(across) > margin && (along == 0 || Math.abs(along) > margin);
    }

    /** Leaves in a polygon how far a point is outside each of its edges, and returns the furthest. */
    private static double separate(Primitive polygon, double x, double y) {
        ConvexPart edges = polygon.outline();
        double furthest = Double.NaN;
        for (int edge = 0; edge < edges.vertexCount(); edge++) {
            double separation = edges.normalX(edge) * (x - polygon.halfX * edges.x(edge))
                    + edges.normalY(edge) * (y - polygon.halfY * edges.y(edge));
            polygon.separations[edge] = separation;
            furthest = edge == 0 ? separation : Math.max(furthest, separation);
        }
        return furthest;
    }

    /** Returns how far a point is past the end of an edge, or negative before its start, or 0 if beside it. */
    private static double overshoot(Primitive polygon, int edge, double x, double y) {
        ConvexPart edges = polygon.outline();
        int end = edge + 1 == edges.vertexCount() ? 0 : edge + 1;
        double normalX = edges.normalX(edge);
        double normalY = edges.normalY(edge);
        double pastStart =
                normalX * (y - polygon.halfY * edges.y(edge)) - normalY * (x - polygon.halfX * edges.x(edge));
        double pastEnd = normalX * (y - polygon.halfY * edges.y(end)) - normalY * (x - polygon.halfX * edges.x(end));
        return Math.min(pastStart, 0) + Math.max(pastEnd, 0);
    }
}
