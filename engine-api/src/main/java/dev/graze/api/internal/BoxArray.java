package dev.graze.api.internal;

import java.util.Arrays;

/** Boxes by index. Only this class knows their layout: minX, minY, maxX and maxY side by side in one array. */
public final class BoxArray {
    private static final int STRIDE = 4;

    private double[] edges = {};

    /** Makes an array with no room. */
    public BoxArray() {}

    /** Returns how many boxes it has room for. */
    public int capacity() {
        return edges.length / STRIDE;
    }

    /** Makes room for so many boxes, and keeps those that it has. */
    public void reserve(int boxes) {
        if (boxes > capacity()) edges = Arrays.copyOf(edges, STRIDE * boxes);
    }

    /** Sets a box. */
    public void set(int index, double minX, double minY, double maxX, double maxY) {
        edges[STRIDE * index] = minX;
        edges[STRIDE * index + 1] = minY;
        edges[STRIDE * index + 2] = maxX;
        edges[STRIDE * index + 3] = maxY;
    }

    /** Sets a box to one of another array, or of this. */
    public void set(int index, BoxArray from, int source) {
        set(index, from.minX(source), from.minY(source), from.maxX(source), from.maxY(source));
    }

    /** Moves each edge of a box outwards. */
    public void widen(int index, double left, double top, double right, double bottom) {
        set(
                index,
                minX(index) - left,
                minY(index) - top,
                Portable.sum(maxX(index), right),
                Portable.sum(maxY(index), bottom));
    }

    /** Returns the least x of a box. */
    public double minX(int index) {
        return edges[STRIDE * index];
    }

    /** Returns the least y of a box. */
    public double minY(int index) {
        return edges[STRIDE * index + 1];
    }

    /** Returns the greatest x of a box. */
    public double maxX(int index) {
        return edges[STRIDE * index + 2];
    }

    /** Returns the greatest y of a box. */
    public double maxY(int index) {
        return edges[STRIDE * index + 3];
    }

    /** Returns the width of a box plus its height. */
    public double halfPerimeter(int index) {
        return Portable.sum(maxX(index) - minX(index), maxY(index) - minY(index));
    }

    /** Returns how much to widen a box so that a search misses nothing within the tolerance. */
    public double margin(int index) {
        return Tolerance.margin(minX(index), minY(index), maxX(index), maxY(index));
    }

    /** Returns whether a box shares a point with some bounds. */
    public boolean meets(int index, double minX, double minY, double maxX, double maxY) {
        return minX(index) <= maxX && minX <= maxX(index) && minY(index) <= maxY && minY <= maxY(index);
    }

    /** Returns whether a box, widened by its {@link #margin}, shares a point with some bounds that are widened more. */
    public boolean comesNear(int index, double minX, double minY, double maxX, double maxY, double theirMargin) {
        double pad = margin(index) + theirMargin;
        return meets(index, minX - pad, minY - pad, maxX + pad, maxY + pad);
    }

    /** Returns whether a box holds the one at the same index of another array. */
    public boolean covers(int index, BoxArray other) {
        return minX(index) <= other.minX(index)
                && minY(index) <= other.minY(index)
                && maxX(index) >= other.maxX(index)
                && maxY(index) >= other.maxY(index);
    }
}
