package dev.graze.narrow.internal;

import dev.graze.api.Side;
import dev.graze.api.YAxis;
import dev.graze.api.internal.Portable;
import dev.graze.api.internal.Tolerance;
import dev.graze.internal.Pool;
import org.jspecify.annotations.Nullable;

/**
 * The first impact of a travelling body with another. Among parts hit at one time a face wins over a corner and a
 * corner over a joint; then the most upward normal, the most leftward, and the part nearest to the mover's centre.
 */
public final class CastFinder {
    private static final int INSIDE = 0;
    private static final int FACE = 1;
    private static final int CORNER = 2;
    private static final int JOINT = 3;
    private static final int NO_HIT = 4;

    private final YAxis axis;
    private final @Nullable Solid whole;
    private final OneWayRule oneWayRule;
    private final Part moverPart = new Part();
    private final PartCursor moverParts = new PartCursor();
    private final PartCursor obstacles = new PartCursor();
    private final PathPieces pieces = new PathPieces();

    private final Outline outline = new Outline();
    private final Pool<WayOut> ways = new Pool<>(WayOut::new);
    private final Box area = new Box();
    private final Impact face = new Impact();
    private final Sweep sweep;
    private final Sweep graze;

    /** Made on first use, since few casts start inside and fewer are thin. */
    private @Nullable Penetration penetration;

    private @Nullable JointProbe jointProbe;
    private @Nullable PointFinder points;

    private Body mover = new Body();
    private double dx;
    private double dy;
    private double length;
    private boolean isClosed;

    /** Whether the path is open and the mover has no width across it, so that no single part stops it on a joint. */
    private boolean fitsJoints;

    /**
     * Makes a finder for worlds with an axis.
     *
     * @param whole the solid that all obstacles belong to, or null if each stands alone, as for a contact, which
     *     ignores the one-way sides of tiles
     */
    public CastFinder(YAxis axis, @Nullable Solid whole) {
        this.axis = axis;
        this.whole = whole;
        oneWayRule = new OneWayRule(axis);
        sweep = new Sweep(axis);
        graze = new Sweep(axis);
    }

    /** Sets the mover and its path for the calls that follow: closed for a ray, open for a cast. */
    public void aim(Body newMover, double newDx, double newDy, boolean closed) {
        if (mover != newMover) mover = newMover;
        dx = newDx;
        dy = newDy;
        length = Math.sqrt(dx * dx + dy * dy);
        isClosed = closed;
        sweep.aim(dx, dy, closed);
        fitsJoints = !closed && !mover.hasArea() && (length == 0 || widthAcrossPath() <= 2 * mover.tolerance(0));
        if (fitsJoints) graze.aim(dx, dy, true);
    }

    /** Returns the share of the path that is a tolerance long: times closer than that are equal. */
    public double tie(double itsTolerance) {
        return sweep.tie(itsTolerance);
    }

    /**
     * Returns whether the mover hits an obstacle no later than a time, and if so fills an impact. One at time 0 knows
     * only its own part: see {@link #findWayOut}.
     *
     * @param oneWay the only side of the obstacle that can be hit, or null for all. A tile may have its own
     */
    public boolean cast(Body obstacle, @Nullable Side oneWay, double limit, Impact out) {
        double tolerance = mover.tolerance(obstacle.magnitude);
        if (!mover.hasManyParts() && !obstacle.hasManyParts()) {
            // One pair of parts needs no cursors, and is what most rays meet.
            moverPart.place(mover, 0);
            obstacles.part().place(obstacle, 0);
            return test(obstacle, oneWay, limit, NO_HIT, out) != NO_HIT;
        }
        double tie = tie(tolerance);
        double latest = limit;
        int bestRank = NO_HIT;
        // The mover's parts that can get to the obstacle.
        area.setAlong(obstacle, -dx, -dy, 0, 1, 4 * tolerance + Tolerance.at(length));
        for (moverParts.of(mover).open(area); moverParts.next(); ) {
            moverPart.place(mover, moverParts.part().index);
            for (pieces.open(moverPart, dx, dy, obstacle, 2 * tolerance); pieces.next(latest); ) {
                for (obstacles.of(obstacle).open(pieces); obstacles.next(); ) {
                    bestRank = test(obstacle, oneWay, latest, bestRank, out);
                    if (bestRank != NO_HIT) latest = Math.min(latest, out.time + tie);
                }
            }
        }
        return bestRank != NO_HIT;
    }

    /** Returns whether an impact may have started inside: a mover without area does so on a joint too. */
    public boolean mayStartInside(Impact impact) {
        return impact.startedInside || (impact.time == 0 && !mover.hasArea());
    }

    /** Returns the way out of a solid from the start of the path, or null if the mover is not inside it there. */
    public @Nullable WayOut findWayOut(Solid solid) {
        if (penetration == null) penetration = new Penetration(axis);
        return penetration.find(mover, solid, ways) ? penetration.deepest(mover, ways) : null;
    }

    /**
     * Returns whether the way out of the part that an impact started in leads clear of all others. It is then the way
     * out of the whole solid too, which spares the search for that.
     */
    public boolean leadsClear(Impact impact, Solid solid) {
        if (mover.hasManyParts()) return false;
        moverPart.place(mover, 0);
        area.setMoved(moverPart, impact.normalX * impact.depth, impact.normalY * impact.depth);
        area.setAround(area, 4 * mover.tolerance(impact.part.magnitude));
        int near = 0;
        for (solid.open(area); near < 2 && solid.next(); ) near += solid.part().isPolygon() ? 1 : 0;
        return near < 2;
    }

    /** Returns whether an impact is on an open face or corner of a solid. */
    public boolean isOpen(Impact impact, Solid solid) {
        moverPart.place(mover, impact.moverPart);
        return outline.isOpenTouch(
                mover,
                moverPart,
                dx * impact.time,
                dy * impact.time,
                impact.part,
                impact.normalX,
                impact.normalY,
                solid);
    }

    /** Works out where the mover touches the part of an impact. */
    public void locatePoint(Impact impact) {
        if (mover.kind == Body.CIRCLE && mover.radius == 0) {
            impact.point.set(impact.x, impact.y);
            return;
        }
        if (points == null) points = new PointFinder();
        moverPart.place(mover, impact.moverPart);
        double tolerance = mover.tolerance(impact.part.magnitude);
        double byX = impact.x - mover.x;
        double byY = impact.y - mover.y;
        // A line that is stopped on a joint gets the normal of the faces beside it, and not that of its part.
        if (impact.startedInside || fitsJoints) {
            points.findShared(moverPart, byX, byY, impact.part, tolerance, impact.point);
        } else {
            points.findTouch(moverPart, byX, byY, impact.part, impact.normalX, impact.normalY, tolerance, impact.point);
        }
    }

    /** Makes a contact of the mover's impact. */
    public void toContact(Impact impact, Manifold out) {
        locatePoint(impact);
        out.pointX = impact.point.x;
        out.pointY = impact.point.y;
        out.normalX = impact.normalX;
        out.normalY = impact.normalY;
        out.depth = 0;
        out.region = impact.region;
        out.part.set(impact.part);
        out.tied = false;
        out.moverOffset = 0;
    }

    /** Tests the current pair of parts, makes its hit the best if it is, and returns the rank of the best. */
    private int test(Body obstacle, @Nullable Side oneWayOfAll, double latest, int bestRank, Impact best) {
        Side oneWay = whole != null && obstacles.part().oneWay != null ? obstacles.part().oneWay : oneWayOfAll;
        double tolerance = mover.tolerance(obstacle.magnitude);
        if (!sweep.test(moverPart, obstacles.part(), tolerance)) {
            return fitsJoints ? testJoint(obstacle, oneWay, latest, bestRank, best) : bestRank;
        }
        if (sweep.time() > latest) return bestRank;
        Normals normals = sweep.normals();
        int rank = sweep.startedInside() && oneWay == null ? INSIDE : NO_HIT;
        int normal = 0;
        for (int i = 0; i < normals.count() && !sweep.startedInside(); i++) {
            int itsRank = rank(obstacle, oneWay, normals.x(i), normals.y(i));
            if (itsRank >= rank) continue;
            rank = itsRank;
            normal = i;
        }
        boolean isTie = bestRank != NO_HIT && sweep.time() >= best.time - tie(tolerance);
        if (rank == NO_HIT || (isTie && rank > bestRank)) return bestRank;
        if (isTie && rank == bestRank && !winsTie(normals.x(normal), normals.y(normal), best, tolerance)) {
            return bestRank;
        }
        best.depth = sweep.depth();
        fill(sweep.time(), normals.x(normal), normals.y(normal), rank == INSIDE, best);
        return rank;
    }

    private int rank(Body obstacle, @Nullable Side oneWay, double normalX, double normalY) {
        Part part = obstacles.part();
        if (oneWay != null) {
            double tolerance = mover.tolerance(obstacle.magnitude);
            if (!oneWayRule.blocks(oneWay, normalX, normalY)
                    || outline.isOneWayJoint(part, normalX, normalY, oneWay, oneWayRule, solid(obstacle), tolerance)) {
                return NO_HIT;
            }
            return sweep.isCorner() ? CORNER : FACE;
        }
        // A ray that only grazes a corner enters one face there, which may be a joint as well.
        if (!sweep.isCorner() && !(isClosed && obstacle.hasManyParts())) return FACE;
        if (!obstacle.hasManyParts() && !mover.hasManyParts() && (whole == null || sweep.isRound())) return CORNER;
        double time = sweep.time();
        if (!outline.isOpenTouch(mover, moverPart, dx * time, dy * time, part, normalX, normalY, solid(obstacle))) {
            return JOINT;
        }
        return sweep.isCorner() ? CORNER : FACE;
    }

    private int testJoint(Body obstacle, @Nullable Side oneWay, double latest, int bestRank, Impact best) {
        double tolerance = mover.tolerance(obstacle.magnitude);
        if (!graze.test(moverPart, obstacles.part(), tolerance) || graze.time() > latest) return bestRank;
        double time = graze.time();
        if (time + tie(tolerance) >= 1 || (bestRank < JOINT && time >= best.time - tie(tolerance))) return bestRank;
        if (length == 0) {
            WayOut way = oneWay == null ? findWayOut(solid(obstacle)) : null;
            if (way == null) return bestRank;
            face.startInside(way);
        } else {
            if (jointProbe == null) jointProbe = new JointProbe(axis);
            if (!jointProbe.isPinched(mover, dx, dy, time, oneWay, solid(obstacle), tolerance, face)) return bestRank;
        }
        best.depth = 0;
        fill(time, face.normalX, face.normalY, false, best);
        return CORNER;
    }

    private double widthAcrossPath() {
        return Portable.sum(mover.reach(-dy / length, dx / length), mover.reach(dy / length, -dx / length));
    }

    private Solid solid(Body obstacle) {
        return whole != null ? whole : obstacles.of(obstacle).twin();
    }

    private void fill(double time, double normalX, double normalY, boolean startedInside, Impact out) {
        out.moverPart = moverPart.index;
        out.time = time;
        out.normalX = normalX;
        out.normalY = normalY;
        out.startedInside = startedInside;
        out.part.set(obstacles.part());
        out.locate(mover, moverPart, dx, dy, axis);
    }

    private boolean winsTie(double normalX, double normalY, Impact best, double tolerance) {
        if (best.startedInside && Math.abs(sweep.depth() - best.depth) > tolerance) return sweep.depth() > best.depth;
        int upward = Sides.compareUpward(normalY, best.normalY, axis);
        if (upward != 0) return upward > 0;
        if (!Sides.areAlike(normalX, normalY, best.normalX, best.normalY)) return normalX < best.normalX;
        return obstacles
                .part()
                .isNearerThan(best.part, mover.centreX() + dx * best.time, mover.centreY() + dy * best.time);
    }
}
