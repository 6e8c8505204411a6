package dev.graze.narrow.internal;

import dev.graze.api.ConvexPart;
import dev.graze.api.internal.Require;

/**
 * A part's vertices, relative to an origin near it so that far-out coordinates keep their precision. Edges are in order
 * of their normals' angles from +x. A segment gets an edge of no length at each end, so that its edges enclose it.
 */
final class Hull extends Chain {
    /** How many edges have a normal at less than half a turn. */
    int firstHalf;

    /** The stretch that {@link #findFace} or {@link #slice} found, along the tangent (-normalY, normalX). */
    double from;

    double to;

    void load(Part part, double originX, double originY) {
        radius = part.radius;
        if (part.kind == Part.BOX) {
            putBox(part.minX - originX, part.minY - originY, part.maxX - originX, part.maxY - originY);
            firstHalf = 2;
        } else if (part.kind == Part.CIRCLE) {
            put(0, part.x - originX, part.y - originY, 0, 0);
            edges = 0;
            firstHalf = 0;
        } else {
            ConvexPart convex = Require.present("convex", part.convex);
            if (convex.vertexCount() == 2) {
                loadSegment(convex, part.x - originX, part.y - originY);
            } else {
                loadPolygon(convex, part.x - originX, part.y - originY);
            }
        }
    }

    /** Returns how far the vertices reach along a normal, and sets the stretch of those that reach so far. */
    double findFace(double normalX, double normalY, double tolerance) {
        double reach = reach(normalX, normalY);
        from = Double.POSITIVE_INFINITY;
        to = Double.NEGATIVE_INFINITY;
        int i = 0;
        do {
            if (x(i) * normalX + y(i) * normalY < reach - tolerance) continue;
            double along = y(i) * normalX - x(i) * normalY;
            from = Math.min(from, along);
            to = Math.max(to, along);
        } while (++i < edges);
        return reach;
    }

    /** Sets the stretch of a line that is within a polygon or a segment, and returns whether there is one. */
    boolean slice(double normalX, double normalY, double height, double tolerance) {
        from = Double.NEGATIVE_INFINITY;
        to = Double.POSITIVE_INFINITY;
        for (int edge = 0; edge < edges; edge++) {
            double outside = separation(edge, normalX * height, normalY * height) - tolerance;
            double slope = normalY(edge) * normalX - normalX(edge) * normalY;
            if (slope > 0) {
                to = Math.min(to, -outside / slope);
            } else if (slope < 0) {
                from = Math.max(from, -outside / slope);
            } else if (outside > 0) {
                return false;
            }
        }
        return from <= to;
    }

    boolean contains(double pointX, double pointY, double tolerance) {
        double limit = (radius + tolerance) * (radius + tolerance);
        if (edges == 0) return (pointX - x(0)) * (pointX - x(0)) + (pointY - y(0)) * (pointY - y(0)) <= limit;
        boolean inside = true;
        for (int edge = 0; edge < edges; edge++) {
            if (squaredDistance(edge, pointX, pointY) <= limit) return true;
            inside &= separation(edge, pointX, pointY) <= 0;
        }
        return inside;
    }

    private void loadPolygon(ConvexPart convex, double dx, double dy) {
        int count = convex.vertexCount();
        reserve(count);
        int half = 0;
        for (int i = 0; i < count; i++) {
            put(i, convex.x(i) + dx, convex.y(i) + dy, convex.normalX(i), convex.normalY(i));
            if (convex.normalY(i) > 0 || (convex.normalY(i) == 0 && convex.normalX(i) > 0)) half++;
        }
        firstHalf = half;
        close(count);
    }

    private void loadSegment(ConvexPart convex, double dx, double dy) {
        double normalX = convex.normalX(0);
        double normalY = convex.normalY(0);
        // If the side's normal is at a quarter turn or more, the cap before it comes first.
        int first = normalX > 0 ? 0 : 1;
        put(first, convex.x(0) + dx, convex.y(0) + dy, normalX, normalY);
        put(first + 1, convex.x(1) + dx, convex.y(1) + dy, -normalY, normalX);
        put(first + 2, convex.x(1) + dx, convex.y(1) + dy, -normalX, -normalY);
        put((first + 3) % 4, convex.x(0) + dx, convex.y(0) + dy, normalY, -normalX);
        firstHalf = 2;
        close(4);
    }
}
