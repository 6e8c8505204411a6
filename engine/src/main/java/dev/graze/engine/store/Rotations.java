package dev.graze.engine.store;

import java.util.Arrays;

/** Each collider's rotation, with its cosine and sine, side by side by id. The array is made when the first turns. */
final class Rotations {
    private static final int STRIDE = 3;
    private static final int COS = 1;
    private static final int SIN = 2;

    private double[] values = {};

    boolean inUse() {
        return values.length != 0;
    }

    void reserve(int capacity) {
        int old = values.length / STRIDE;
        if (capacity > old) values = Arrays.copyOf(values, STRIDE * capacity);
        for (int id = old; id < capacity; id++) set(id, 0, 1, 0);
    }

    void set(int id, double radians, double cos, double sin) {
        values[STRIDE * id] = radians;
        values[STRIDE * id + COS] = cos;
        values[STRIDE * id + SIN] = sin;
    }

    double radians(int id) {
        return inUse() ? values[STRIDE * id] : 0;
    }

    double cos(int id) {
        return inUse() ? values[STRIDE * id + COS] : 1;
    }

    double sin(int id) {
        return inUse() ? values[STRIDE * id + SIN] : 0;
    }
}
