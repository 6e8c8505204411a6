package dev.graze.engine.model;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Region;
import dev.graze.api.Side;
import dev.graze.api.YAxis;

/** The geometry of two boxes, by definition. It has no tolerance, so scripts keep to numbers that add up exactly. */
record ModelContact(
        Collider<Integer> a,
        Collider<Integer> b,
        Side side,
        Region region,
        double normalX,
        double normalY,
        double depth,
        double pointX,
        double pointY)
        implements Contact<Integer> {

    private record WayOut(Side side, double x, double y, double length) {}

    /** Returns the shortest way out for {@code a}. Its depth is negative if the two are apart. */
    static ModelContact of(ModelCollider a, ModelCollider b, YAxis axis) {
        boolean down = axis == YAxis.DOWN;
        double toLessY = a.maxY() - b.minY();
        double toMoreY = b.maxY() - a.minY();
        WayOut[] inOrderOfTies = {
            new WayOut(Side.TOP, 0, down ? -1 : 1, down ? toLessY : toMoreY),
            new WayOut(Side.BOTTOM, 0, down ? 1 : -1, down ? toMoreY : toLessY),
            new WayOut(Side.LEFT, -1, 0, a.maxX() - b.minX()),
            new WayOut(Side.RIGHT, 1, 0, b.maxX() - a.minX())
        };
        WayOut best = inOrderOfTies[0];
        for (WayOut way : inOrderOfTies) {
            if (way.length < best.length) best = way;
        }
        return new ModelContact(
                a.handle,
                b.handle,
                best.side,
                region(a, b, down),
                best.x,
                best.y,
                best.length,
                point(best.x, a.minX(), a.maxX(), b.minX(), b.maxX()),
                point(best.y, a.minY(), a.maxY(), b.minY(), b.maxY()));
    }

    /** Along the normal it is on the side of b; across it, in the middle of what the two share. */
    private static double point(double normal, double minA, double maxA, double minB, double maxB) {
        if (normal != 0) return normal < 0 ? minB : maxB;
        return (Math.max(minA, minB) + Math.min(maxA, maxB)) / 2;
    }

    @Override
    public int tileColumn() {
        return -1;
    }

    @Override
    public int tileRow() {
        return -1;
    }

    private static Region region(ModelCollider a, ModelCollider b, boolean down) {
        double x = (a.minX() + a.maxX()) / 2;
        double y = (a.minY() + a.maxY()) / 2;
        double above = down ? b.minY() - y : y - b.maxY();
        double below = down ? y - b.maxY() : b.minY() - y;
        double left = b.minX() - x;
        double right = x - b.maxX();
        if (left >= 0 && above >= 0) return Region.TOP_LEFT;
        if (left >= 0 && below >= 0) return Region.BOTTOM_LEFT;
        if (right >= 0 && above >= 0) return Region.TOP_RIGHT;
        if (right >= 0 && below >= 0) return Region.BOTTOM_RIGHT;
        if (above > 0) return Region.TOP;
        if (below > 0) return Region.BOTTOM;
        if (left > 0) return Region.LEFT;
        return right > 0 ? Region.RIGHT : Region.CENTER;
    }

    @Override
    public Contact<Integer> copy() {
        return this;
    }

    @Override
    public double time() {
        return 1;
    }
}
