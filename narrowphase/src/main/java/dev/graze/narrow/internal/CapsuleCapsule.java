package dev.graze.narrow.internal;

/** Two capsules or segments. Their cores cross, or else are nearest at one of the four ends. */
final class CapsuleCapsule {
    private CapsuleCapsule() {}

    static double gap(Primitive a, Primitive b, double tolerance) {
        double separation = Math.max(gapAcross(a, b), gapAcross(b, a));
        // Cores on one line seem to cross by rounding, however far apart they are along it.
        boolean cross = separation < -tolerance;
        return (cross ? separation : Math.min(toEnds(a, b), toEnds(b, a))) - a.radius - b.radius;
    }

    /** Returns how far another core is from the line of one. */
    private static double gapAcross(Primitive one, Primitive other) {
        double centre = one.halfX * (other.y - one.y) - one.halfY * (other.x - one.x);
        double reach = one.halfX * other.halfY - one.halfY * other.halfX;
        return (Math.abs(centre) - Math.abs(reach)) / Distances.length(one.halfX, one.halfY);
    }

    /** Returns the distance from one core to the nearer end of another. */
    private static double toEnds(Primitive one, Primitive other) {
        double dx = other.x - one.x;
        double dy = other.y - one.y;
        return Math.min(
                Distances.toSegment(one.halfX, one.halfY, dx - other.halfX, dy - other.halfY),
                Distances.toSegment(one.halfX, one.halfY, dx + other.halfX, dy + other.halfY));
    }
}
