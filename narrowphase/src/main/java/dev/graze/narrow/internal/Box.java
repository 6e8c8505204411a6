package dev.graze.narrow.internal;

import dev.graze.api.ConvexPart;
import dev.graze.api.Region;
import dev.graze.api.Shape;
import dev.graze.api.YAxis;
import dev.graze.api.internal.Portable;

/** Mutable bounds in the world. Parts and bodies extend it, so that inner loops read their edges as fields. */
public class Box {
    public double minX;
    public double minY;
    public double maxX;
    public double maxY;

    /** Makes bounds of the origin alone. */
    public Box() {}

    /** Sets the four edges. */
    public final void setBounds(double left, double top, double right, double bottom) {
        minX = left;
        minY = top;
        maxX = right;
        maxY = bottom;
    }

    /** Sets these to other bounds, widened by a margin. */
    public final void setAround(Box other, double margin) {
        setBounds(other.minX - margin, other.minY - margin, other.maxX + margin, other.maxY + margin);
    }

    /** Sets these to what other bounds cover between two shares of a path, widened by a margin. */
    public final void setAlong(Box other, double dx, double dy, double from, double to, double margin) {
        setBounds(
                other.minX + dx * (dx < 0 ? to : from) - margin,
                other.minY + dy * (dy < 0 ? to : from) - margin,
                other.maxX + dx * (dx < 0 ? from : to) + margin,
                other.maxY + dy * (dy < 0 ? from : to) + margin);
    }

    /** Sets these to the local bounds of a turned shape: the very numbers that {@link Shape#rotated} would give. */
    public final void setTurned(Shape shape, double cos, double sin) {
        if (sin == 0 && cos == 1) {
            setBounds(shape.minX(), shape.minY(), shape.maxX(), shape.maxY());
            return;
        }
        if (shape.partCount() == 1) {
            setTurned(shape.part(0), cos, sin);
            return;
        }
        setBounds(
                0 - Support.of(shape, -cos, sin),
                0 - Support.of(shape, -sin, -cos),
                Support.of(shape, cos, -sin) + 0.0,
                Support.of(shape, sin, cos) + 0.0);
    }

    final void setTurned(ConvexPart part, double cos, double sin) {
        if (part.isBox()) {
            setTurnedBox(part, cos, sin);
            return;
        }
        double left = cos * part.x(0) - sin * part.y(0);
        double top = sin * part.x(0) + cos * part.y(0);
        double right = left;
        double bottom = top;
        for (int i = 1; i < part.vertexCount(); i++) {
            double x = cos * part.x(i) - sin * part.y(i);
            double y = sin * part.x(i) + cos * part.y(i);
            left = Math.min(left, x);
            top = Math.min(top, y);
            right = Math.max(right, x);
            bottom = Math.max(bottom, y);
        }
        // The sums turn -0.0 into 0.0.
        setBounds(left + 0.0 - part.radius(), top + 0.0 - part.radius(), right + part.radius(), bottom + part.radius());
    }

    /** The signs pick the corners. Of each two products one is 0, so this is exact, and has no branch to miss. */
    private void setTurnedBox(ConvexPart box, double cos, double sin) {
        double cosAbove = (cos + Math.abs(cos)) / 2;
        double cosBelow = cos - cosAbove;
        double sinAbove = (sin + Math.abs(sin)) / 2;
        double sinBelow = sin - sinAbove;

        setBounds(
                cosAbove * box.minX() + cosBelow * box.maxX() - (sinAbove * box.maxY() + sinBelow * box.minY()) + 0.0,
                Portable.sum(
                                sinAbove * box.minX() + sinBelow * box.maxX(),
                                cosAbove * box.minY() + cosBelow * box.maxY())
                        + 0.0,
                cosAbove * box.maxX() + cosBelow * box.minX() - (sinAbove * box.minY() + sinBelow * box.maxY()) + 0.0,
                Portable.sum(
                                sinAbove * box.maxX() + sinBelow * box.minX(),
                                cosAbove * box.maxY() + cosBelow * box.minY())
                        + 0.0);
    }

    /** Sets these to other bounds, moved. */
    public final void setMoved(Box other, double dx, double dy) {
        setBounds(dx + other.minX, dy + other.minY, dx + other.maxX, dy + other.maxY);
    }

    /** Returns whether these and other bounds share a point. */
    public final boolean meets(Box other) {
        return minX <= other.maxX && other.minX <= maxX && minY <= other.maxY && other.minY <= maxY;
    }

    /** Returns whether a point is within these or on their edge. */
    public final boolean holds(double x, double y) {
        return minX <= x && x <= maxX && minY <= y && y <= maxY;
    }

    /** Returns whether other bounds lie within these. */
    public final boolean covers(Box other) {
        return minX <= other.minX && other.maxX <= maxX && minY <= other.minY && other.maxY <= maxY;
    }

    /** Returns how far these reach along a unit vector. */
    public final double reachOfBounds(double directionX, double directionY) {
        return (directionX > 0 ? maxX : minX) * directionX + (directionY > 0 ? maxY : minY) * directionY;
    }

    /** Returns the width plus the height. */
    public final double halfPerimeter() {
        return Portable.sum(maxX - minX, maxY - minY);
    }

    /** Returns the middle along x. */
    public final double centreX() {
        return Sides.centre(minX, maxX);
    }

    /** Returns the middle along y. */
    public final double centreY() {
        return Sides.centre(minY, maxY);
    }

    /** Returns whether these are nearer to a point than other bounds, or else their centre is. */
    public final boolean isNearerThan(Box other, double pointX, double pointY) {
        double mine = doubledGaps(pointX, pointY);
        double its = other.doubledGaps(pointX, pointY);
        if (mine != its) return mine < its;
        return Math.abs(centreX() - pointX) + Math.abs(centreY() - pointY)
                < Math.abs(other.centreX() - pointX) + Math.abs(other.centreY() - pointY);
    }

    /** Returns where a centre is, seen from these. */
    public final Region region(double centreX, double centreY, YAxis axis) {
        return Sides.region(centreX, centreY, minX, minY, maxX, maxY, axis);
    }

    /** Returns the square of twice the distance to a point: enough to compare, and it needs no root and no branch. */
    private double doubledGaps(double pointX, double pointY) {
        double dx = Portable.sum(minX - pointX + Math.abs(minX - pointX), pointX - maxX + Math.abs(pointX - maxX));
        double dy = Portable.sum(minY - pointY + Math.abs(minY - pointY), pointY - maxY + Math.abs(pointY - maxY));
        return dx * dx + dy * dy;
    }
}
