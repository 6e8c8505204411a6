package dev.graze.levels;

import dev.graze.api.Aabb;

/** The bounds of the points added so far. */
public final class Extent {
    double minX = Double.POSITIVE_INFINITY;
    double minY = Double.POSITIVE_INFINITY;
    double maxX = Double.NEGATIVE_INFINITY;
    double maxY = Double.NEGATIVE_INFINITY;

    /** Makes the bounds of nothing. */
    public Extent() {}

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
        if (!(furthest <= 0.999e12)) throw new Fault("it reaches beyond ±1e12");
        return this;
    }

    /** Returns them, if they are not empty. */
    public Aabb toAabb() {
        return new Aabb(minX, minY, maxX, maxY);
    }
}
