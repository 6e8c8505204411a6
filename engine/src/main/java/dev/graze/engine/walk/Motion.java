package dev.graze.engine.walk;

import dev.graze.api.internal.Rotation;
import dev.graze.narrow.internal.Box;

/** One step of a collider's motion: a turn about its origin, and then a displacement. Mutable. */
final class Motion {
    double dx;
    double dy;

    private final Rotation turn = new Rotation();
    private double radians;
    private double originX;
    private double originY;

    Motion setShift(double newDx, double newDy) {
        dx = newDx;
        dy = newDy;
        radians = 0;
        return this;
    }

    void setTurn(double x, double y, double newRadians) {
        originX = x;
        originY = y;
        radians = newRadians;
        turn.set(radians);
    }

    boolean turns() {
        return radians != 0;
    }

    /** Returns how far along x it takes the point at (x, y). */
    double dxAt(double x, double y) {
        return turns() ? dx + (turn.cos() - 1) * (x - originX) - turn.sin() * (y - originY) : dx;
    }

    /** Like {@link #dxAt}, along y. */
    double dyAt(double x, double y) {
        return turns() ? dy + turn.sin() * (x - originX) + (turn.cos() - 1) * (y - originY) : dy;
    }

    /** Returns how far along x from (x, y) the point is that it takes there. */
    double sourceDx(double x, double y) {
        return turns() ? (turn.cos() - 1) * (x - originX - dx) + turn.sin() * (y - originY - dy) - dx : -dx;
    }

    /** Like {@link #sourceDx}, along y. */
    double sourceDy(double x, double y) {
        return turns() ? (turn.cos() - 1) * (y - originY - dy) - turn.sin() * (x - originX - dx) - dy : -dy;
    }

    /** Returns by how much its displacements of two points in a box differ, at most. */
    double spread(Box box) {
        return Math.abs(radians) * box.halfPerimeter();
    }

    /** Widens a box to hold all that it passes, and a margin. */
    void sweep(Box box, double margin) {
        double arm =
                Math.max(box.maxX - originX, originX - box.minX) + Math.max(box.maxY - originY, originY - box.minY);
        box.setAlong(box, dx, dy, 0, 1, margin + Math.abs(radians) * arm);
    }
}
