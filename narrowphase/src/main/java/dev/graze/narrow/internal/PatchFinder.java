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
        out.originX = moverPart.minX + dx;
        out.originY = moverPart.minY + dy;
        mover.load(moverPart, moverPart.minX, moverPart.minY);
        obstacle.load(obstaclePart, out.originX, out.originY);
        out.obstacleHeight = obstacle.findFace(normalX, normalY, tolerance, out.obstacleFace) + obstacle.radius;
        mover.findFace(-normalX, -normalY, tolerance, reversed);
        out.moverFace.from = -reversed.to;
        out.moverFace.to = -reversed.from;
        double from = Math.max(out.obstacleFace.from, out.moverFace.from);
        double to = Math.min(out.obstacleFace.to, out.moverFace.to);
        // Faces that are apart share the obstacle's end of the gap, so that the point stays on its outline.
        out.shared.from = from > to ? Math.min(from, out.obstacleFace.to) : from;
        out.shared.to = from > to ? out.shared.from : to;
    }
}
