package dev.graze.narrow.internal;

import java.util.Arrays;

/**
 * A convex chain of vertices with a radius. Each has four numbers: x, y, and the normal of the edge that starts there.
 */
abstract class Chain {
    private static final int STRIDE = 4;

    /** A lone vertex has no edge. The vertex after the last edge repeats the first. */
    int edges;

    double radius;

    private double[] values = new double[STRIDE * 5];

    final double x(int vertex) {
        return values[STRIDE * vertex];
    }

    final double y(int vertex) {
        return values[STRIDE * vertex + 1];
    }

    final double normalX(int edge) {
        return values[STRIDE * edge + 2];
    }

    final double normalY(int edge) {
        return values[STRIDE * edge + 3];
    }

    /** Returns how far a point is outside the line of an edge, leaving the radius aside. */
    final double separation(int edge, double pointX, double pointY) {
        return normalX(edge) * (pointX - x(edge)) + normalY(edge) * (pointY - y(edge));
    }

    /** Returns how far the vertices reach in a direction. */
    final double reach(double directionX, double directionY) {
        double reach = x(0) * directionX + y(0) * directionY;
        for (int i = 1; i < edges; i++) reach = Math.max(reach, x(i) * directionX + y(i) * directionY);
        return reach;
    }

    /** Returns the square of the distance from a point to an edge. */
    final double squaredDistance(int edge, double pointX, double pointY) {
        double across = separation(edge, pointX, pointY);
        double along = overshoot(edge, pointX, pointY);
        return across * across + along * along;
    }

    /** Returns how far a point is past the end of an edge, or negative before its start, or 0 if beside it. */
    final double overshoot(int edge, double pointX, double pointY) {
        double pastStart = normalX(edge) * (pointY - y(edge)) - normalY(edge) * (pointX - x(edge));
        double pastEnd = normalX(edge) * (pointY - y(edge + 1)) - normalY(edge) * (pointX - x(edge + 1));
        return Math.min(pastStart, 0) + Math.max(pastEnd, 0);
    }

    /** Returns how far a point is inside, with the radius: negative outside. */
    final double depthAt(double pointX, double pointY) {
        if (edges == 0) return radius - Distances.length(pointX - x(0), pointY - y(0));
        double furthest = Double.NEGATIVE_INFINITY;
        for (int edge = 0; edge < edges; edge++) furthest = Math.max(furthest, separation(edge, pointX, pointY));
        if (furthest <= 0) return radius - furthest;
        double least = Double.POSITIVE_INFINITY;
        for (int edge = 0; edge < edges; edge++) least = Math.min(least, squaredDistance(edge, pointX, pointY));
        return radius - Math.sqrt(least);
    }

    final void copy(Chain other) {
        reserve(other.edges);
        System.arraycopy(other.values, 0, values, 0, STRIDE * (other.edges + 1));
        edges = other.edges;
        radius = other.radius;
    }

    final void reserve(int edgeCount) {
        if (values.length <= STRIDE * edgeCount) values = Arrays.copyOf(values, 2 * STRIDE * (edgeCount + 1));
    }

    final void put(int vertex, double x, double y, double normalX, double normalY) {
        values[STRIDE * vertex] = x;
        values[STRIDE * vertex + 1] = y;
        values[STRIDE * vertex + 2] = normalX;
        values[STRIDE * vertex + 3] = normalY;
    }

    final void close(int edgeCount) {
        edges = edgeCount;
        put(edgeCount, x(0), y(0), normalX(0), normalY(0));
    }

    final void putBox(double minX, double minY, double maxX, double maxY) {
        put(0, maxX, minY, 1, 0);
        put(1, maxX, maxY, 0, 1);
        put(2, minX, maxY, -1, 0);
        put(3, minX, minY, 0, -1);
        close(4);
    }
}
