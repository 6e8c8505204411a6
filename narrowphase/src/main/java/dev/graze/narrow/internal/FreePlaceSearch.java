package dev.graze.narrow.internal;

import dev.graze.api.YAxis;
import dev.graze.internal.Pool;
import org.jspecify.annotations.Nullable;

/**
 * Finds the nearest place where a mover overlaps no part of a {@link Solid}: exactly, be that a corner, a wedge or a
 * pocket of the mover's own size.
 *
 * <p>It tries the nearest place outside the parts that it knows. If another part is there, it gets to know the deepest
 * one and tries again. So it looks only at as many parts as it takes to cover the way, however many overlap.
 */
public final class FreePlaceSearch {
    /** A search gives up after so many parts, or so many free places that the mover has no access to. */
    private static final int MOST_PARTS = 16_384;

    private static final int MOST_REFUSALS = 256;

    /**
     * A search for a mere way out gives up after so many parts of movers: each move in a crowd would pay for it all.
     */
    private static final int MOST_MOVERS = 16;

    private final TieOrder order;
    private final boolean isForWayOut;
    private final Pool<Blocker> blockers = new Pool<>(Blocker::new);
    private final Spots spots = new Spots(blockers);
    private final Spot spot = new Spot();
    private final Spot best = new Spot();
    private final Difference difference = new Difference();
    private final PartCursor moverParts = new PartCursor();
    private final Part moverPart = new Part();
    private final Part holder = new Part();
    private final Hull hull = new Hull();
    private final Box area = new Box();
    private boolean isHolderOfMover;

    /** Makes the buffers for worlds with an axis. Equally near places go up, down, left, right. */
    public FreePlaceSearch(YAxis axis) {
        this(new TieOrder(axis), false);
    }

    /** A search for a {@link Penetration}'s way out leaves round parts aside. */
    FreePlaceSearch(TieOrder order, boolean isForWayOut) {
        this.isForWayOut = isForWayOut;
        this.order = order;
    }

    /**
     * Returns whether there is such a place within a distance, and if so fills it in.
     *
     * @param access which places count, or null for all
     */
    public boolean find(Body mover, Parts solid, double limit, FreePlace.@Nullable Access access, FreePlace out) {
        blockers.truncate(0);
        spots.start(limit);
        spot.x = spot.y = spot.outX = spot.outY = spot.distance = 0;
        out.dx = out.dy = out.distance = 0;
        if (!addHolder(mover, solid)) return true;
        double furthest = limit;
        boolean isFound = false;
        int parts = 0;
        int refusals = 0;
        int movers = 0;
        while (parts < MOST_PARTS && refusals < MOST_REFUSALS && spots.take(spot) && spot.distance <= furthest) {
            if (isBlocked(mover)) continue;
            if (addHolder(mover, solid)) {
                parts++;
                if (isForWayOut && isHolderOfMover && ++movers > MOST_MOVERS) break;
            } else if (access != null && !access.allows(spot.x, spot.y)) {
                refusals++;
            } else if (!isFound || winsTie()) {
                if (!isFound) furthest = spot.distance + mover.tolerance(holder.magnitude);
                isFound = true;
                best.set(spot);
                describe(out);
            }
        }
        return isFound;
    }

    private boolean winsTie() {
        if (Sides.areAlike(spot.directionX(), spot.directionY(), best.directionX(), best.directionY())) {
            return spot.isFoot && !best.isFoot;
        }
        return order.wins(spot.directionX(), spot.directionY(), best.directionX(), best.directionY());
    }

    private void describe(FreePlace out) {
        out.dx = spot.x;
        out.dy = spot.y;
        out.distance = spot.distance;
        out.directionX = spot.directionX();
        out.directionY = spot.directionY();
        out.normalX = spot.normalX;
        out.normalY = spot.normalY;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < blockers.size(); i++) {
            Blocker blocker = blockers.get(i);
            double ahead = blocker.reach(spot.normalX, spot.normalY) + blocker.radius;
            double miss = Math.abs(blocker.depthAt(spot.x, spot.y))
                    + Math.abs(ahead - (spot.x * spot.normalX + spot.y * spot.normalY));
            if (miss >= least) continue;
            least = miss;
            out.part.set(blocker.part);
            out.moverPart = blocker.moverPart;
        }
    }

    /** The newest are the most likely to hold the spot. */
    private boolean isBlocked(Body mover) {
        for (int i = blockers.size() - 1; i >= 0; i--) {
            Blocker blocker = blockers.get(i);
            if (blocker.bounds.holds(spot.x, spot.y)
                    && hold(blocker, mover, blocker.moverPart, blocker.tolerance) > 0) {
                return true;
            }
        }
        return false;
    }

    /** Makes a blocker of the deepest part at the spot, and returns whether there is one. */
    private boolean addHolder(Body mover, Parts solid) {
        double deepest = 0;
        int holdersPart = 0;
        Box bounds = solid.bounds();
        if (bounds != null) area.setMoved(bounds, -spot.x, -spot.y);
        area.setAround(bounds == null ? mover : area, 4 * mover.tolerance(mover.magnitude + spot.distance));
        for (moverParts.of(mover).open(area); moverParts.next(); ) {
            int index = moverParts.part().index;
            moverPart.place(mover, index);
            area.setAround(moverPart, 2 * mover.tolerance(0));
            area.setMoved(area, spot.x, spot.y);
            for (solid.open(area); solid.next(); ) {
                if (isForWayOut && !solid.part().isPolygon()) continue;
                difference.build(moverPart, solid.part());
                double depth = hold(difference, mover, index, mover.tolerance(solid.part().magnitude));
                if (depth <= deepest) continue;
                deepest = depth;
                holdersPart = index;
                holder.set(solid.part());
                solid.widen(holder);
                isHolderOfMover = solid.isOfMover();
            }
        }
        if (deepest > 0) addBlocker(mover, holdersPart);
        return deepest > 0;
    }

    private void addBlocker(Body mover, int index) {
        moverPart.place(mover, index);
        difference.build(moverPart, holder);
        Blocker added = blockers.add();
        added.part.set(holder);
        added.set(difference, index, mover.tolerance(holder.magnitude));
        spots.addFeet(added);
        for (int i = blockers.size() - 2; i >= 0; i--) {
            Blocker other = blockers.get(i);
            if (other.isWithin(spot.distance)) {
                // The search has passed it, so only the rim of a large pile is kept.
                blockers.swap(i, blockers.size() - 1);
                blockers.truncate(blockers.size() - 1);
            } else if (other.bounds.meets(added.bounds)) {
                spots.addCrossings(added, other);
            }
        }
    }

    /**
     * Returns how firmly a difference holds the spot: above 0 if at all. A mover without area fits into every joint, so
     * a part that it only touches holds it too, unless that leaves room just beyond the spot.
     */
    private double hold(Chain chain, Body mover, int index, double tolerance) {
        double depth = chain.depthAt(spot.x, spot.y);
        if (depth > tolerance) return depth;
        if (depth < -tolerance || mover.hasArea() || !liesFlat(chain, mover, index, tolerance)) return 0;
        double probe = Spot.PROBE * tolerance;
        return chain.depthAt(spot.x + spot.outX * probe, spot.y + spot.outY * probe) >= -tolerance
                ? Double.MIN_NORMAL
                : 0;
    }

    /** Returns whether the mover has no thickness across the edges at the spot. A line that ends on a wall has. */
    private boolean liesFlat(Chain chain, Body mover, int index, double tolerance) {
        moverPart.place(mover, index);
        hull.load(moverPart, moverPart.x, moverPart.y);
        for (int edge = 0; edge < chain.edges; edge++) {
            double x = chain.normalX(edge);
            double y = chain.normalY(edge);
            if (chain.separation(edge, spot.x, spot.y) - chain.radius >= -tolerance
                    && hull.reach(x, y) + hull.reach(-x, -y) > tolerance) {
                return false;
            }
        }
        return true;
    }
}
