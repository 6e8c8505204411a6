package dev.graze.narrow.internal;

import dev.graze.api.YAxis;

/** Chooses the way out of a pair of parts that meet, where either may have seams with the other parts of its body. */
final class WayOutFinder {
    private final YAxis axis;
    private final PartPairs pairs;
    private final Seams seams;
    private final PartCursor neighbours = new PartCursor();
    private final ContactPatch patch = new ContactPatch();

    /** It works on the pair of parts that the cursor is at, which the seams have loaded. */
    WayOutFinder(YAxis axis, PartPairs pairs, Seams seams) {
        this.axis = axis;
        this.pairs = pairs;
        this.seams = seams;
    }

    /** Finds the best-ranked way out, but does not look for a cut face if the caller has no use for one. */
    void find(Difference difference, Separation separation, boolean wantsCut, WayOut out) {
        Normals normals = separation.normals;
        for (int i = 0; i < normals.count(); i++) {
            seams.findPatch(normals.x(i), normals.y(i), patch);
            if (isMoverSeam() || isObstacleSeam()) continue;
            out.set(WayOut.OPEN, normals.x(i), normals.y(i), -separation.gap, pairs.tolerance());
            return;
        }
        if (findFace(difference, separation.gap, WayOut.OPEN, out)) return;
        if (wantsCut && findFace(difference, separation.gap, WayOut.CUT, out)) return;
        out.set(WayOut.SEAM, normals.x(0), normals.y(0), -separation.gap, pairs.tolerance());
    }

    /** Finds the shortest way out through a face of a rank, and returns whether there is one. */
    private boolean findFace(Difference difference, double gap, int rank, WayOut out) {
        double tolerance = pairs.tolerance();
        // Two areas that only touch have no depth, even in a nook, where each face that they meet at is a seam.
        boolean mustBeFlush =
                gap >= -tolerance && pairs.mover().hasArea() && pairs.obstacle().hasArea();
        boolean found = false;
        for (int edge = 0; edge < difference.edges; edge++) {
            double x = difference.normalX(edge) + 0.0;
            double y = difference.normalY(edge) + 0.0;
            double length = difference.radius - difference.separation(edge);
            if (mustBeFlush && length > tolerance) continue;
            boolean better = !found
                    || length < out.depth - tolerance
                    || (length <= out.depth + tolerance && Sides.winsTie(x, y, out.normalX, out.normalY, axis));
            if (!better || !(rank == WayOut.OPEN ? isOpen(x, y) : isCut(x, y))) continue;
            out.set(rank, x, y, length, tolerance);
            found = true;
        }
        return found;
    }

    private boolean isOpen(double x, double y) {
        return seams.findPatch(x, y, patch) && seams.isMet(patch) && !isObstacleSeam() && !isMoverSeam();
    }

    /** A narrow shape that is sunk into a slope cuts through the surface of one part, and has its tip in another. */
    private boolean isCut(double x, double y) {
        seams.findPatch(x, y, patch);
        return (pairs.obstacleBody().hasManyParts() && seams.cutObstacleFace(patch) && !isObstacleSeam())
                || (pairs.moverBody().hasManyParts() && seams.cutMoverFace(patch) && !isMoverSeam());
    }

    private boolean isObstacleSeam() {
        Body body = pairs.obstacleBody();
        return body.hasManyParts() && seams.isObstacleSeam(patch, pairs.obstacle(), neighbours.of(body), true);
    }

    private boolean isMoverSeam() {
        Body body = pairs.moverBody();
        return body.hasManyParts() && seams.isMoverSeam(patch, pairs.mover(), neighbours.of(body));
    }
}
