package dev.graze.narrow.internal;

/** Two circles. */
public final class CircleCircle {
    private CircleCircle() {}

    static double gap(Primitive a, Primitive b) {
        return Distances.length(a.x - b.x, a.y - b.y) - a.radius - b.radius;
    }

    /** Like {@link PolygonPolygon#wayOut}. Centres that are all but in line are left to the general path to snap. */
    static boolean wayOut(Primitive mover, Primitive obstacle, double margin, Manifold out) {
        double dx = mover.x - obstacle.x;
        double dy = mover.y - obstacle.y;
        return Math.abs(dx) > margin
                && Math.abs(dy) > margin
                && wayOut(dx, dy, mover.radius + obstacle.radius, out)
                && out.depth > margin;
    }

    /**
     * Sets the normal, and as the depth the overlap, which is negative for a gap. It takes the way from the obstacle's
     * centre to the mover's, with what is within the tolerance snapped to 0, and the sum of the radii.
     *
     * @return false if the centres are one point, so that the general path must break the tie
     */
    public static boolean wayOut(double dx, double dy, double radii, Manifold out) {
        double distance = Distances.length(dx, dy);
        if (distance == 0) return false;
        out.normalX = dx / distance;
        out.normalY = dy / distance;
        out.depth = radii - distance;
        return true;
    }
}
