package dev.graze.engine.store;

import dev.graze.api.Shape;
import java.util.Arrays;

/**
 * Each shape's local bounds by id, so that a step reads no shape object for a box. {@code maxima} holds maxX and maxY
 * side by side. {@code minima} is alike, but empty until a shape starts elsewhere than at its origin, as no box does.
 */
final class Extents {
    private static final int AXES = 2;

    private double[] minima = {};
    private double[] maxima = {};

    void grow(int capacity) {
        maxima = Arrays.copyOf(maxima, AXES * capacity);
        if (hasMinima()) minima = Arrays.copyOf(minima, maxima.length);
    }

    void set(int id, Shape shape) {
        maxima[AXES * id] = shape.maxX();
        maxima[AXES * id + 1] = shape.maxY();
        if (!hasMinima()) {
            if (Double.compare(shape.minX(), 0) == 0 && Double.compare(shape.minY(), 0) == 0) return;
            minima = new double[maxima.length];
        }
        minima[AXES * id] = shape.minX();
        minima[AXES * id + 1] = shape.minY();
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
