package dev.graze.bench.peer;

/** A search for the first hit on a path. Each hit shortens it, so that an index can stop early. It is reused. */
public abstract class Ray extends Search {
    /** More pieces have less area beside the path, but each is a descent of the index. */
    private static final int PIECES = 3;

    private double x;
    private double y;
    private double dx;
    private double dy;
    private double time;

    /** Starts a new path, with no hit so far. */
    public final void aim(double fromX, double fromY, double byX, double byY) {
        x = fromX;
        y = fromY;
        dx = byX;
        dy = byY;
        time = 1;
    }

    /** Notes a hit at a share of the path, unless there is an earlier one. */
    public final void hit(double share) {
        time = Math.min(time, share);
    }

    /** Returns the share of the path before the first hit so far, or 1. */
    public final double time() {
        return time;
    }

    public final double x() {
        return x;
    }

    public final double y() {
        return y;
    }

    public final double dx() {
        return dx;
    }

    public final double dy() {
        return dy;
    }

    final void searchInPieces(BoxIndex index) {
        for (int piece = 0; piece < PIECES * time; piece++) {
            double from = (double) piece / PIECES;
            double to = Math.min(time, (piece + 1.0) / PIECES);
            double fromX = x + dx * from;
            double fromY = y + dy * from;
            double toX = x + dx * to;
            double toY = y + dy * to;
            window(index, Math.min(fromX, toX), Math.min(fromY, toY), Math.max(fromX, toX), Math.max(fromY, toY));
        }
    }
}
