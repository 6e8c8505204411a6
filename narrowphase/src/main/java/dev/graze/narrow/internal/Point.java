package dev.graze.narrow.internal;

/** A place in the world. Mutable. */
public final class Point {
    public double x;
    public double y;

    /** Makes the origin. */
    public Point() {}

    void set(double newX, double newY) {
        x = newX;
        y = newY;
    }
}
