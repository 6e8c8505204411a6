package dev.graze.narrow.internal;

/**
 * Two circles. Crowds are circles, so their normal and depth have a short way too, which needs no buffers. It takes the
 * way (dx, dy) from the obstacle's centre to the mover's, with what is within the tolerance snapped to 0.
 */
public final class CircleCircle {
    private CircleCircle() {}

    static double gap(Primitive a, Primitive b) {
        return Distances.length(a.x - b.x, a.y - b.y) - a.radius - b.radius;
    }

    /** Returns whether the centres are apart, and so give a normal. If not, the general path breaks the tie. */
    public static boolean haveDirection(double dx, double dy) {
        return dx != 0 || dy != 0;
    }

    /** Returns x of the normal. For y, swap dx and dy. */
    public static double normal(double dx, double dy) {
        return dx / Distances.length(dx, dy);
    }

    /** Returns how deep they overlap, given the sum of their radii. */
    public static double overlap(double dx, double dy, double radii) {
        return radii - Distances.length(dx, dy);
    }
}
