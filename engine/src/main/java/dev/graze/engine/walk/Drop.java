package dev.graze.engine.walk;

import dev.graze.engine.move.Exclusion;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.ContactFinder;
import dev.graze.narrow.internal.Part;
import dev.graze.narrow.internal.PartCursor;
import org.jspecify.annotations.Nullable;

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
    private @Nullable Exclusion others;
    private double slope;
    private boolean foundAny;

    Drop(Space<?> space, ContactFinder finder) {
        this.space = space;
        this.finder = finder;
    }

    /** Takes what else the walk leaves out, or null. */
    void start(int id, WalkerSettings settings, DropLine line, double run, @Nullable Exclusion newOthers) {
        Placements at = space.store().placements();
        others = newOthers;
        slope = line.slope(settings);
        double height = line.heightOf(at.x(id), at.y(id), settings);
        at.loadShape(id, at.x(id) - settings.x(0, height), at.y(id) - settings.y(0, height), start);
        at.loadShape(id, settings.x(run, slope * run) + start.x, settings.y(run, slope * run) + start.y, end);
        foundAny = false;
    }

    /** Returns whether a walker that has got as far as a body is not yet past what it is dropping through. */
    boolean isUnfinished(WalkerSettings settings, Body now) {
        double dx = now.x - start.x;
        double dy = now.y - start.y;
        double height = settings.up(dx, dy) - slope * settings.across(dx, dy);
        double floats = 2 * start.floatError();
        // A floor that sinks faster could slip out from under a walker that is only just inside it.
        return height > floats || ((foundAny || height < -floats) && height > -settings.height(now));
    }

    @Override
    public boolean excludesCollider(int id) {
        return others != null && others.excludesCollider(id);
    }

    @Override
    public boolean excludesOneWay(Part part) {
        boolean isFloor = touches(start, part) || touches(end, part);
        foundAny |= isFloor;
        return isFloor;
    }

    private boolean touches(Body body, Part part) {
        double tolerance = body.tolerance(part.magnitude);
        double reach = body.floatError() + tolerance;
        for (parts.of(body).open(body); parts.next(); ) {
            if (finder.gap(parts.part(), part, reach, tolerance) <= reach) return true;
        }
        return false;
    }
}
