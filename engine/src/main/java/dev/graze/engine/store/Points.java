package dev.graze.engine.store;

import dev.graze.engine.state.Paged;
import dev.graze.engine.state.Pages;
import java.util.Arrays;

/** A point for each id. {@code coordinates} holds x and y side by side. */
final class Points implements Paged<double[]> {
    private static final int AXES = 2;

    private final Changes changes;
    private final Pages<double[]> pages = new Pages<>(Pages.ID_SHIFT, this);
    private double[] coordinates = {};

    Points(Changes changes) {
        this.changes = changes;
    }

    int capacity() {
        return coordinates.length / AXES;
    }

    void grow(int capacity) {
        coordinates = Arrays.copyOf(coordinates, AXES * capacity);
    }

    double x(int id) {
        return coordinates[AXES * id];
    }

    double y(int id) {
        return coordinates[AXES * id + 1];
    }

    /** Returns whether an id's point is this one, bit for bit. */
    boolean is(int id, double x, double y) {
        return ((bits(x) ^ bits(x(id))) | (bits(y) ^ bits(y(id)))) == 0;
    }

    void put(int id, double x, double y) {
        coordinates[AXES * id] = x;
        coordinates[AXES * id + 1] = y;
        pages.touch(id);
    }

    /** Returns false instead if a snapshot shares the point's page. */
    boolean tryPut(int id, double x, double y) {
        if (pages.isShared(id)) return false;
        coordinates[AXES * id] = x;
        coordinates[AXES * id + 1] = y;
        return true;
    }

    void save(Pages.Table<double[]> table) {
        pages.save(table, capacity());
    }

    void restore(Pages.Table<double[]> table) {
        pages.restore(table, capacity());
    }

    @Override
    public double[] newPage() {
        return new double[AXES * Pages.IDS];
    }

    @Override
    public void save(int first, int count, double[] page) {
        System.arraycopy(coordinates, AXES * first, page, 0, AXES * count);
    }

    @Override
    public void restore(int first, int count, double[] page) {
        for (int i = 0; i < count; i++) {
            if (!is(first + i, page[AXES * i], page[AXES * i + 1])) changes.mark(first + i);
        }
        System.arraycopy(page, 0, coordinates, AXES * first, AXES * count);
    }

    private static long bits(double value) {
        return Double.doubleToRawLongBits(value);
    }
}
