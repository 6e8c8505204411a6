package dev.graze.narrow.internal;

/**
 * Finds where two parts would touch along a normal, and whether that place is a mere seam. It is one if other parts
 * cover all of it and reach further along the normal: the normal then points into them, not into the open.
 *
 * <p>Coordinates are relative to the mover's part. A place is a height along the normal and a stretch along the tangent
 * (-normalY, normalX).
 */
public final class Seams {
    private final Hull mover = new Hull();
    private final Hull obstacle = new Hull();
    private final Hull neighbour = new Hull();
    private final Difference difference = new Difference();
    private final Box area = new Box();
    private double originX;
    private double originY;
    private double tolerance;
    private double normalX;
    private double normalY;
    private double moverHeight;
    private double obstacleHeight;
    private double from;
    private double to;
    private double shiftX;
    private double shiftY;

    /** Makes the buffers. */
    public Seams() {}

    /** Chooses the two parts, with the mover displaced by (dx, dy). */
    public void load(Part moverPart, double dx, double dy, Part obstaclePart, double newTolerance) {
        originX = moverPart.minX + dx;
        originY = moverPart.minY + dy;
        shiftX = dx;
        shiftY = dy;
        tolerance = newTolerance;
        mover.load(moverPart, moverPart.minX, moverPart.minY);
        obstacle.load(obstaclePart, originX, originY);
    }

    /** Chooses a normal, and returns whether the two faces or corners along it are opposite each other. */
    public boolean face(double newNormalX, double newNormalY) {
        normalX = newNormalX;
        normalY = newNormalY;
        obstacleHeight = obstacle.findFace(normalX, normalY, tolerance) + obstacle.radius;
        moverHeight = -(mover.findFace(-normalX, -normalY, tolerance) + mover.radius);
        from = Math.max(obstacle.from, -mover.to);
        to = Math.min(obstacle.to, -mover.from);
        boolean opposite = from <= to + tolerance;
        if (from > to) {
            // The obstacle's end of the gap, so that the point stays on its outline.
            from = Math.min(from, obstacle.to);
            to = from;
        }
        return opposite;
    }

    /** Returns x of the middle of the place, on the obstacle's outline. */
    double pointX() {
        return originX + localX(obstacleHeight, middle());
    }

    double pointY() {
        return originY + localY(obstacleHeight, middle());
    }

    /** Returns how far along the tangent the mover's face is from the place: 0 if the two are opposite. */
    double moverOffset() {
        double middle = middle();
        return middle < -mover.to ? -mover.to - middle : middle > -mover.from ? -mover.from - middle : 0;
    }

    /** Returns whether one part holds the other's end of the way out, which a far side of a part does not. */
    boolean isMet() {
        return mover.contains(localX(obstacleHeight, middle()), localY(obstacleHeight, middle()), tolerance)
                || obstacle.contains(localX(moverHeight, middle()), localY(moverHeight, middle()), tolerance);
    }

    /** Returns whether the mover cuts through the obstacle's face along a normal, and makes the cut the place. */
    boolean cutObstacleFace(double newNormalX, double newNormalY) {
        face(newNormalX, newNormalY);
        return cut(mover, obstacleHeight, obstacle.from, obstacle.to);
    }

    /** Like {@link #cutObstacleFace}, with the roles swapped. */
    boolean cutMoverFace(double newNormalX, double newNormalY) {
        face(newNormalX, newNormalY);
        return cut(obstacle, moverHeight, -mover.to, -mover.from);
    }

    private boolean cut(Hull cutter, double height, double faceFrom, double faceTo) {
        if (cutter.edges == 0 || faceTo - faceFrom <= tolerance) return false;
        if (!cutter.slice(normalX, normalY, height, tolerance)) return false;
        from = Math.max(faceFrom, cutter.from);
        to = Math.min(faceTo, cutter.to);
        return from <= to;
    }

    /**
     * Returns whether the place on the obstacle is a seam.
     *
     * @param flushOnly whether to leave out the neighbours that overlap the obstacle
     */
    public boolean isObstacleSeam(Part obstaclePart, Neighbours neighbours, boolean flushOnly) {
        return isCovered(obstaclePart, neighbours, flushOnly, 1, originX, originY);
    }

    /** Returns whether the place on the mover is a seam between its own flush parts. */
    public boolean isMoverSeam(Part moverPart, Neighbours neighbours) {
        return isCovered(moverPart, neighbours, true, -1, originX - shiftX, originY - shiftY);
    }

    /** Extends the covered stretch from its start, a pass at a time, until it reaches the end or nothing helps. */
    private boolean isCovered(Part own, Neighbours neighbours, boolean flushOnly, int sign, double atX, double atY) {
        double height = sign > 0 ? obstacleHeight : moverHeight;
        surround(height, atX, atY);
        double covered = from;
        for (boolean advanced = true; advanced; ) {
            advanced = false;
            for (neighbours.open(area); neighbours.next(); ) {
                Part part = neighbours.part();
                if (part.radius > 0 || part.kind == Part.CIRCLE || (part.index == own.index && part.isSameTile(own))) {
                    continue;
                }
                neighbour.load(part, atX, atY);
                if (neighbour.reach(sign * normalX, sign * normalY) <= sign * height + tolerance
                        || !neighbour.slice(normalX, normalY, height, tolerance)
                        || neighbour.from > covered
                        || neighbour.to < covered
                        || (flushOnly && overlap(own, part))) {
                    continue;
                }
                if (neighbour.to >= to) return true;
                advanced |= neighbour.to > covered;
                covered = neighbour.to;
            }
        }
        return false;
    }

    private void surround(double height, double atX, double atY) {
        double x1 = atX + localX(height, from);
        double y1 = atY + localY(height, from);
        double x2 = atX + localX(height, to);
        double y2 = atY + localY(height, to);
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

    private double middle() {
        return Sides.centre(from, to);
    }

    private double localX(double height, double along) {
        return normalX * height - normalY * along;
    }

    private double localY(double height, double along) {
        return normalY * height + normalX * along;
    }
}
