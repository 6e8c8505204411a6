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

    private int capacity() {
        return coordinates.length / AXES;
    }

    void reserve(int capacity) {
        if (capacity > capacity()) coordinates = Arrays.copyOf(coordinates, AXES * capacity);
    }

    double x(int id) {
        return coordinates[AXES * id];
    }

    double y(int id) {
        return coordinates[AXES * id + 1];
    }

    /**
     * Sets a point, and returns whether any bit has changed. If so, {@link #markDirty} must follow before the next
     * snapshot or restore.
     */
    boolean set(int id, double x, double y) {
        if (is(id, x, y)) return false;
        coordinates[AXES * id] = x;
        coordinates[AXES * id + 1] = y;
        return true;
    }

    /** Notes that an id's page must be copied by the next snapshot or restore. */
    void markDirty(int id) {
        pages.markDirty(id);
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
            if (set(first + i, page[AXES * i], page[AXES * i + 1])) changes.moved(first + i);
        }
    }

    private boolean is(int id, double x, double y) {
        return ((bits(x) ^ bits(x(id))) | (bits(y) ^ bits(y(id)))) == 0;
    }

    private static long bits(double value) {
        return Double.doubleToRawLongBits(value);
    }
}
