package dev.graze.narrow.internal;

import dev.graze.api.YAxis;
import dev.graze.api.internal.Tolerance;
import org.jspecify.annotations.Nullable;

/**
 * Whether two bodies meet, and how: the general path, which serves all shapes. Bodies of many parts have one contact,
 * that of the deepest way out of their {@link Penetration}. The mover must not be a grid of tiles.
 */
public final class ContactFinder {
    private final YAxis axis;
    private final Primitive moverPrimitive = new Primitive();
    private final Primitive obstaclePrimitive = new Primitive();
    private final PartPairs pairs = new PartPairs();
    private final Part moverPart = new Part();
    private final Part obstaclePart = new Part();
    private final Difference difference = new Difference();
    private final Separation separation;
    private final PatchFinder patches = new PatchFinder();
    private final ContactPatch patch = new ContactPatch();
    private final Manifold other = new Manifold();

    /** Made on first use, to keep a world of convex shapes small. */
    private @Nullable PartsContactFinder ofParts;

    /** Makes a finder for worlds with an axis. */
    public ContactFinder(YAxis axis) {
        this.axis = axis;
        separation = new Separation(new Normals(axis));
    }

    /** Returns whether two bodies overlap or, if {@code touchingCounts}, at least touch. */
    public boolean meet(Body mover, Body obstacle, boolean touchingCounts) {
        double tolerance = mover.tolerance(obstacle.magnitude);
        if (!mover.hasManyParts() && !obstacle.hasManyParts()) {
            moverPrimitive.set(mover);
            obstaclePrimitive.set(obstacle);
            double gap = PairTests.sureGap(moverPrimitive, obstaclePrimitive, tolerance);
            if (Double.isNaN(gap)) gap = convexGap(mover, obstacle, tolerance, tolerance);
            return touchingCounts ? gap <= tolerance : gap < -tolerance;
        }
        boolean touch = false;
        for (pairs.open(mover, obstacle, tolerance); pairs.next(); ) {
            moverPrimitive.set(pairs.mover());
            obstaclePrimitive.set(pairs.obstacle());
            double gap = PairTests.sureGap(moverPrimitive, obstaclePrimitive, tolerance);
            if (Double.isNaN(gap)) gap = gap(pairs.mover(), pairs.obstacle(), tolerance, tolerance);
            if (touchingCounts ? gap <= tolerance : gap < -tolerance) return true;
            touch |= gap <= tolerance;
        }
        // A line or a point on a joint only touches each part, yet is inside the whole.
        return touch && !(mover.hasArea() && obstacle.hasArea()) && collide(mover, obstacle, other) && other.depth > 0;
    }

    /**
     * Works out the contact of two bodies, and returns whether they at least touch. For two convex ones the manifold is
     * filled either way.
     */
    public boolean collide(Body mover, Body obstacle, Manifold out) {
        boolean touch = (mover.hasManyParts() || obstacle.hasManyParts())
                ? collideParts(mover, obstacle, out)
                : collideConvex(mover, obstacle, out);
        out.region = out.part.region(mover.centreX(), mover.centreY(), axis);
        return touch;
    }

    /** Like {@link #collide}, for two that overlap. It sets only the normal and the depth, which cost far less. */
    public void findWayOut(Body mover, Body obstacle, Manifold out) {
        if (!mover.hasManyParts() && !obstacle.hasManyParts()) {
            moverPrimitive.set(mover);
            obstaclePrimitive.set(obstacle);
            if (PairTests.sureWayOut(moverPrimitive, obstaclePrimitive, mover.tolerance(obstacle.magnitude), out)) {
                return;
            }
        }
        collide(mover, obstacle, out);
    }

    /** Turns the contact of two bodies into the obstacle's view of it. */
    public void swap(Body mover, Body obstacle, Manifold contact) {
        if (contact.tied && !obstacle.isTiles()) {
            // Among many parts, the two searches may disagree: at the very edge of the tolerance, or where a tie leads
            // them to surfaces of different depths. The mirror image then stands.
            boolean agree = collide(obstacle, mover, other)
                    && Math.abs(other.depth - contact.depth) <= 4 * mover.tolerance(obstacle.magnitude);
            if (agree || !(mover.hasManyParts() || obstacle.hasManyParts())) {
                other.depth = contact.depth;
                contact.set(other);
                return;
            }
        }
        Box seen = obstacle.isTiles() ? contact.part : obstacle;
        contact.region =
                Sides.region(seen.centreX(), seen.centreY(), mover.minX, mover.minY, mover.maxX, mover.maxY, axis);
        contact.mirror();
    }

    /** Returns the gap between two parts, negative for an overlap, or infinity if it is above a limit. */
    public double gap(Part mover, Part obstacle, double limit, double tolerance) {
        difference.build(mover, obstacle);
        return separation.measure(difference, limit, tolerance) ? separation.gap : Double.POSITIVE_INFINITY;
    }

    /** Returns whether a part of one body is deeper in a part of the other than a depth. */
    public boolean overlapBeyond(Body mover, Body obstacle, double depth, boolean skipsOneWayTiles) {
        double tolerance = mover.tolerance(obstacle.magnitude);
        for (pairs.open(mover, obstacle, tolerance); pairs.next(); ) {
            if (skipsOneWayTiles && pairs.obstacle().oneWay != null) continue;
            if (gap(pairs.mover(), pairs.obstacle(), 0, tolerance) < -Math.max(depth, tolerance)) return true;
        }
        return false;
    }

    /** Like {@link #gap}, for two convex bodies. */
    double convexGap(Body mover, Body obstacle, double limit, double tolerance) {
        moverPart.place(mover, 0);
        obstaclePart.place(obstacle, 0);
        return gap(moverPart, obstaclePart, limit, tolerance);
    }

    private boolean collideConvex(Body mover, Body obstacle, Manifold out) {
        double tolerance = mover.tolerance(obstacle.magnitude);
        moverPart.place(mover, 0);
        obstaclePart.place(obstacle, 0);
        out.part.set(obstaclePart);
        out.moverOffset = 0;
        out.tied = false;
        if (moverPart.kind == Part.CIRCLE && obstaclePart.kind == Part.CIRCLE && separateCircles(tolerance, out)) {
            out.pointX = obstaclePart.x + out.normalX * obstaclePart.radius;
            out.pointY = obstaclePart.y + out.normalY * obstaclePart.radius;
        } else {
            out.depth = -gap(moverPart, obstaclePart, Double.POSITIVE_INFINITY, tolerance);
            out.normalX = separation.normals.x(0);
            out.normalY = separation.normals.y(0);
            out.tied = separation.normals.count() > 1;
            patches.find(moverPart, 0, 0, obstaclePart, out.normalX, out.normalY, tolerance, patch);
            patch.locate(out);
        }
        boolean touch = out.depth >= -tolerance;
        if (out.depth <= tolerance) out.depth = 0;
        return touch;
    }

    private boolean separateCircles(double tolerance, Manifold out) {
        double dx = Tolerance.snap(moverPart.x - obstaclePart.x, tolerance);
        double dy = Tolerance.snap(moverPart.y - obstaclePart.y, tolerance);
        return CircleCircle.wayOut(dx, dy, moverPart.radius + obstaclePart.radius, out);
    }

    private boolean collideParts(Body mover, Body obstacle, Manifold out) {
        if (ofParts == null) ofParts = new PartsContactFinder(axis);
        return ofParts.collide(mover, obstacle, out);
    }
}
