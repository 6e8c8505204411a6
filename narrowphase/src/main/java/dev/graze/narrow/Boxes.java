package dev.graze.narrow;

import dev.graze.api.Aabb;
import dev.graze.api.Region;
import dev.graze.api.Side;
import dev.graze.api.YAxis;
import dev.graze.api.internal.Require;
import dev.graze.narrow.internal.Sides;
import java.util.Arrays;

/** Tests of axis-aligned boxes. They are exact, with no tolerance, need no world and allocate nothing. */
public final class Boxes {
    private Boxes() {}

    /** Returns whether {@code min <= p < max} on both axes, so that tiles never share a point. */
    public static boolean contains(Aabb box, double x, double y) {
        Require.finite("x", x);
        Require.finite("y", y);
        return box.minX() <= x && x < box.maxX() && box.minY() <= y && y < box.maxY();
    }

    /**
     * Returns whether {@code box} {@link #contains} a corner of {@code other}. This is no collision test: it is
     * one-sided, and it misses two bars that cross. Use {@link #touches(Aabb, Aabb)} or {@link #overlaps} for that.
     */
    public static boolean containsCornerOf(Aabb box, Aabb other) {
        return contains(box, other.minX(), other.minY())
                || contains(box, other.maxX(), other.minY())
                || contains(box, other.minX(), other.maxY())
                || contains(box, other.maxX(), other.maxY());
    }

    /** Returns whether there is no gap on either axis. A shared edge or corner is enough. */
    public static boolean touches(Aabb a, Aabb b) {
        return a.minX() <= b.maxX() && b.minX() <= a.maxX() && a.minY() <= b.maxY() && b.minY() <= a.maxY();
    }

    /**
     * Returns whether two boxes touch, each given by its minimum corner and its size.
     *
     * @throws IllegalArgumentException if a number is not finite or a size is negative
     */
    public static boolean touches(
            double x1, double y1, double width1, double height1, double x2, double y2, double width2, double height2) {
        double maxX1 = Require.finite("x1", x1) + Require.size("width1", width1);
        double maxY1 = Require.finite("y1", y1) + Require.size("height1", height1);
        double maxX2 = Require.finite("x2", x2) + Require.size("width2", width2);
        double maxY2 = Require.finite("y2", y2) + Require.size("height2", height2);
        return x1 <= maxX2 && x2 <= maxX1 && y1 <= maxY2 && y2 <= maxY1;
    }

    /**
     * Returns whether two boxes touch, each given as {@code {minX, minY, maxX, maxY}}.
     *
     * @throws IllegalArgumentException if an array does not hold four edges in that order
     */
    public static boolean touches(int[] a, int[] b) {
        requireEdges("a", a);
        requireEdges("b", b);
        return a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];
    }

    /** Returns whether {@code a.min < b.max} and {@code b.min < a.max} on both axes. A shared edge is not enough. */
    public static boolean overlaps(Aabb a, Aabb b) {
        return a.minX() < b.maxX() && b.minX() < a.maxX() && a.minY() < b.maxY() && b.minY() < a.maxY();
    }

    /**
     * Returns the obstacle's side with the mover's shortest way out or, if they are apart, with the wider gap. Ties go
     * up, down, left, right.
     */
    public static Side side(Aabb mover, Aabb obstacle, YAxis axis) {
        return Sides.ofShortest(
                mover.maxX() - obstacle.minX(),
                mover.maxY() - obstacle.minY(),
                obstacle.maxX() - mover.minX(),
                obstacle.maxY() - mover.minY(),
                Require.present("axis", axis));
    }

    /**
     * Returns where the mover's centre is, seen from the obstacle; distance plays no part. Corners are tried in the
     * order top-left, bottom-left, top-right, bottom-right, which matters only for an obstacle without area.
     */
    public static Region region(Aabb mover, Aabb obstacle, YAxis axis) {
        return Sides.region(
                Sides.centre(mover.minX(), mover.maxX()),
                Sides.centre(mover.minY(), mover.maxY()),
                obstacle.minX(),
                obstacle.minY(),
                obstacle.maxX(),
                obstacle.maxY(),
                Require.present("axis", axis));
    }

    private static void requireEdges(String name, int[] box) {
        if (Require.present(name, box).length != 4 || box[2] < box[0] || box[3] < box[1]) {
            throw Require.refusal(name, "{minX, minY, maxX, maxY}", Arrays.toString(box));
        }
    }
}
