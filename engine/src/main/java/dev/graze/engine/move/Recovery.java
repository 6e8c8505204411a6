package dev.graze.engine.move;

import dev.graze.api.Side;
import dev.graze.api.YAxis;
import dev.graze.api.internal.Tolerance;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.FreePlace;
import dev.graze.narrow.internal.FreePlaceSearch;
import dev.graze.narrow.internal.OneWayRule;
import dev.graze.narrow.internal.Outline;
import dev.graze.narrow.internal.Part;
import dev.graze.narrow.internal.PartList;
import dev.graze.narrow.internal.Sweep;

/** Puts a mover that floats have left a little inside back on the surface, so that it starts in touch. */
final class Recovery {
    private final Candidates<?> candidates;
    private final Surroundings surroundings;
    private final Traveller traveller;
    private final Body body;
    private final OneWayRule oneWayRule;
    private final Sweep sweep;
    private final Outline outline = new Outline();
    private final FreePlaceSearch search;
    private final FreePlace place = new FreePlace();

    /** The parts to be clear of: those that it is just inside, and the solid ones that it is outside. */
    private final PartList parts = new PartList();

    Recovery(
            YAxis axis,
            Candidates<?> candidates,
            Surroundings surroundings,
            Traveller traveller,
            OneWayRule oneWayRule) {
        this.candidates = candidates;
        this.surroundings = surroundings;
        this.traveller = traveller;
        this.oneWayRule = oneWayRule;
        body = traveller.body;
        sweep = new Sweep(axis);
        search = new FreePlaceSearch(axis);
        sweep.aim(0, 0, false);
    }

    void putBack() {
        surroundings.coverPath(body, 0, 0);
        parts.clear();
        boolean isDeep = deepestSolid() > body.floatError();
        for (int o = 0; o < surroundings.size(); o++) {
            Obstacle obstacle = surroundings.get(o);
            if (obstacle.blocks() && isToBeCleared(obstacle, isDeep)) parts.add(obstacle.part);
        }
        if (search.find(body, parts, Tolerance.unseen(body.thickness()), null, place) && place.distance > 0) {
            traveller.moveOut(place.moverPart, place.part, place.dx, place.dy);
        }
    }

    /** Returns the index of a solid obstacle that the mover is deeper in than floats could have left it, or -1. */
    int findOverlap() {
        surroundings.coverPath(body, 0, 0);
        for (int o = 0; o < surroundings.size(); o++) {
            if (surroundings.get(o).isSolid() && depthIn(surroundings.get(o).part) > body.floatError()) return o;
        }
        return -1;
    }

    private double deepestSolid() {
        double deepest = 0;
        for (int o = 0; o < surroundings.size(); o++) {
            if (surroundings.get(o).isSolid()) deepest = Math.max(deepest, depthIn(surroundings.get(o).part));
        }
        return deepest;
    }

    private double depthIn(Part part) {
        double deepest = 0;
        for (int m = 0; m < traveller.partCount() && part.meets(body); m++) {
            if (isInside(m, part)) deepest = Math.max(deepest, sweep.depth());
        }
        return deepest;
    }

    private boolean isToBeCleared(Obstacle obstacle, boolean isDeep) {
        Side oneWay = obstacle.oneWay;
        boolean isJustInside = false;
        for (int m = 0; m < traveller.partCount() && obstacle.part.meets(body); m++) {
            if (!isInside(m, obstacle.part)) continue;
            if (sweep.depth() > body.floatError()) return false;
            double x = sweep.normals().x(0);
            double y = sweep.normals().y(0);
            Part part = obstacle.part;
            // A mover that is deep in a floor has just passed a joint of it as well.
            if (oneWay == null) {
                isJustInside = !isDeep
                        || outline.isOpenTouch(body, traveller.part(m), 0, 0, part, x, y, candidates.solid(body));
            } else {
                double tolerance = body.tolerance(part.magnitude);
                isJustInside = oneWayRule.blocks(oneWay, x, y)
                        && !outline.isOneWayJoint(part, x, y, oneWay, oneWayRule, candidates.solid(body), tolerance);
            }
            if (!isJustInside) return false;
        }
        return isJustInside || (oneWay == null && !isDeep);
    }

    private boolean isInside(int moverPart, Part part) {
        return sweep.test(traveller.part(moverPart), part, body.tolerance(part.magnitude));
    }
}
