package dev.graze.api;

import dev.graze.api.internal.Require;

/**
 * An axis-aligned box at a place. It may have no width or no height.
 *
 * @param minX the left edge
 * @param minY the edge of minimum y
 * @param maxX the right edge
 * @param maxY the edge of maximum y
 */
public record Aabb(double minX, double minY, double maxX, double maxY) {
    /**
     * Makes a box from its edges.
     *
     * @throws IllegalArgumentException if an edge is not finite, or a maximum lies below its minimum
     */
    public Aabb {
        Require.bounds(minX, minY, maxX, maxY);
    }

    /** Returns the box with its minimum corner at (x, y). */
    public static Aabb of(double x, double y, double width, double height) {
        Require.finite("x", x);
        Require.finite("y", y);
        return new Aabb(x, y, x + Require.size("width", width), y + Require.size("height", height));
    }

    /** Returns the box with its top-left corner, as seen under {@code axis}, at (left, top). */
    public static Aabb fromTopLeft(double left, double top, double width, double height, YAxis axis) {
        Require.finite("left", left);
        Require.finite("top", top);
        double right = left + Require.size("width", width);
        Require.size("height", height);
        return Require.present("axis", axis) == YAxis.DOWN
                ? new Aabb(left, top, right, top + height)
                : new Aabb(left, top - height, right, top);
    }

    /** Returns the extent along x. */
    public double width() {
        return maxX - minX;
    }

    /** Returns the extent along y. */
    public double height() {
        return maxY - minY;
    }
}
