package dev.graze.narrow.internal;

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

    /** Returns whether these and other bounds share a point. */
    public final boolean meets(Box other) {
        return minX <= other.maxX && other.minX <= maxX && minY <= other.maxY && other.minY <= maxY;
    }

    /** Returns whether other bounds lie within these. */
    public final boolean covers(Box other) {
        return minX <= other.minX && other.maxX <= maxX && minY <= other.minY && other.maxY <= maxY;
    }

    /** Returns the middle along x. */
    public final double centreX() {
        return Sides.centre(minX, maxX);
    }

    /** Returns the middle along y. */
    public final double centreY() {
        return Sides.centre(minY, maxY);
    }
}
