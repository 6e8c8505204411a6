package dev.graze.engine.tile;

import dev.graze.api.Shape;
import dev.graze.api.TileLayer.Kind;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far the tiles that a layer has now reach out of their cells, on each side, leaving out those beyond a limit. A
 * search widens its range of cells by that. {@code holders} counts the distinct shapes that reach so far, so that it is
 * worked out anew only when the last of them goes.
 */
final class Overhang {
    static final int LEFT = 0;
    static final int TOP = 1;
    static final int RIGHT = 2;
    static final int BOTTOM = 3;

    private static final int SIDES = 4;

    private final double tileWidth;
    private final double tileHeight;
    private final double mostCells;
    private final double[] reach = new double[SIDES];
    private final int[] holders = new int[SIDES];

    private boolean isNone = true;

    /** Tiles that reach more than {@code mostCells} beyond their own cell are left out. */
    Overhang(double tileWidth, double tileHeight, double mostCells) {
        this.mostCells = mostCells;
        this.tileWidth = tileWidth;
        this.tileHeight = tileHeight;
    }

    /** Returns the reach on a side, which is at least 0. */
    double on(int side) {
        return reach[side];
    }

    boolean isNone() {
        return isNone;
    }

    boolean counts(Shape shape) {
        return Math.max(reachOf(shape, LEFT), reachOf(shape, RIGHT)) <= mostCells * tileWidth
                && Math.max(reachOf(shape, TOP), reachOf(shape, BOTTOM)) <= mostCells * tileHeight;
    }

    /** Notes a shape that is new to the layer. */
    void add(Shape shape) {
        if (!counts(shape)) return;
        for (int side = 0; side < SIDES; side++) {
            double its = reachOf(shape, side);
            if (its > reach[side]) {
                reach[side] = its;
                isNone = false;
                holders[side] = 0;
            }
            if (its == reach[side]) holders[side]++;
        }
    }

    /** Notes that a shape has gone. {@code left} has the kinds that remain, and may have nulls. */
    void remove(Shape shape, List<@Nullable Kind> left) {
        if (!counts(shape)) return;
        boolean shrinks = false;
        for (int side = 0; side < SIDES; side++) {
            shrinks |= reach[side] > 0 && reachOf(shape, side) == reach[side] && --holders[side] == 0;
        }
        if (!shrinks) return;
        Arrays.fill(reach, 0);
        isNone = true;
        for (int i = 0; i < left.size(); i++) {
            Kind other = left.get(i);
            if (other != null) add(other.shape());
        }
    }

    private double reachOf(Shape shape, int side) {
        return switch (side) {
            case LEFT -> -shape.minX();
            case TOP -> -shape.minY();
            case RIGHT -> shape.maxX() - tileWidth;
            default -> shape.maxY() - tileHeight;
        };
    }
}
