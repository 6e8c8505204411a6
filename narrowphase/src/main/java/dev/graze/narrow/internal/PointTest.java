package dev.graze.narrow.internal;

import dev.graze.api.internal.Require;

/**
 * Whether a body holds a point. Boxes and tiles hold their minimum edges and not their maximum, exactly, so that flush
 * ones never share a point. Other outlines are held within the tolerance.
 */
public final class PointTest {
    private final PartCursor cursor = new PartCursor();
    private final Box area = new Box();

    /** Makes the buffers. */
    public PointTest() {}

    /** Returns whether a body holds a point. */
    public boolean holds(Body body, double x, double y) {
        if (body.isBox()) return isHalfOpenIn(body, x, y);
        double tolerance = body.tolerance(0);
        area.setBounds(x - tolerance, y - tolerance, x + tolerance, y + tolerance);
        for (cursor.of(body).open(area); cursor.next(); ) {
            Part part = cursor.part();
            if (body.isTiles() && cursor.tile().isBox()) {
                if (isHalfOpenIn(part, x, y)) return true;
            } else if (distance(part, x, y) <= tolerance && !(body.isTiles() && cursor.isOnFarEdgeOfCell(x, y))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isHalfOpenIn(Box box, double x, double y) {
        return box.minX <= x && x < box.maxX && box.minY <= y && y < box.maxY;
    }

    private static double distance(Part part, double x, double y) {
        if (part.kind == Part.BOX) return Distances.toBox(part.minX, part.minY, part.maxX, part.maxY, x, y);
        if (part.kind == Part.CIRCLE) return Distances.toBox(part.x, part.y, part.x, part.y, x, y) - part.radius;
        double dx = x - part.x;
        double dy = y - part.y;
        return Distances.toPart(
                Require.present("convex", part.convex), part.cos * dx + part.sin * dy, part.cos * dy - part.sin * dx);
    }
}
