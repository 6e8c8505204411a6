package dev.graze.engine.search;

import dev.graze.api.ConvexPart;
import dev.graze.api.Shape;
import dev.graze.api.internal.Portable;
import dev.graze.engine.store.Placements;
import dev.graze.narrow.internal.Box;

/** Covers a long, thin, slanting shape with short boxes, which leave out most of its bounds. */
final class Slicer {
    /** Slicing pays for a shape that fills less than this share of its bounds. */
    private static final double THIN = 0.25;
    /** A shape of more parts has to look at so many in each test that its bounds hardly matter. */
    private static final int MOST_PARTS = 256;

    private Slicer() {}

    /** Returns whether slices of a length would cover far less than a collider's bounds do. */
    static boolean isWorthSlicing(Placements at, int id, double length) {
        if (at.isPlainBox(id) || at.isTiles(id)) return false;
        double width = at.maxX(id) - at.minX(id);
        double height = at.maxY(id) - at.minY(id);
        Shape shape = at.shape(id);
        if (!(Math.min(width, height) > 2 * length) || shape.partCount() > MOST_PARTS) return false;
        double area = 0;
        for (int i = 0; i < shape.partCount(); i++) area += area(shape.part(i));
        return area < THIN * width * height;
    }

    /** Returns into how many slices to cut a part, so that each is about a length across, or as thick as the part. */
    static int countFor(Placements at, int id, ConvexPart part, double length, int most) {
        double width = extent(part, at.cos(id), -at.sin(id));
        double height = extent(part, at.sin(id), at.cos(id));
        if (Math.min(width, height) <= length) return 1;
        double thickness = area(part) / Math.max(width, height);
        return (int) Math.max(1, Math.min(most, Math.min(width, height) / Math.max(length, thickness)));
    }

    /** Sets a box to the bounds of the nth of so many upright slices of a part, widened by the tolerance. */
    static void slice(Placements at, int id, ConvexPart part, int n, int count, Box out) {
        double cos = at.cos(id);
        double sin = at.sin(id);
        double margin = 2 * at.margin(id);
        double start = -reach(part, -cos, sin);
        double width = extent(part, cos, -sin) / count;
        double left = start + n * width - margin;
        double right = start + (n + 1) * width + margin;
        double top = Double.POSITIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        for (int i = 0, j = part.vertexCount() - 1; i < part.vertexCount(); j = i++) {
            double x = cos * part.x(j) - sin * part.y(j);
            double y = sin * part.x(j) + cos * part.y(j);
            double dx = cos * part.x(i) - sin * part.y(i) - x;
            double dy = sin * part.x(i) + cos * part.y(i) - y;
            // The shares of the edge at which it enters and leaves the slice. An upright edge gives infinities.
            double atLeft = (left - part.radius() - x) / dx;
            double atRight = (right + part.radius() - x) / dx;
            double enter = Math.min(atLeft, atRight);
            double leave = Math.max(atLeft, atRight);
            if (enter > 1 || leave < 0) continue;
            double from = y + dy * (enter > 0 ? enter : 0);
            double to = y + dy * (leave < 1 ? leave : 1);
            top = Math.min(top, Math.min(from, to));
            bottom = Math.max(bottom, Math.max(from, to));
        }
        out.setBounds(left, top - part.radius() - margin, right, bottom + part.radius() + margin);
        out.setMoved(out, at.x(id), at.y(id));
    }

    private static double extent(ConvexPart part, double directionX, double directionY) {
        return Portable.sum(reach(part, directionX, directionY), reach(part, -directionX, -directionY));
    }

    private static double reach(ConvexPart part, double directionX, double directionY) {
        double reach = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < part.vertexCount(); i++) {
            reach = Math.max(reach, part.x(i) * directionX + part.y(i) * directionY);
        }
        return reach + part.radius();
    }

    /** A little too much for a round part. */
    private static double area(ConvexPart part) {
        double area = 4 * part.radius() * part.radius();
        for (int i = 0, j = part.vertexCount() - 1; i < part.vertexCount(); j = i++) {
            double length = Math.abs(part.x(i) - part.x(j)) + Math.abs(part.y(i) - part.y(j));
            area = (part.x(j) * part.y(i) - part.x(i) * part.y(j)) / 2 + length * part.radius() + area;
        }
        return area;
    }
}
