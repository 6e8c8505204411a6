package dev.graze.narrow.internal;

import dev.graze.api.ConvexPart;
import dev.graze.api.Shape;

/** The distance from a point to a shape. It needs no buffers, so any number of threads may ask at once. */
public final class Distances {
    private Distances() {}

    /** Returns the distance from a point, in the shape's local coordinates, to the shape: 0 on or inside it. */
    public static double toShape(Shape shape, double x, double y) {
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < shape.partCount() && least > 0; i++) {
            ConvexPart part = shape.part(i);
            double toBounds = toBox(part.minX(), part.minY(), part.maxX(), part.maxY(), x, y);
            if (toBounds < least) least = Math.min(least, part.isBox() ? toBounds : toPart(part, x, y));
        }
        return least;
    }

    /** Like {@link #toShape(Shape, double, double)}, for a shape that is turned about its origin. */
    public static double toShape(Shape shape, double cos, double sin, double x, double y) {
        return toShape(shape, cos * x + sin * y, cos * y - sin * x);
    }

    /** Returns the distance from a point to the line from (-halfX, -halfY) to (halfX, halfY). */
    static double toSegment(double halfX, double halfY, double x, double y) {
        double squared = halfX * halfX + halfY * halfY;
        double along = squared == 0 ? 0 : Math.max(-1, Math.min(1, (x * halfX + y * halfY) / squared));
        return length(x - along * halfX, y - along * halfY);
    }

    /** Returns the distance from a point to a box. */
    public static double toBox(double minX, double minY, double maxX, double maxY, double x, double y) {
        return length(Math.max(0, Math.max(minX - x, x - maxX)), Math.max(0, Math.max(minY - y, y - maxY)));
    }

    static double toPart(ConvexPart part, double x, double y) {
        int count = part.vertexCount();
        if (count == 1) return Math.max(0, length(x - part.x(0), y - part.y(0)) - part.radius());
        double least = Double.POSITIVE_INFINITY;
        boolean inside = count > 2;
        for (int edge = count - 1, end = 0; end < count; edge = end++) {
            double normalX = part.normalX(edge);
            double normalY = part.normalY(edge);
            double across = normalX * (x - part.x(edge)) + normalY * (y - part.y(edge));
            double pastStart = normalX * (y - part.y(edge)) - normalY * (x - part.x(edge));
            double pastEnd = normalX * (y - part.y(end)) - normalY * (x - part.x(end));
            int corner = pastStart <= 0 ? edge : end;
            // From the corner itself, so that equal distances to a shared corner are equal to the last bit.
            boolean isBeside = pastStart > 0 && pastEnd < 0;
            least = Math.min(least, isBeside ? Math.abs(across) : length(x - part.x(corner), y - part.y(corner)));
            inside &= across <= 0;
        }
        return inside ? 0 : Math.max(0, least - part.radius());
    }

    static double length(double dx, double dy) {
        return Math.sqrt(dx * dx + dy * dy);
    }
}
