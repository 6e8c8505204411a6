package dev.graze.api;

import dev.graze.api.internal.OrientedBox;
import dev.graze.api.internal.Require;
import java.util.Arrays;

/**
 * One convex piece of a {@link Shape}: all points within {@link #radius()} of the hull of its vertices. One vertex is a
 * circle or a point, two are a capsule or a segment, and more are a polygon, whose radius is 0. Immutable.
 *
 * <p>A polygon's vertices run from +x towards +y. Edge i goes from vertex i to the next, and edge 0 is the one whose
 * normal has the least angle from +x.
 */
public final class ConvexPart {
    private static final int STRIDE = 4;

    /** Per vertex: x, y, and the normal of the edge that starts there. */
    private final double[] values;

    private final double radius;
    private final double minX;
    private final double minY;
    private final double maxX;
    private final double maxY;
    private final boolean isBox;

    ConvexPart(double[] unordered, double radius) {
        values = startingAtLeastAngle(unordered);
        this.radius = radius + 0.0;
        minX = least(0, 1) - radius;
        minY = least(1, 1) - radius;
        maxX = radius - least(0, -1);
        maxY = radius - least(1, -1);
        Require.bounds(minX, minY, maxX, maxY);
        isBox = vertexCount() == 4 && normalY(0) == 0 && normalX(1) == 0 && normalY(2) == 0 && normalX(3) == 0;
    }

    static ConvexPart box(double width, double height) {
        return new ConvexPart(new double[] {width, 0, 1, 0, width, height, 0, 1, 0, height, -1, 0, 0, 0, 0, -1}, 0);
    }

    /** Takes distinct vertices, as x and y in turns, that are convex and in order. */
    static ConvexPart of(double[] xy, double radius) {
        int count = xy.length / 2;
        double[] values = new double[STRIDE * count];
        for (int i = 0; i < count; i++) {
            int next = i + 1 == count ? 0 : i + 1;
            double dx = xy[2 * next] - xy[2 * i];
            double dy = xy[2 * next + 1] - xy[2 * i + 1];
            double length = count == 1 ? 1 : length(dx, dy);
            put(values, i, xy[2 * i], xy[2 * i + 1], dy / length, -dx / length);
        }
        return new ConvexPart(values, radius);
    }

    /** Returns the number of vertices. */
    public int vertexCount() {
        return values.length / STRIDE;
    }

    /** Returns a vertex's local x. */
    public double x(int vertex) {
        return values[STRIDE * vertex];
    }

    /** Returns a vertex's local y. */
    public double y(int vertex) {
        return values[STRIDE * vertex + 1];
    }

    /** Returns x of an edge's outward unit normal. A lone vertex has (0, 0). */
    public double normalX(int edge) {
        return values[STRIDE * edge + 2];
    }

    /** Returns y of an edge's outward unit normal. */
    public double normalY(int edge) {
        return values[STRIDE * edge + 3];
    }

    /** Returns how far the part reaches beyond its vertices. */
    public double radius() {
        return radius;
    }

    /** Returns the least local x. */
    public double minX() {
        return minX;
    }

    /** Returns the least local y. */
    public double minY() {
        return minY;
    }

    /** Returns the greatest local x. */
    public double maxX() {
        return maxX;
    }

    /** Returns the greatest local y. */
    public double maxY() {
        return maxY;
    }

    /** Returns whether the part is a box along the axes, and so fills its bounds. */
    public boolean isBox() {
        return isBox;
    }

    boolean hasArea() {
        return radius > 0 || (vertexCount() > 2 && area() > 0);
    }

    /** Turns the normals too, rather than working them out again: a box without width could not give them back. */
    ConvexPart transformed(double cos, double sin, double dx, double dy) {
        double[] moved = new double[values.length];
        for (int i = 0; i < vertexCount(); i++) {
            put(
                    moved,
                    i,
                    cos * x(i) - sin * y(i) + dx,
                    sin * x(i) + cos * y(i) + dy,
                    cos * normalX(i) - sin * normalY(i),
                    sin * normalX(i) + cos * normalY(i));
        }
        return new ConvexPart(moved, radius);
    }

    ConvexPart mirroredX() {
        int count = vertexCount();
        double[] mirrored = new double[values.length];
        for (int i = 0; i < count; i++) {
            // The order is reversed, so each edge starts where it used to end.
            int end = (i + 1) % count;
            put(mirrored, count - 1 - i, -x(end), y(end), -normalX(i), normalY(i));
        }
        return new ConvexPart(mirrored, radius);
    }

    ConvexPart scaled(double factorX, double factorY) {
        if (factorX < 0) return mirroredX().scaled(-factorX, factorY);
        // Mirroring y is mirroring x and half a turn, both of which are exact.
        if (factorY < 0) return mirroredX().transformed(-1, 0, 0, 0).scaled(factorX, -factorY);
        boolean keepsNormals = isBox || (factorX == factorY && factorX > 0);
        if (!keepsNormals) {
            return Polygons.hullOf(radius == 0 ? vertices() : Arcs.around(vertices(), radius), factorX, factorY);
        }
        double[] stretched = new double[values.length];
        for (int i = 0; i < vertexCount(); i++) {
            put(stretched, i, factorX * x(i), factorY * y(i), normalX(i), normalY(i));
        }
        return new ConvexPart(stretched, factorX * radius);
    }

    void cover(OrientedBox out) {
        out.setAround(vertices(), vertexCount());
        out.widen(radius);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ConvexPart part && radius == part.radius && Arrays.equals(values, part.values);
    }

    @Override
    public int hashCode() {
        long hash = Double.doubleToLongBits(radius);
        for (double value : values) hash = Long.rotateLeft(hash, 29) * 0x9E3779B97F4A7C15L + Double.hashCode(value);
        return Long.hashCode(hash);
    }

    @Override
    public String toString() {
        if (isBox && minX == 0 && minY == 0) return "box(" + maxX + ", " + maxY + ")";
        StringBuilder text =
                new StringBuilder(vertexCount() == 1 ? "circle(" : vertexCount() == 2 ? "capsule(" : "polygon(");
        for (int i = 0; i < vertexCount(); i++) {
            text.append(i == 0 ? "" : ", ").append(x(i)).append(' ').append(y(i));
        }
        return text + (vertexCount() <= 2 ? ", radius " + radius + ")" : ")");
    }

    private double[] vertices() {
        double[] xy = new double[2 * vertexCount()];
        for (int i = 0; i < vertexCount(); i++) {
            xy[2 * i] = x(i);
            xy[2 * i + 1] = y(i);
        }
        return xy;
    }

    private double area() {
        double twice = 0;
        for (int i = 2; i < vertexCount(); i++) {
            twice = (x(i - 1) - x(0)) * (y(i) - y(0)) - (y(i - 1) - y(0)) * (x(i) - x(0)) + twice;
        }
        return twice / 2;
    }

    private double least(int axis, double sign) {
        double least = Double.POSITIVE_INFINITY;
        for (int at = axis; at < values.length; at += STRIDE) least = Math.min(least, sign * values[at]);
        return least + 0.0;
    }

    /** TeaVM's {@code StrictMath.hypot} gives other bits than the JVM's. Scaling by a power of two is exact. */
    private static double length(double dx, double dy) {
        double size = Math.max(Math.abs(dx), Math.abs(dy));
        double scale = size > 0x1p500 ? 0x1p-600 : size < 0x1p-400 ? 0x1p600 : 1;
        double x = dx * scale;
        double y = dy * scale;
        return Math.sqrt(x * x + y * y) / scale;
    }

    private static void put(double[] values, int vertex, double x, double y, double normalX, double normalY) {
        values[STRIDE * vertex] = x;
        values[STRIDE * vertex + 1] = y;
        values[STRIDE * vertex + 2] = normalX;
        values[STRIDE * vertex + 3] = normalY;
    }

    private static double[] startingAtLeastAngle(double[] values) {
        int start = 0;
        for (int at = 0, before = values.length - STRIDE; at < values.length; before = at, at += STRIDE) {
            if (isInFirstHalfTurn(values, at) && !isInFirstHalfTurn(values, before)) start = at;
        }
        double[] ordered = new double[values.length];
        // The sum turns -0.0 into 0.0, so that equal shapes have equal bits.
        for (int i = 0, at = start; i < values.length; i++, at = at + 1 == values.length ? 0 : at + 1) {
            ordered[i] = values[at] + 0.0;
        }
        return ordered;
    }

    private static boolean isInFirstHalfTurn(double[] values, int at) {
        return values[at + 3] > 0 || (values[at + 3] == 0 && values[at + 2] > 0);
    }
}
