package dev.graze.narrow.internal;

import dev.graze.api.Side;
import dev.graze.api.YAxis;
import org.jspecify.annotations.Nullable;

/**
 * The first impact of a travelling body with another. Among parts hit at one time a face wins over a corner and a
 * corner over a seam; then the most upward normal, then the part nearest to the mover's centre.
 */
public final class CastFinder {
    private static final int INSIDE = 0;
    private static final int FACE = 1;
    private static final int CORNER = 2;
    private static final int SEAM = 3;
    private static final int NO_HIT = 4;

    private final YAxis axis;
    private final Part moverPart = new Part();
    private final PartCursor obstacles = new PartCursor();
    private final PartCursor neighbours = new PartCursor();
    private final PathPieces pieces = new PathPieces();
    private final Seams seams = new Seams();
    private final ContactPatch patch = new ContactPatch();
    private final Sweep sweep;

    private Body mover = new Body();
    private double dx;
    private double dy;
    private double length;

    /** Makes a finder for worlds with an axis. */
    public CastFinder(YAxis axis) {
        this.axis = axis;
        sweep = new Sweep(axis);
    }

    /** Sets the mover and its path for the calls that follow: closed for a ray, open for a cast. */
    public void aim(Body newMover, double newDx, double newDy, boolean closed) {
        if (mover != newMover) mover = newMover;
        dx = newDx;
        dy = newDy;
        length = Math.sqrt(dx * dx + dy * dy);
        sweep.aim(dx, dy, closed);
    }

    /** Returns the share of the path that is a tolerance long: times closer than that are equal. */
    public double tie(double itsTolerance) {
        return length == 0 ? 0 : itsTolerance / length;
    }

    /**
     * Returns whether the mover hits an obstacle no later than a time, and if so fills an impact.
     *
     * @param oneWay the only side of the obstacle that can be hit, or null for all
     */
    public boolean cast(Body obstacle, @Nullable Side oneWay, double limit, Impact out) {
        double tolerance = mover.tolerance(obstacle.magnitude);
        if (!mover.hasManyParts() && !obstacle.hasManyParts()) {
            // One pair of parts needs no cursors, and is what most rays meet.
            moverPart.place(mover, 0);
            obstacles.part().place(obstacle, 0);
            return sweep.test(moverPart, obstacles.part(), tolerance)
                    && sweep.time() <= limit
                    && consider(obstacle, oneWay, NO_HIT, out) != NO_HIT;
        }
        double tie = tie(tolerance);
        double latest = limit;
        int bestRank = NO_HIT;
        for (int part = 0; part < mover.partCount(); part++) {
            moverPart.place(mover, part);
            for (pieces.open(moverPart, dx, dy, obstacle, 2 * tolerance); pieces.next(latest); ) {
                for (obstacles.of(obstacle).open(pieces.area()); obstacles.next(); ) {
                    if (!sweep.test(moverPart, obstacles.part(), tolerance) || sweep.time() > latest) continue;
                    bestRank = consider(obstacle, oneWay, bestRank, out);
                    if (bestRank != NO_HIT) latest = Math.min(latest, out.time + tie);
                }
            }
        }
        return bestRank != NO_HIT;
    }

    /** Makes a contact of the mover's impact with an obstacle. */
    public void toContact(Impact impact, Body obstacle, Manifold out) {
        moverPart.place(mover, impact.moverPart);
        seams.load(moverPart, impact.x - mover.x, impact.y - mover.y, impact.part, mover.tolerance(obstacle.magnitude));
        seams.findPatch(impact.normalX, impact.normalY, patch);
        patch.locate(out);
        out.normalX = impact.normalX;
        out.normalY = impact.normalY;
        out.depth = 0;
        out.region = impact.region;
        out.part.set(impact.part);
        out.tied = false;
        out.moverOffset = 0;
    }

    /** Makes the sweep's hit the best if it is, and returns the rank of the best. */
    private int consider(Body obstacle, @Nullable Side oneWay, int bestRank, Impact best) {
        Normals normals = sweep.normals();
        int rank = sweep.startedInside() && oneWay == null ? INSIDE : NO_HIT;
        int normal = 0;
        for (int i = 0; i < normals.count() && !sweep.startedInside(); i++) {
            if (oneWay != null && Sides.ofNormal(normals.x(i), normals.y(i), axis) != oneWay) continue;
            int itsRank = !sweep.isCorner() ? FACE : isSeam(obstacle, normals.x(i), normals.y(i)) ? SEAM : CORNER;
            if (itsRank >= rank) continue;
            rank = itsRank;
            normal = i;
        }
        double tolerance = mover.tolerance(obstacle.magnitude);
        boolean isTie = bestRank != NO_HIT && sweep.time() >= best.time - tie(tolerance);
        if (rank == NO_HIT || (isTie && rank > bestRank)) return bestRank;
        if (isTie && rank == bestRank && !winsTie(normals.y(normal), best, tolerance)) return bestRank;

        best.depth = sweep.depth();
        best.moverPart = moverPart.index;
        best.time = sweep.time();
        best.normalX = normals.x(normal);
        best.normalY = normals.y(normal);
        best.startedInside = rank == INSIDE;
        best.part.set(obstacles.part());
        best.locate(mover, moverPart, dx, dy, axis);
        return rank;
    }

    private boolean isSeam(Body obstacle, double normalX, double normalY) {
        if (!obstacle.hasManyParts() && !mover.hasManyParts()) return false;
        double tolerance = mover.tolerance(obstacle.magnitude);
        seams.load(moverPart, dx * sweep.time(), dy * sweep.time(), obstacles.part(), tolerance);
        seams.findPatch(normalX, normalY, patch);
        return seams.isObstacleSeam(patch, obstacles.part(), neighbours.of(obstacle), false)
                || seams.isMoverSeam(patch, moverPart, neighbours.of(mover));
    }

    private boolean winsTie(double normalY, Impact best, double tolerance) {
        if (best.startedInside && Math.abs(sweep.depth() - best.depth) > tolerance) return sweep.depth() > best.depth;
        int upward = Sides.compareUpward(normalY, best.normalY, axis);
        if (upward != 0) return upward > 0;
        return obstacles
                .part()
                .isNearerThan(best.part, mover.centreX() + dx * best.time, mover.centreY() + dy * best.time);
    }
}
