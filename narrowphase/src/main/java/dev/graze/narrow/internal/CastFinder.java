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
    private final Sweep sweep;
    private final Impact best = new Impact();
    private Body mover = new Body();
    private double dx;
    private double dy;
    private double length;
    private @Nullable Side oneWay;

    private double tolerance;
    private int bestRank;
    private double bestDepth;
    private int bestMoverPart;
    private int normal;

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

    /** Returns the impact that {@link #find} found last. */
    public Impact impact() {
        return best;
    }

    /**
     * Returns whether the mover hits an obstacle no later than a time.
     *
     * @param blockingSide the only side of the obstacle that can be hit, or null for all
     */
    public boolean find(Body obstacle, @Nullable Side blockingSide, double limit) {
        if (oneWay != blockingSide) oneWay = blockingSide;
        tolerance = mover.tolerance(obstacle.magnitude);
        bestRank = NO_HIT;
        double tie = tie(tolerance);
        double latest = limit;
        for (int part = 0; part < mover.partCount(); part++) {
            moverPart.place(mover, part);
            for (pieces.open(moverPart, dx, dy, obstacle, 2 * tolerance); pieces.next(latest); ) {
                for (obstacles.of(obstacle).open(pieces.area()); obstacles.next(); ) {
                    if (!sweep.test(moverPart, obstacles.part(), tolerance) || sweep.time() > latest) continue;
                    consider(obstacle, tie);
                    if (bestRank != NO_HIT) latest = Math.min(latest, best.time + tie);
                }
            }
        }
        return bestRank != NO_HIT;
    }

    /** Returns the place of the impact that {@link #find} found last. */
    Seams place() {
        moverPart.place(mover, bestMoverPart);
        seams.load(moverPart, best.x - mover.x, best.y - mover.y, best.part, tolerance);
        seams.face(best.normalX, best.normalY);
        return seams;
    }

    private void consider(Body obstacle, double tie) {
        int rank = chooseNormal(obstacle);
        if (rank == NO_HIT || (bestRank != NO_HIT && sweep.time() >= best.time - tie && !winsTie(rank))) return;
        bestRank = rank;
        bestDepth = sweep.depth();
        bestMoverPart = moverPart.index;
        best.time = sweep.time();
        best.normalX = sweep.normals().x(normal);
        best.normalY = sweep.normals().y(normal);
        best.startedInside = rank == INSIDE;
        best.part.set(obstacles.part());
        best.locate(mover, moverPart, dx, dy, axis);
    }

    /** Picks one of the sweep's normals, and returns its rank. */
    private int chooseNormal(Body obstacle) {
        normal = 0;
        if (sweep.startedInside()) return oneWay == null ? INSIDE : NO_HIT;
        Normals normals = sweep.normals();
        int rank = NO_HIT;
        for (int i = 0; i < normals.count(); i++) {
            if (oneWay != null && Sides.ofNormal(normals.x(i), normals.y(i), axis) != oneWay) continue;
            int itsRank = !sweep.isCorner() ? FACE : isSeam(obstacle, normals.x(i), normals.y(i)) ? SEAM : CORNER;
            if (itsRank >= rank) continue;
            rank = itsRank;
            normal = i;
        }
        return rank;
    }

    private boolean isSeam(Body obstacle, double normalX, double normalY) {
        if (!obstacle.hasManyParts() && !mover.hasManyParts()) return false;
        seams.load(moverPart, dx * sweep.time(), dy * sweep.time(), obstacles.part(), tolerance);
        seams.face(normalX, normalY);
        return seams.isObstacleSeam(obstacles.part(), neighbours.of(obstacle), false)
                || seams.isMoverSeam(moverPart, neighbours.of(mover));
    }

    private boolean winsTie(int rank) {
        if (rank != bestRank) return rank < bestRank;
        if (rank == INSIDE && Math.abs(sweep.depth() - bestDepth) > tolerance) return sweep.depth() > bestDepth;
        int upward = Sides.compareUpward(sweep.normals().y(normal), best.normalY, axis);
        if (upward != 0) return upward > 0;
        return obstacles
                .part()
                .isNearerThan(best.part, mover.centreX() + dx * best.time, mover.centreY() + dy * best.time);
    }
}
