package dev.graze.narrow.internal;

/**
 * Finds the {@link ContactPatch} of two parts along a normal, and whether it is a mere seam. It is one if other parts
 * cover all of it and reach further along the normal: the normal then points into them, not into the open.
 */
public final class Seams {
    private final Hull mover = new Hull();
    private final Hull obstacle = new Hull();
    private final Hull neighbour = new Hull();
    private final Difference difference = new Difference();
    private final Stretch slice = new Stretch();
    private final Box area = new Box();

    private double originX;
    private double originY;
    private double shiftX;
    private double shiftY;
    private double tolerance;

    /** Makes the buffers. */
    public Seams() {}

    /** Chooses the two parts that all other calls are about, with the mover displaced by (dx, dy). */
    public void load(Part moverPart, double dx, double dy, Part obstaclePart, double newTolerance) {
        originX = moverPart.minX + dx;
        originY = moverPart.minY + dy;
        shiftX = dx;
        shiftY = dy;
        tolerance = newTolerance;
        mover.load(moverPart, moverPart.minX, moverPart.minY);
        obstacle.load(obstaclePart, originX, originY);
    }

    /** Finds the patch along a normal, and returns whether its two faces or corners are opposite each other. */
    public boolean findPatch(double normalX, double normalY, ContactPatch out) {
        out.normalX = normalX;
        out.normalY = normalY;
        out.originX = originX;
        out.originY = originY;
        out.obstacleHeight = obstacle.findFace(normalX, normalY, tolerance, out.obstacleFace) + obstacle.radius;
        out.moverHeight = -(mover.findFace(-normalX, -normalY, tolerance, slice) + mover.radius);
        out.moverFace.from = -slice.to;
        out.moverFace.to = -slice.from;
        double from = Math.max(out.obstacleFace.from, out.moverFace.from);
        double to = Math.min(out.obstacleFace.to, out.moverFace.to);
        // Faces that are apart share the obstacle's end of the gap, so that the point stays on its outline.
        out.shared.from = from > to ? Math.min(from, out.obstacleFace.to) : from;
        out.shared.to = from > to ? out.shared.from : to;
        return from <= to + tolerance;
    }

    /** Returns whether one part holds the other's end of the way out, which a far side of a part does not. */
    boolean isMet(ContactPatch patch) {
        return holds(mover, patch, patch.obstacleHeight) || holds(obstacle, patch, patch.moverHeight);
    }

    /** Returns whether the mover cuts through the obstacle's face, and narrows the patch to the cut. */
    boolean cutObstacleFace(ContactPatch patch) {
        return cut(mover, patch.obstacleHeight, patch.obstacleFace, patch);
    }

    /** Like {@link #cutObstacleFace}, with the roles swapped. */
    boolean cutMoverFace(ContactPatch patch) {
        return cut(obstacle, patch.moverHeight, patch.moverFace, patch);
    }

    /**
     * Returns whether a patch is a seam of the obstacle.
     *
     * @param flushOnly whether to leave out the neighbours that overlap the obstacle
     */
    public boolean isObstacleSeam(ContactPatch patch, Part obstaclePart, Neighbours neighbours, boolean flushOnly) {
        return isCovered(patch, obstaclePart, neighbours, flushOnly, 1);
    }

    /** Returns whether a patch is a seam between the mover's own flush parts. */
    public boolean isMoverSeam(ContactPatch patch, Part moverPart, Neighbours neighbours) {
        return isCovered(patch, moverPart, neighbours, true, -1);
    }

    private boolean holds(Hull hull, ContactPatch patch, double height) {
        double middle = patch.shared.middle();
        return hull.contains(patch.localX(height, middle), patch.localY(height, middle), tolerance);
    }

    private boolean cut(Hull cutter, double height, Stretch face, ContactPatch patch) {
        if (cutter.edges == 0 || face.to - face.from <= tolerance) return false;
        if (!cutter.slice(patch.normalX, patch.normalY, height, tolerance, slice)) return false;
        patch.shared.from = Math.max(face.from, slice.from);
        patch.shared.to = Math.min(face.to, slice.to);
        return patch.shared.from <= patch.shared.to;
    }

    /**
     * Extends the covered stretch from its start, a pass at a time, until it reaches the end or nothing helps. The sign
     * is 1 for the obstacle's side of the patch and -1 for the mover's.
     */
    private boolean isCovered(ContactPatch patch, Part own, Neighbours neighbours, boolean flushOnly, int sign) {
        double height = sign > 0 ? patch.obstacleHeight : patch.moverHeight;
        double atX = sign > 0 ? originX : originX - shiftX;
        double atY = sign > 0 ? originY : originY - shiftY;
        surround(patch, height, atX, atY);
        double covered = patch.shared.from;
        for (boolean advanced = true; advanced; ) {
            advanced = false;
            for (neighbours.open(area); neighbours.next(); ) {
                Part part = neighbours.part();
                if (part.radius > 0 || part.kind == Part.CIRCLE || (part.index == own.index && part.isSameTile(own))) {
                    continue;
                }
                neighbour.load(part, atX, atY);
                if (neighbour.reach(sign * patch.normalX, sign * patch.normalY) <= sign * height + tolerance
                        || !neighbour.slice(patch.normalX, patch.normalY, height, tolerance, slice)
                        || slice.from > covered
                        || slice.to < covered
                        || (flushOnly && overlap(own, part))) {
                    continue;
                }
                if (slice.to >= patch.shared.to) return true;
                advanced |= slice.to > covered;
                covered = slice.to;
            }
        }
        return false;
    }

    private void surround(ContactPatch patch, double height, double atX, double atY) {
        double x1 = atX + patch.localX(height, patch.shared.from);
        double y1 = atY + patch.localY(height, patch.shared.from);
        double x2 = atX + patch.localX(height, patch.shared.to);
        double y2 = atY + patch.localY(height, patch.shared.to);
        area.setBounds(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2));
        area.setAround(area, 2 * tolerance);
    }

    private boolean overlap(Part one, Part other) {
        difference.build(one, other);
        for (int edge = 0; edge < difference.edges; edge++) {
            if (difference.separation(edge) - difference.radius >= -tolerance) return false;
        }
        return true;
    }
}
