package dev.graze.narrow.internal;

import dev.graze.api.ConvexPart;
import dev.graze.api.internal.Portable;
import dev.graze.api.internal.Require;
import dev.graze.api.internal.Tolerance;

/**
 * A part's vertices, relative to an origin near it so that far-out coordinates keep their precision. Edges are in order
 * of their normals' angles from +x. A segment gets an edge of no length at each end, so that its edges enclose it.
 */
final class Hull extends Chain {
    /** How many edges have a normal at less than half a turn. */
    int firstHalf;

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
            if (part.sin == 0 && part.cos == 1) {
                loadPolygon(convex, part.x - originX, part.y - originY);
            } else {
                loadTurned(convex, part.cos, part.sin, part.x - originX, part.y - originY);
            }
            if (edges == 2) capSegment();
        }
    }

    void load(Face face, double originX, double originY) {
        radius = 0;
        int front = isInFirstHalf(face.normalX, face.normalY) ? 0 : 1;
        put(front, face.startX - originX, face.startY - originY, face.normalX, face.normalY);
        put(1 - front, face.endX - originX, face.endY - originY, -face.normalX, -face.normalY);
        capSegment();
    }

    /** Returns how far the vertices reach along a normal, and sets the stretch of those that reach so far. */
    double findFace(double normalX, double normalY, double tolerance, Stretch out) {
        double reach = reach(normalX, normalY);
        double from = Double.POSITIVE_INFINITY;
        double to = Double.NEGATIVE_INFINITY;
        int i = 0;
        do {
            if (x(i) * normalX + y(i) * normalY < reach - tolerance) continue;
            double along = y(i) * normalX - x(i) * normalY;
            from = Math.min(from, along);
            to = Math.max(to, along);
        } while (++i < edges);
        out.from = from;
        out.to = to;
        return reach;
    }

    /**
     * Sets the stretch of a line that a polygon lies against or over, from the side that the normal points to or from
     * either, and returns whether that is more than a point.
     */
    boolean covers(
            double normalX, double normalY, double height, boolean alsoFromBehind, double tolerance, Stretch out) {
        out.from = Double.POSITIVE_INFINITY;
        out.to = Double.NEGATIVE_INFINITY;
        boolean reachesBeyond = alsoFromBehind;
        double above = Tolerance.snap(x(0) * normalX + y(0) * normalY - height, tolerance);
        for (int i = 0; i < edges; i++) {
            double nextAbove = Tolerance.snap(x(i + 1) * normalX + y(i + 1) * normalY - height, tolerance);
            reachesBeyond |= above > 0;
            if (above == 0 || above * nextAbove < 0) {
                double along = y(i) * normalX - x(i) * normalY;
                if (above != 0) {
                    along += (y(i + 1) * normalX - x(i + 1) * normalY - along) * above / (above - nextAbove);
                }
                out.from = Math.min(out.from, along);
                out.to = Math.max(out.to, along);
            }
            above = nextAbove;
        }
        return reachesBeyond && out.to - out.from > tolerance;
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
            put(i, dx + convex.x(i), dy + convex.y(i), convex.normalX(i), convex.normalY(i));
            if (isInFirstHalf(convex.normalX(i), convex.normalY(i))) half++;
        }
        firstHalf = half;
        close(count);
    }

    /** Turning changes which edge has the least angle, so it looks for that one first. */
    private void loadTurned(ConvexPart convex, double cos, double sin, double dx, double dy) {
        int count = convex.vertexCount();
        reserve(count);
        int start = 0;
        int half = 0;
        boolean wasFirst = isInFirstHalf(convex, count - 1, cos, sin);
        for (int i = 0; i < count; i++) {
            boolean isFirst = isInFirstHalf(convex, i, cos, sin);
            if (isFirst && !wasFirst) start = i;
            if (isFirst) half++;
            wasFirst = isFirst;
        }
        for (int edge = 0; edge < count; edge++) {
            int i = start + edge < count ? start + edge : start + edge - count;
            // The sums with 0.0 turn -0.0 into 0.0.
            put(
                    edge,
                    Portable.sum(cos * convex.x(i) - sin * convex.y(i), dx),
                    Portable.sum(sin * convex.x(i) + cos * convex.y(i), dy),
                    cos * convex.normalX(i) - sin * convex.normalY(i) + 0.0,
                    sin * convex.normalX(i) + cos * convex.normalY(i) + 0.0);
        }
        firstHalf = half;
        close(count);
    }

    private static boolean isInFirstHalf(ConvexPart convex, int edge, double cos, double sin) {
        double x = convex.normalX(edge);
        double y = convex.normalY(edge);
        return isInFirstHalf(cos * x - sin * y, sin * x + cos * y);
    }

    private static boolean isInFirstHalf(double normalX, double normalY) {
        return normalY > 0 || (normalY == 0 && normalX > 0);
    }

    /** Gives the two sides of a segment an edge of no length at each end. */
    private void capSegment() {
        double normalX = normalX(0);
        double normalY = normalY(0);
        double startX = x(0);
        double startY = y(0);
        double endX = x(1);
        double endY = y(1);
        // If the side's normal is at a quarter turn or more, the cap before it comes first.
        int first = normalX > 0 ? 0 : 1;
        put(first, startX, startY, normalX, normalY);
        put(first + 1, endX, endY, -normalY, normalX);
        put(first + 2, endX, endY, -normalX, -normalY);
        put((first + 3) % 4, startX, startY, normalY, -normalX);
        firstHalf = 2;
        close(4);
    }
}
