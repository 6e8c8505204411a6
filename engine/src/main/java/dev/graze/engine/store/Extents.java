package dev.graze.engine.store;

import dev.graze.narrow.internal.Box;
import java.util.Arrays;

/**
 * Each shape's local bounds by id, turned, so that a step reads no shape object for a box. {@code maxima} holds maxX
 * and maxY side by side. {@code minima} is alike, but stays empty while all bounds start at (0, 0), as those of
 * unturned boxes do.
 */
final class Extents {
    private static final int AXES = 2;

    private double[] minima = {};
    private double[] maxima = {};

    void reserve(int capacity) {
        if (hasMinima()) minima = Arrays.copyOf(minima, AXES * capacity);
        maxima = Arrays.copyOf(maxima, AXES * capacity);
    }

    /** Makes {@code minima} if bounds with this minimum corner need it. */
    void reserveFor(double minX, double minY) {
        if (!hasMinima() && (minX != 0 || minY != 0)) minima = new double[maxima.length];
    }

    void set(int id, Box bounds) {
        maxima[AXES * id] = bounds.maxX;
        maxima[AXES * id + 1] = bounds.maxY;
        if (!hasMinima()) return;
        minima[AXES * id] = bounds.minX;
        minima[AXES * id + 1] = bounds.minY;
    }

    double minX(int id) {
        return hasMinima() ? minima[AXES * id] : 0;
    }

    double minY(int id) {
        return hasMinima() ? minima[AXES * id + 1] : 0;
    }

    double maxX(int id) {
        return maxima[AXES * id];
    }

    double maxY(int id) {
        return maxima[AXES * id + 1];
    }

    private boolean hasMinima() {
        return minima.length != 0;
    }
}
