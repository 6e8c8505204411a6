package dev.graze.narrow.internal;

/** Finds the {@link ContactPatch} of two parts along a normal. */
final class PatchFinder {
    private final Hull mover = new Hull();
    private final Hull obstacle = new Hull();
    private final Stretch reversed = new Stretch();

    /** Takes the mover's part as displaced by (dx, dy). */
    void find(
            Part moverPart,
            double dx,
            double dy,
            Part obstaclePart,
            double normalX,
            double normalY,
            double tolerance,
            ContactPatch out) {
        out.normalX = normalX;
        out.normalY = normalY;
        out.originX = dx + moverPart.minX;
        out.originY = dy + moverPart.minY;
        mover.load(moverPart, moverPart.minX, moverPart.minY);
        obstacle.load(obstaclePart, out.originX, out.originY);
        out.obstacleHeight = obstacle.findFace(normalX, normalY, tolerance, out.obstacleFace) + obstacle.radius;
        double moverHeight = -mover.findFace(-normalX, -normalY, tolerance, reversed) - mover.radius;
        out.moverFace.from = -reversed.to;
        out.moverFace.to = -reversed.from;
        double from = Math.max(out.obstacleFace.from, out.moverFace.from);
        double to = Math.min(out.obstacleFace.to, out.moverFace.to);
        // Faces that are apart share the obstacle's end of the gap, so that the point stays on its outline.
        out.shared.from = from > to ? Math.min(from, out.obstacleFace.to) : from;
        out.shared.to = from > to ? out.shared.from : to;
        if (from - to > tolerance) joinEnds(moverHeight, tolerance, out);
    }

    /**
     * A normal is right only within the tolerance, so faces that are apart may yet touch, at the end of one of them.
     * That happens with a corner on a face that is all but level, or just beside the top of a circle.
     */
    private void joinEnds(double moverHeight, double tolerance, ContactPatch patch) {
        double obstacleEnd = patch.shared.from;
        double moverEnd = obstacleEnd + patch.moverOffset();
        double offMover = distance(mover, moverHeight, obstacleEnd, patch);
        double offObstacle = distance(obstacle, patch.obstacleHeight, moverEnd, patch);
        if (Math.min(offMover, offObstacle) > 2 * tolerance) return;
        double end = offMover <= Math.max(tolerance, offObstacle) ? obstacleEnd : moverEnd;
        patch.shared.from = end;
        patch.shared.to = end;
        patch.moverFace.from = end;
        patch.moverFace.to = end;
    }

    private static double distance(Hull hull, double height, double along, ContactPatch patch) {
        return -hull.depthAt(patch.localX(height, along), patch.localY(height, along));
    }
}
