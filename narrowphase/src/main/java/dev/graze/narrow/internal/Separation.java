package dev.graze.narrow.internal;

import dev.graze.api.internal.Tolerance;

/** The gap between two convex parts and the shortest way out: where the origin lies in their {@link Difference}. */
final class Separation {
    final Normals normals;

    /** Negative for an overlap. */
    double gap;

    /** Whether the normal is that of a rounded corner, not of a flat face. */
    boolean isRound;

    Separation(Normals normals) {
        this.normals = normals;
    }

    /** Returns whether the gap is at most a limit. If so, the fields describe it. */
    boolean measure(Difference difference, double limit, double tolerance) {
        double furthest = Double.NEGATIVE_INFINITY;
        for (int edge = 0; edge < difference.edges; edge++) furthest = Math.max(furthest, difference.separation(edge));
        if (furthest - difference.radius > limit) return false;
        if (furthest <= 0 || !measureOutside(difference, tolerance)) measureInside(difference, furthest, tolerance);
        return gap <= limit;
    }

    /** Returns false if the cores touch, so that the direction between them means nothing. */
    private boolean measureOutside(Difference difference, double tolerance) {
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int edge = 0; edge < difference.edges; edge++) {
            double separation = difference.separation(edge);
            if (separation < -tolerance) continue;
            double squared = difference.squaredDistance(edge, 0, 0);
            // Rounding can put the origin on one edge and just outside the line of the next, however far that one is.
            if (separation <= 0 && squared <= tolerance * tolerance) return false;
            if (separation > 0 && squared < least) {
                least = squared;
                nearest = edge;
            }
        }
        double distance = Math.sqrt(least);
        if (distance <= tolerance) return false;
        gap = distance - difference.radius;
        nearest = preferFace(difference, nearest, tolerance);
        double normalX = difference.normalX(nearest);
        double normalY = difference.normalY(nearest);
        double across = Tolerance.snap(difference.separation(nearest), tolerance);
        double along = Tolerance.snap(difference.overshoot(nearest, 0, 0), tolerance);
        isRound = along != 0;
        if (isRound) {
            double length = Math.sqrt(across * across + along * along);
            normals.setOnly(
                    (normalX * across - normalY * along) / length, (normalY * across + normalX * along) / length);
        } else {
            normals.setOnly(normalX, normalY);
        }
        return true;
    }

    /**
     * Two edges are equally near at the corner between them. If the origin is abreast of the other one, that gives its
     * exact normal, where rounding would tilt the corner's, and so move the point to the face's far end.
     */
    private static int preferFace(Difference difference, int edge, double tolerance) {
        double along = difference.overshoot(edge, 0, 0);
        if (Math.abs(along) <= tolerance) return edge;
        int other = along > 0 ? edge + 1 : edge - 1;
        other = other < 0 ? difference.edges - 1 : other == difference.edges ? 0 : other;
        boolean isAbreast = Math.abs(difference.overshoot(other, 0, 0)) <= tolerance;
        return isAbreast && difference.separation(other) > 0 ? other : edge;
    }

    private void measureInside(Difference difference, double furthest, double tolerance) {
        gap = furthest - difference.radius;
        isRound = false;
        normals.clear();
        double tied = Math.min(furthest, 0) - tolerance;
        for (int edge = 0; edge < difference.edges; edge++) {
            if (difference.separation(edge) >= tied) normals.add(difference.normalX(edge), difference.normalY(edge));
        }
    }
}
