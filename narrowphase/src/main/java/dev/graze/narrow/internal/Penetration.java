package dev.graze.narrow.internal;

import dev.graze.api.YAxis;
import dev.graze.internal.Pool;

/**
 * How a mover has sunk into a {@link Solid}, as one {@link WayOut} for each surface that holds it.
 *
 * <p>Each open face and corner within the mover offers a way out. The shortest is taken, and settles all that lies
 * behind its surface: the side of a ledge under the floor that the mover has sunk into, or the far side of a thin wall.
 * The shortest of the rest is taken next, such as the wall in a room's corner. A mover that no open face reaches is
 * buried, and has the one way to the nearest free place. A round part has no joints, and is a surface by itself.
 */
public final class Penetration {
    private final TieOrder order;
    private final FaceOffers faceOffers;
    private final FreePlaceSearch search;
    private final FreePlace place = new FreePlace();
    private final Difference difference = new Difference();
    private final Separation separation;
    private final Pool<WayOut> offers = new Pool<>(WayOut::new);
    private final PartCursor moverParts = new PartCursor();
    private final Box area = new Box();

    /** The deepest polygon that the mover meets, with the way out of that part alone. */
    private final WayOut deepestPart = new WayOut();

    /** Makes the buffers for worlds with an axis, which decides ties. */
    public Penetration(YAxis axis) {
        this(new TieOrder(axis));
    }

    Penetration(TieOrder order) {
        this.order = order;
        separation = new Separation(new Normals(order.axis));
        faceOffers = new FaceOffers(order);
        search = new FreePlaceSearch(order, true);
    }

    /** Fills a list with the ways out, those of round parts first, and returns whether there are any. */
    public boolean find(Body mover, Solid solid, Pool<WayOut> out) {
        out.truncate(0);
        offers.truncate(0);
        deepestPart.depth = Double.NEGATIVE_INFINITY;
        Box bounds = solid.bounds();
        area.setAround(bounds == null ? mover : bounds, 4 * mover.tolerance(0));
        for (moverParts.of(mover).open(area); moverParts.next(); ) gather(mover, moverParts.part(), solid, out);
        double tolerance = mover.tolerance(deepestPart.part.magnitude);
        // A line or a point on a joint only touches each part, yet is inside the whole.
        if (deepestPart.depth > tolerance || (deepestPart.depth >= -tolerance && !mover.hasArea())) {
            int round = out.size();
            while (offers.size() > 0) takeShortest(mover, out);
            if (out.size() == round || deepestPart.depth > shallowDepth(mover)) {
                searchFreePlace(mover, solid, round, out);
            }
        }
        return out.size() > 0;
    }

    /** Returns the deepest of some ways. Among equals the most upward wins, then the nearest to the mover's centre. */
    public WayOut deepest(Body mover, Pool<WayOut> ways) {
        WayOut best = ways.get(0);
        for (int i = 1; i < ways.size(); i++) {
            WayOut way = ways.get(i);
            boolean isTie = Math.abs(way.depth - best.depth) <= mover.tolerance(way.part.magnitude);
            if (isTie ? way.winsTie(best, mover, order) : way.depth > best.depth) best = way;
        }
        return best;
    }

    /** Returns the place to which the last way out that {@link WayOut#isBuried} leads. */
    FreePlace place() {
        return place;
    }

    /**
     * Returns how deep a mover may be in a part with its ways out still depending on nothing beyond its bounds. For a
     * box or a round one, a face that is not within it is further than it is thin. A sharp one has no such margin, and
     * one that is thin or not convex even depends on what it only touches.
     */
    public static double shallowDepth(Body mover) {
        if (mover.hasManyParts() || !mover.hasArea()) return -1;
        return mover.kind != Body.SHAPE || mover.isBox()
                ? mover.thickness() / 4
                : mover.shape().part(0).radius() / 2;
    }

    private void gather(Body mover, Part moverPart, Solid solid, Pool<WayOut> out) {
        area.setAround(moverPart, 2 * mover.tolerance(0));
        for (solid.open(area); solid.next(); ) {
            Part part = solid.part();
            double tolerance = mover.tolerance(part.magnitude);
            difference.build(moverPart, part);
            if (!separation.measure(difference, tolerance, tolerance)) continue;
            if (part.isPolygon()) {
                if (-separation.gap > deepestPart.depth) setToSeparation(deepestPart, moverPart, part);
                if (separation.gap < -tolerance && mover.hasArea()) {
                    faceOffers.find(mover, moverPart, solid, offers);
                }
            } else if (separation.gap < -tolerance) {
                setToSeparation(out.add(), moverPart, part);
            }
        }
    }

    private void setToSeparation(WayOut way, Part moverPart, Part part) {
        Normals normals = separation.normals;
        int best = 0;
        for (int i = 1; i < normals.count(); i++) {
            if (order.wins(normals.x(i), normals.y(i), normals.x(best), normals.y(best))) best = i;
        }
        way.start(moverPart, part, normals.x(best), normals.y(best), -separation.gap);
    }

    private void takeShortest(Body mover, Pool<WayOut> out) {
        WayOut best = offers.get(0);
        for (int i = 1; i < offers.size(); i++) {
            if (isShorter(offers.get(i), best, mover)) best = offers.get(i);
        }
        WayOut taken = out.add();
        taken.set(best);
        int kept = 0;
        for (int i = 0; i < offers.size(); i++) {
            WayOut offer = offers.get(i);
            double behind = taken.height + 2 * mover.tolerance(Math.max(offer.part.magnitude, taken.part.magnitude));
            boolean isBehind =
                    offer.moverPart == taken.moverPart && offer.face.reach(taken.normalX, taken.normalY) <= behind;
            if (offer != best && !isBehind) offers.swap(kept++, i);
        }
        offers.truncate(kept);
    }

    private boolean isShorter(WayOut way, WayOut other, Body mover) {
        if (Math.abs(way.depth - other.depth) > mover.tolerance(way.part.magnitude)) return way.depth < other.depth;
        if (Sides.areAlike(way.normalX, way.normalY, other.normalX, other.normalY)) {
            return way.part.isNearerThan(other.part, mover.centreX(), mover.centreY());
        }
        return order.wins(way.normalX, way.normalY, other.normalX, other.normalY);
    }

    /**
     * Replaces the ways from an index on with the one to the nearest free place, if that is a shorter one elsewhere.
     */
    private void searchFreePlace(Body mover, Solid solid, int first, Pool<WayOut> out) {
        double tolerance = mover.tolerance(deepestPart.part.magnitude);
        boolean isBuried = out.size() == first;
        double limit = isBuried ? Double.POSITIVE_INFINITY : lengthOf(out, first) - 4 * tolerance;
        if (search.find(mover, solid, limit, null, place)) {
            if (!isBuried && leavesThroughAll(out, first, tolerance)) return;
            out.truncate(first);
            deepestPart.normalX = place.directionX;
            deepestPart.normalY = place.directionY;
            deepestPart.depth = place.distance;
            deepestPart.isBuried = true;
        } else if (!isBuried) {
            return;
        }
        // If the search has given up, the way out of the deepest part stands.
        if (deepestPart.depth <= tolerance) return;
        deepestPart.height = deepestPart.depth - mover.reach(-deepestPart.normalX, -deepestPart.normalY);
        out.add().set(deepestPart);
    }

    /** Returns about how far it is through the two deepest of the ways from an index on, together. */
    private static double lengthOf(Pool<WayOut> ways, int first) {
        double deepest = 0;
        double second = 0;
        for (int i = first; i < ways.size(); i++) {
            second = Math.max(second, Math.min(deepest, ways.get(i).depth));
            deepest = Math.max(deepest, ways.get(i).depth);
        }
        return Math.sqrt(deepest * deepest + second * second);
    }

    /** Returns whether the free place is on the open side of each way's surface, and no nearer than any. */
    private boolean leavesThroughAll(Pool<WayOut> ways, int first, double tolerance) {
        for (int i = first; i < ways.size(); i++) {
            WayOut way = ways.get(i);
            if (place.dx * way.normalX + place.dy * way.normalY <= tolerance
                    || place.distance < way.depth - 4 * tolerance) {
                return false;
            }
        }
        return true;
    }
}
