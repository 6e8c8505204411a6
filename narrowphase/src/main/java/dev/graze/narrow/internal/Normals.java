package dev.graze.narrow.internal;

import dev.graze.api.YAxis;
import java.util.Arrays;

/** The normals that are equally good, in the order in which ties are broken: up, down, left, right. */
public final class Normals {
    private final YAxis axis;
    private double[] values = new double[8];
    private int count;

    Normals(YAxis axis) {
        this.axis = axis;
    }

    /** Returns their number. */
    public int count() {
        return count;
    }

    /** Returns x of one. */
    public double x(int index) {
        return values[2 * index];
    }

    /** Returns y of one. */
    public double y(int index) {
        return values[2 * index + 1];
    }

    void clear() {
        count = 0;
    }

    void setOnly(double x, double y) {
        count = 0;
        add(x, y);
    }

    void add(double x, double y) {
        if (2 * count == values.length) values = Arrays.copyOf(values, 4 * count);
        int at = count++;
        for (; at > 0 && Sides.winsTie(x, y, x(at - 1), y(at - 1), axis); at--) {
            values[2 * at] = x(at - 1);
            values[2 * at + 1] = y(at - 1);
        }
        // The sums turn -0.0 into 0.0.
        values[2 * at] = x + 0.0;
        values[2 * at + 1] = y + 0.0;
    }
}
