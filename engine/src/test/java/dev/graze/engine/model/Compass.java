package dev.graze.engine.model;

import dev.graze.api.Region;
import dev.graze.api.Side;
import java.util.List;

/** Sides and regions by their definitions, under one axis. {@code up} is the sign of y towards the top. */
record Compass(double up) {
    static final List<Side> IN_ORDER_OF_TIES = List.of(Side.TOP, Side.BOTTOM, Side.LEFT, Side.RIGHT);

    private static final double NOISE = 1e-9;

    double normalX(Side side) {
        return side == Side.LEFT ? -1 : side == Side.RIGHT ? 1 : 0;
    }

    double normalY(Side side) {
        return side == Side.TOP ? up : side == Side.BOTTOM ? -up : 0;
    }

    /** Returns whether a normal has length 1 and points out of a side. An exact diagonal is the top or the bottom. */
    boolean fits(Side side, double x, double y) {
        double along = x * normalX(side) + y * normalY(side);
        double across = Math.abs(x * normalY(side) - y * normalX(side));
        boolean isUnit = Math.abs(x * x + y * y - 1) < NOISE;
        return isUnit && (normalX(side) == 0 ? along > across - NOISE : along > across);
    }

    /** Returns whether the centre of a body is in a region of another, whose edges may each be off by a slack. */
    boolean fits(Region region, Body a, Body b, double slack) {
        double x = (a.minX() + a.maxX()) / 2;
        double y = (a.minY() + a.maxY()) / 2;
        double above = up < 0 ? b.minY() - y : y - b.maxY();
        double below = up < 0 ? y - b.maxY() : b.minY() - y;
        for (int signs = 0; signs < 16; signs++) {
            double left = b.minX() - x + off(signs & 1, slack);
            double right = x - b.maxX() + off(signs & 2, slack);
            if (region == region(above + off(signs & 4, slack), below + off(signs & 8, slack), left, right)) {
                return true;
            }
        }
        return false;
    }

    private static double off(int bit, double slack) {
        return bit == 0 ? slack : -slack;
    }

    /** Takes how far the centre is beyond each edge. */
    private static Region region(double above, double below, double left, double right) {
        if (left >= 0 && above >= 0) return Region.TOP_LEFT;
        if (left >= 0 && below >= 0) return Region.BOTTOM_LEFT;
        if (right >= 0 && above >= 0) return Region.TOP_RIGHT;
        if (right >= 0 && below >= 0) return Region.BOTTOM_RIGHT;
        if (above > 0) return Region.TOP;
        if (below > 0) return Region.BOTTOM;
        if (left > 0) return Region.LEFT;
        return right > 0 ? Region.RIGHT : Region.CENTER;
    }
}
