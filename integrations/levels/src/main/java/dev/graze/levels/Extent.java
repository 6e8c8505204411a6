package dev.graze.levels;

import dev.graze.api.Aabb;

/** The bounds of the points added so far. */
public final class Extent {
    /** A little below a world's limit, so that rounding cannot take a checked shape beyond that. */
    private static final double MAX_COORDINATE = 0.999e12;

    double minX = Double.POSITIVE_INFINITY;
    double minY = Double.POSITIVE_INFINITY;
    double maxX = Double.NEGATIVE_INFINITY;
    double maxY = Double.NEGATIVE_INFINITY;

    /** Makes the bounds of nothing. */
    public Extent() {}

    /** Returns the bounds of points given as x and y in turns. */
    public static Extent of(double... points) {
        Extent extent = new Extent();
        for (int i = 0; i < points.length; i += 2) extent.add(points[i], points[i + 1]);
        return extent;
    }

    /** Adds a point. */
    public void add(double x, double y) {
        minX = Math.min(minX, x);
        minY = Math.min(minY, y);
        maxX = Math.max(maxX, x);
        maxY = Math.max(maxY, y);
    }

    /** Adds other bounds. */
    public void add(Extent other) {
        if (other.isEmpty()) return;
        add(other.minX, other.minY);
        add(other.maxX, other.maxY);
    }

    /** Returns whether nothing has been added. */
    public boolean isEmpty() {
        return minX > maxX;
    }

    /** Refuses what no world could hold, and NaN. */
    public Extent requireWithinWorld() {
        double furthest = Math.max(Math.max(-minX, -minY), Math.max(maxX, maxY));
        if (!(furthest <= MAX_COORDINATE)) throw new Fault("it reaches beyond ±1e12");
        return this;
    }

    /** Returns the bounds, which must not be empty. */
    public Aabb toAabb() {
        return new Aabb(minX, minY, maxX, maxY);
    }
}
