package dev.graze.narrow.internal;

import dev.graze.api.internal.OrientedBox;

/**
 * Cuts a path across a grid of tiles into pieces a few tiles long, so that a long diagonal looks only at the cells
 * along it and can stop at its first hit. Against any other body the path is one piece.
 */
public final class PathPieces {
    private static final double TILES_PER_PIECE = 5;

    /** Keeps a path from an absurdly distant start, whose times round coarsely, from never ending. */
    private static final double LEAST_SHARE = 0x1p-50;

    private final Box area = new Box();
    private Box mover = area;
    private double dx;
    private double dy;
    private double margin;
    private double step;
    private double from;
    private double to;
    private boolean done;

    /** Makes the pieces of no path. */
    public PathPieces() {}

    /** Starts on the path of some bounds, as far as it is within a margin of an obstacle's. */
    public void open(Box newMover, double newDx, double newDy, Body obstacle, double newMargin) {
        if (mover != newMover) mover = newMover;
        dx = newDx;
        dy = newDy;
        margin = newMargin;
        from = 0;
        to = 1;
        step = 1;
        done = false;
        if (!obstacle.isTiles()) return;
        Tiles tiles = obstacle.tiles();
        double width = Math.max(mover.maxX - mover.minX, TILES_PER_PIECE * tiles.tileWidth());
        double height = Math.max(mover.maxY - mover.minY, TILES_PER_PIECE * tiles.tileHeight());
        if (Math.abs(dx) <= width && Math.abs(dy) <= height) return;
        clip(obstacle.minX - mover.maxX - margin, obstacle.maxX - mover.minX + margin, dx);
        clip(obstacle.minY - mover.maxY - margin, obstacle.maxY - mover.minY + margin, dy);
        step = Math.max(to * LEAST_SHARE, Math.min(width / Math.abs(dx), height / Math.abs(dy)));
        // A tile far larger than its cell widens the bounds, and must not make the pieces more than the cells call for.
        step = Math.max(step, (to - from) / (2.0 + tiles.columns() + tiles.rows()));
        done = from > to;
    }

    /** Steps to the next piece that starts no later than a time, and returns false if there is none. */
    public boolean next(double limit) {
        if (done || from > limit) return false;
        double last = to < limit ? to : limit;
        double end = from + step < last ? from + step : last;
        area.setAlong(mover, dx, dy, from, end, margin);
        done = end >= last;
        from = end;
        return true;
    }

    /** Returns what the bounds cover along the current piece. */
    public Box area() {
        return area;
    }

    /** Makes a box cover the whole path. */
    void cover(OrientedBox out) {
        out.setSwept(mover.minX - margin, mover.minY - margin, mover.maxX + margin, mover.maxY + margin, dx, dy);
    }

    private void clip(double least, double most, double speed) {
        if (speed == 0) {
            if (least > 0 || most < 0) to = -1;
            return;
        }
        from = Math.max(from, (speed > 0 ? least : most) / speed);
        to = Math.min(to, (speed > 0 ? most : least) / speed);
    }
}
