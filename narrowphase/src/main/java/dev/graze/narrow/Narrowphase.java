package dev.graze.narrow;

import dev.graze.api.Region;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.YAxis;
import dev.graze.api.internal.Require;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.CastFinder;
import dev.graze.narrow.internal.ContactFinder;
import dev.graze.narrow.internal.DistanceFinder;
import dev.graze.narrow.internal.Impact;
import dev.graze.narrow.internal.Manifold;
import dev.graze.narrow.internal.PartCursor;
import dev.graze.narrow.internal.Sides;
import dev.graze.narrow.internal.WayOut;

/**
 * Tests two placed shapes without a world, by a world's rules and with its tolerance. The mover comes first. After
 * {@link #contact}, {@link #cast} or {@link #ray} has returned true, the getters describe what it found; otherwise they
 * throw {@link IllegalStateException}.
 *
 * <p>Once its buffers have grown it allocates nothing. Each thread needs its own. A number that is not finite gets an
 * {@link IllegalArgumentException}.
 */
public final class Narrowphase {
    private enum Found {
        NOTHING,
        CONTACT,
        IMPACT
    }

    private final YAxis axis;
    private final Body mover = new Body();
    private final Body obstacle = new Body();
    private final ContactFinder contacts;
    private final CastFinder casts;
    private final DistanceFinder distances = new DistanceFinder();
    private final Manifold manifold = new Manifold();
    private final PartCursor solid = new PartCursor();
    private final Impact impact = new Impact();
    private Found found = Found.NOTHING;

    /** Makes a narrowphase in which y grows downwards. */
    public Narrowphase() {
        this(YAxis.DOWN);
    }

    /** Makes a narrowphase in which y grows along an axis. */
    public Narrowphase(YAxis axis) {
        this.axis = Require.present("axis", axis);
        contacts = new ContactFinder(axis);
        casts = new CastFinder(axis, null);
    }

    /** Returns which way y grows. */
    public YAxis yAxis() {
        return axis;
    }

    /** Returns whether shape a at (ax, ay) touches or overlaps shape b at (bx, by). */
    public boolean contact(Shape a, double ax, double ay, Shape b, double bx, double by) {
        placeMover(a, ax, ay);
        placeObstacle(b, bx, by);
        return record(
                contacts.meet(mover, obstacle, true) && contacts.collide(mover, obstacle, manifold), Found.CONTACT);
    }

    /** Returns the distance between two placed shapes: 0 if they touch or overlap. */
    public double distance(Shape a, double ax, double ay, Shape b, double bx, double by) {
        placeMover(a, ax, ay);
        placeObstacle(b, bx, by);
        return distances.distance(mover, obstacle);
    }

    /**
     * Returns whether shape a, travelling from (ax, ay) by (dx, dy), hits shape b or starts inside it. Sliding along
     * it, leaving it and merely ending in touch are no hits.
     */
    public boolean cast(Shape a, double ax, double ay, double dx, double dy, Shape b, double bx, double by) {
        placeMover(a, ax, ay);
        placeObstacle(b, bx, by);
        casts.aim(mover, Require.coordinate("dx", dx), Require.coordinate("dy", dy), false);
        return record(findImpact(), Found.IMPACT);
    }

    /** Returns whether the line from one point to another meets shape b, unless it only starts on b and leaves. */
    public boolean ray(double x1, double y1, double x2, double y2, Shape b, double bx, double by) {
        mover.setCircle(Require.coordinate("x1", x1), Require.coordinate("y1", y1), 0);
        placeObstacle(b, bx, by);
        casts.aim(mover, Require.coordinate("x2", x2) - x1, Require.coordinate("y2", y2) - y1, true);
        return record(findImpact(), Found.IMPACT);
    }

    /** Returns x of the unit vector from b to a. */
    public double normalX() {
        return isContact() ? manifold.normalX : impact.normalX;
    }

    /** Returns y of the unit vector from b to a. */
    public double normalY() {
        return isContact() ? manifold.normalY : impact.normalY;
    }

    /** Returns the side of b, which follows from the normal. */
    public Side side() {
        return Sides.ofNormal(normalX(), normalY(), axis);
    }

    /** Returns where the centre of a is, seen from the part of b that it meets. */
    public Region region() {
        return isContact() ? manifold.region : impact.region;
    }

    /** Returns x of the contact's point on the outline of b; of the ray's point; or of the cast shape's position. */
    public double x() {
        return isContact() ? manifold.pointX : impact.x;
    }

    /** Returns y of the contact's point on the outline of b; of the ray's point; or of the cast shape's position. */
    public double y() {
        return isContact() ? manifold.pointY : impact.y;
    }

    /** Returns how far a must go along a contact's normal to only touch b. It is 0 after a cast or a ray. */
    public double depth() {
        return isContact() ? manifold.depth : 0;
    }

    /** Returns the share of the path before the hit, from 0 to 1. It is 0 after a contact. */
    public double time() {
        return isContact() ? 0 : impact.time;
    }

    /** Returns whether the two overlapped at the start, by more than rounding. */
    public boolean startedInside() {
        return isContact() ? depth() > 0 : impact.startedInside;
    }

    private boolean findImpact() {
        if (!casts.cast(obstacle, null, 1, impact)) return false;
        if ((mover.hasManyParts() || obstacle.hasManyParts()) && casts.mayStartInside(impact)) {
            WayOut way = casts.findWayOut(solid.of(obstacle));
            if (way != null) impact.startInside(way);
        }
        return true;
    }

    private void placeMover(Shape a, double ax, double ay) {
        mover.setShape(Require.present("a", a), Require.coordinate("ax", ax), Require.coordinate("ay", ay));
    }

    private void placeObstacle(Shape b, double bx, double by) {
        obstacle.setShape(Require.present("b", b), Require.coordinate("bx", bx), Require.coordinate("by", by));
        found = Found.NOTHING;
    }

    private boolean record(boolean success, Found kind) {
        if (success) found = kind;
        return success;
    }

    private boolean isContact() {
        if (found == Found.NOTHING) throw new IllegalStateException("the last test found no contact and no hit");
        return found == Found.CONTACT;
    }
}
