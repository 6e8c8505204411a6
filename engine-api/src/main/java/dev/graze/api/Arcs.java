package dev.graze.api;

import dev.graze.api.internal.Rotation;

/** Points on circles, as x and y in turns, so close that the lines between them stray by under 0.5% of the radius. */
final class Arcs {

    private static final int LINES_PER_TURN = 32;
    private static final double RADIANS_PER_LINE = 2 * Math.PI / LINES_PER_TURN;

    private Arcs() {}

    /** Returns points round the unit circle. Four of them are on the axes. */
    static double[] circle() {
        double[] xy = new double[2 * LINES_PER_TURN];
        Rotation rotation = new Rotation();
        for (int i = 0; i < LINES_PER_TURN; i++) put(xy, i, rotation.set(i * RADIANS_PER_LINE));
        return xy;
    }

    /** Returns points on the unit circle from one angle to a greater one, and then its centre. */
    static double[] slice(double from, double to) {
        int lines = (int) Math.ceil((to - from) / RADIANS_PER_LINE);
        double[] xy = new double[2 * (lines + 2)];
        Rotation rotation = new Rotation();
        for (int i = 0; i < lines; i++) put(xy, i, rotation.set(from + (to - from) * i / lines));
        put(xy, lines, rotation.set(to));
        return xy;
    }

    /** Returns points on the circles of a radius round some centres. */
    static double[] around(double[] centres, double radius) {
        double[] unit = circle();
        double[] xy = new double[centres.length * LINES_PER_TURN];
        for (int i = 0; i < xy.length; i++) {
            xy[i] = centres[2 * (i / unit.length) + i % 2] + radius * unit[i % unit.length];
        }
        return xy;
    }

    private static void put(double[] xy, int point, Rotation rotation) {
        xy[2 * point] = rotation.cos();
        xy[2 * point + 1] = rotation.sin();
    }
}
