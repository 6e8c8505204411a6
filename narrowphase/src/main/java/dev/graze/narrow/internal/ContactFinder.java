package dev.graze.narrow.internal;

import dev.graze.api.YAxis;

/**
 * Whether two bodies meet, and how. Bodies of many parts have one contact, that of the deepest pair of parts; among
 * equals the most upward normal wins, then the part nearest to the mover's centre. A seam gives no normal unless
 * nothing else does. The mover must not be a grid of tiles.
 */
public final class ContactFinder {
    /** The ranks of a way out, best first. */
    private static final int OPEN = 0;

    private static final int CUT = 1;
    private static final int SEAM = 2;

    private final YAxis axis;
    private final PartPairs pairs = new PartPairs();
    private final PartCursor neighbours = new PartCursor();
    private final Difference difference = new Difference();
    private final Separation separation;
    private final Seams seams = new Seams();
    private final Manifold best = new Manifold();
    private double tolerance;
    private boolean found;
    private int bestRank;
    private double bestMoverOffset;

    /** The way out of the pair of parts at hand. */
    private double normalX;

    private double normalY;
    private double depth;

    /** Makes a finder for worlds with an axis. */
    public ContactFinder(YAxis axis) {
        this.axis = axis;
        separation = new Separation(new Normals(axis));
    }

    /** Returns the contact that {@link #find} found last. */
    public Manifold manifold() {
        return best;
    }

    /** Returns whether two bodies overlap or, if {@code touchingCounts}, at least touch, and works out the contact. */
    public boolean find(Body mover, Body obstacle, boolean touchingCounts) {
        tolerance = mover.tolerance(obstacle.magnitude);
        found = false;
        boolean overlap = false;
        for (pairs.open(mover, obstacle, tolerance); pairs.next(); ) {
            if (pairs.areTwoCircles() && placeCircles(pairs.mover(), pairs.obstacle())) {
                overlap = best.depth > 0;
                continue;
            }
            difference.build(pairs.mover(), pairs.obstacle());
            if (!separation.measure(difference, tolerance, tolerance)) continue;
            overlap |= separation.gap < -tolerance;
            consider(mover, obstacle);
        }
        if (!found) return false;
        best.region = best.part.region(mover.centreX(), mover.centreY(), axis);
        return touchingCounts || overlap || best.depth > 0;
    }

    /** Makes the impact that a cast has just found the contact, as if {@link #find} had found it. */
    public void adopt(CastFinder cast) {
        Impact impact = cast.impact();
        Seams place = cast.place();
        best.normalX = impact.normalX;
        best.normalY = impact.normalY;
        best.depth = 0;
        best.pointX = place.pointX();
        best.pointY = place.pointY();
        best.region = impact.region;
        best.part.set(impact.part);
        best.tied = false;
        bestMoverOffset = 0;
    }

    /** Turns the contact that {@link #find} has just found into the obstacle's view of it. */
    public void swap(Body mover, Body obstacle) {
        if (best.tied && !obstacle.isTiles()) {
            double sharedDepth = best.depth;
            // Rounding at the very edge of the tolerance could make the two searches disagree.
            if (find(obstacle, mover, true)) {
                best.depth = sharedDepth;
                return;
            }
        }
        Box seen = obstacle.isTiles() ? best.part : obstacle;
        best.region =
                Sides.region(seen.centreX(), seen.centreY(), mover.minX, mover.minY, mover.maxX, mover.maxY, axis);
        best.pointX -= best.normalX * best.depth + best.normalY * bestMoverOffset;
        best.pointY -= best.normalY * best.depth - best.normalX * bestMoverOffset;
        best.normalX = 0 - best.normalX;
        best.normalY = 0 - best.normalY;
    }

    /** Returns what {@link #find} would, but stops as soon as it knows and leaves the manifold undefined. */
    public boolean meet(Body mover, Body obstacle, boolean touchingCounts) {
        tolerance = mover.tolerance(obstacle.magnitude);
        boolean touch = false;
        for (pairs.open(mover, obstacle, tolerance); pairs.next(); ) {
            double gap = gap(pairs.mover(), pairs.obstacle(), tolerance, tolerance);
            if (touchingCounts ? gap <= tolerance : gap < -tolerance) return true;
            touch |= gap <= tolerance;
        }
        // A line or a point on a seam only touches each part, yet is inside the whole.
        return touch && (mover.hasManyParts() || obstacle.hasManyParts()) && find(mover, obstacle, false);
    }

    /** Returns the gap between two parts, negative for an overlap, or infinity if it is above a limit. */
    public double gap(Part mover, Part obstacle, double limit, double itsTolerance) {
        difference.build(mover, obstacle);
        return separation.measure(difference, limit, itsTolerance) ? separation.gap : Double.POSITIVE_INFINITY;
    }

    /** Returns the distance between two bodies: 0 if they meet. */
    public double distance(Body mover, Body obstacle) {
        tolerance = mover.tolerance(obstacle.magnitude);
        double least = Double.MAX_VALUE;
        for (pairs.open(mover, obstacle, Double.POSITIVE_INFINITY); least > tolerance && pairs.next(); ) {
            least = Math.min(least, gap(pairs.mover(), pairs.obstacle(), least, tolerance));
        }
        return least <= tolerance ? 0 : least;
    }

    /** Crowds are circles, and earn a path of their own. Returns false if the centres are too close for a direction. */
    private boolean placeCircles(Part mover, Part obstacle) {
        double dx = Tolerance.snap(mover.x - obstacle.x, tolerance);
        double dy = Tolerance.snap(mover.y - obstacle.y, tolerance);
        double distance = Math.sqrt(dx * dx + dy * dy);
        if (distance <= tolerance) return false;
        double overlap = mover.radius + obstacle.radius - distance;
        found = overlap >= -tolerance;
        best.depth = overlap > tolerance ? overlap : 0;
        if (!found) return true;
        best.normalX = dx / distance;
        best.normalY = dy / distance;
        best.pointX = obstacle.x + best.normalX * obstacle.radius;
        best.pointY = obstacle.y + best.normalY * obstacle.radius;
        best.part.set(obstacle);
        best.tied = false;
        bestMoverOffset = 0;
        return true;
    }

    private void consider(Body mover, Body obstacle) {
        seams.load(pairs.mover(), 0, 0, pairs.obstacle(), tolerance);
        boolean hasSeams = mover.hasManyParts() || obstacle.hasManyParts();
        int rank = chooseWayOut(mover, obstacle);
        if (found && !beatsBest(rank, mover)) return;
        if (hasSeams) seams.face(normalX, normalY);
        found = true;
        bestRank = rank;
        bestMoverOffset = hasSeams ? seams.moverOffset() : 0;
        best.normalX = normalX;
        best.normalY = normalY;
        best.depth = depth;
        best.pointX = seams.pointX();
        best.pointY = seams.pointY();
        best.part.set(pairs.obstacle());
        best.tied = hasSeams || separation.normals.count() > 1;
    }

    /** Chooses a way out of the pair of parts at hand, and returns its rank. */
    private int chooseWayOut(Body mover, Body obstacle) {
        if (chooseShortest(mover, obstacle) || chooseFace(mover, obstacle, OPEN)) return OPEN;
        boolean hasBetter = found && bestRank == OPEN;
        if (!hasBetter && chooseFace(mover, obstacle, CUT)) return CUT;
        choose(separation.normals.x(0), separation.normals.y(0), -separation.gap);
        return SEAM;
    }

    /** Chooses the first of the shortest ways out that is no seam. */
    private boolean chooseShortest(Body mover, Body obstacle) {
        Normals normals = separation.normals;
        for (int i = 0; i < normals.count(); i++) {
            seams.face(normals.x(i), normals.y(i));
            if (isSeam(mover, obstacle)) continue;
            choose(normals.x(i), normals.y(i), -separation.gap);
            return true;
        }
        return false;
    }

    /** Chooses the shortest way out through a face of a rank. */
    private boolean chooseFace(Body mover, Body obstacle, int rank) {
        // Two areas that only touch have no depth, even in a nook, where each face that they meet at is a seam.
        boolean mustBeFlush = separation.gap >= -tolerance
                && pairs.mover().hasArea()
                && pairs.obstacle().hasArea();
        boolean chosen = false;
        for (int edge = 0; edge < difference.edges; edge++) {
            double x = difference.normalX(edge) + 0.0;
            double y = difference.normalY(edge) + 0.0;
            double length = difference.radius - difference.separation(edge);
            if (mustBeFlush && length > tolerance) continue;
            boolean better = !chosen
                    || length < depth - tolerance
                    || (length <= depth + tolerance && Sides.winsTie(x, y, normalX, normalY, axis));
            if (!better || !(rank == OPEN ? isOpen(mover, obstacle, x, y) : isCut(mover, obstacle, x, y))) continue;
            choose(x, y, length);
            chosen = true;
        }
        return chosen;
    }

    private boolean isOpen(Body mover, Body obstacle, double x, double y) {
        return seams.face(x, y) && seams.isMet() && !isSeam(mover, obstacle);
    }

    /** A narrow shape that is sunk into a slope cuts through the surface of one part, and has its tip in another. */
    private boolean isCut(Body mover, Body obstacle, double x, double y) {
        return (obstacle.hasManyParts()
                        && seams.cutObstacleFace(x, y)
                        && !seams.isObstacleSeam(pairs.obstacle(), neighbours.of(obstacle), true))
                || (mover.hasManyParts()
                        && seams.cutMoverFace(x, y)
                        && !seams.isMoverSeam(pairs.mover(), neighbours.of(mover)));
    }

    private boolean isSeam(Body mover, Body obstacle) {
        return (obstacle.hasManyParts() && seams.isObstacleSeam(pairs.obstacle(), neighbours.of(obstacle), true))
                || (mover.hasManyParts() && seams.isMoverSeam(pairs.mover(), neighbours.of(mover)));
    }

    private void choose(double x, double y, double length) {
        normalX = x;
        normalY = y;
        depth = length > tolerance ? length : 0;
    }

    private boolean beatsBest(int rank, Body mover) {
        if (rank != bestRank) return rank < bestRank;
        if (Math.abs(depth - best.depth) > tolerance) return depth > best.depth;
        int upward = Sides.compareUpward(normalY, best.normalY, axis);
        return upward != 0 ? upward > 0 : pairs.obstacle().isNearerThan(best.part, mover.centreX(), mover.centreY());
    }
}
