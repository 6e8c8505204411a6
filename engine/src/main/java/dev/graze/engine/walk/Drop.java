package dev.graze.engine.walk;

import dev.graze.engine.move.Exclusion;
import dev.graze.engine.move.Traveller;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.ContactFinder;
import dev.graze.narrow.internal.Part;
import dev.graze.narrow.internal.PartCursor;

/**
 * Leaves out the one-way parts that a dropping walker would touch if it had stayed on its floor: one that runs downhill
 * is above that floor for a while before it falls through. Once inside the parts it needs no help.
 */
final class Drop implements Exclusion {
    private final Space<?> space;
    private final ContactFinder finder;
    private final Body start = new Body();
    private final Body end = new Body();
    private final PartCursor parts = new PartCursor();
    private double slope;
    private boolean foundAny;

    Drop(Space<?> space, ContactFinder finder) {
        this.space = space;
        this.finder = finder;
    }

    void start(int id, Footing footing, double dx) {
        Placements at = space.store().placements();
        slope = footing.dropSlope;
        at.loadShape(id, at.x(id), footing.undroppedY(at.x(id)), start);
        at.loadShape(id, start.x + dx, start.y + slope * dx, end);
        foundAny = false;
    }

    /** Returns whether a walker that has got as far as a body is not yet past what it is dropping through. */
    boolean isUnfinished(Body now, double up) {
        double height = (now.y - start.y - slope * (now.x - start.x)) * up;
        double slop = 2 * Traveller.slop(start);
        // A floor that sinks faster could slip out from under a walker that is only just inside it.
        return height > slop || ((foundAny || height < -slop) && height > now.minY - now.maxY);
    }

    @Override
    public boolean excludesOneWay(Part part) {
        boolean isFloor = touches(start, part) || touches(end, part);
        foundAny |= isFloor;
        return isFloor;
    }

    private boolean touches(Body body, Part part) {
        double tolerance = body.tolerance(part.magnitude);
        double reach = Traveller.slop(body) + tolerance;
        for (parts.of(body).open(body); parts.next(); ) {
            if (finder.gap(parts.part(), part, reach, tolerance) <= reach) return true;
        }
        return false;
    }
}
