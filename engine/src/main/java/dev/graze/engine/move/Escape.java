package dev.graze.engine.move;

import dev.graze.api.YAxis;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.FreePlace;
import dev.graze.narrow.internal.FreePlaceSearch;
import dev.graze.narrow.internal.Normals;
import dev.graze.narrow.internal.Outline;
import dev.graze.narrow.internal.Part;
import dev.graze.narrow.internal.Sides;
import dev.graze.narrow.internal.Sweep;
import dev.graze.narrow.internal.WayOut;

/** Takes a mover to the nearest free place that it can reach without entering anything through an open face. */
final class Escape implements FreePlace.Access {
    /** A mover between two opposite faces goes at most this many of its own sizes, for that is no push any more. */
    private static final double ALONG_SLOT = 4;

    /** A way may turn so often where it meets an open face. */
    private static final int MOST_TURNS = 2;

    private final Candidates<?> candidates;
    private final Surroundings surroundings;
    private final Traveller traveller;
    private final Body body;
    private final SunkScan sunkScan;
    private final FreePlaceSearch search;
    private final FreePlace place = new FreePlace();
    private final Pool<WayOut> ways = new Pool<>(WayOut::new);
    private final Sweep sweep;
    private final Outline outline = new Outline();
    private final Encounter entry = new Encounter();

    Escape(YAxis axis, Candidates<?> candidates, Surroundings surroundings, Traveller traveller, SunkScan sunkScan) {
        this.candidates = candidates;
        this.surroundings = surroundings;
        this.traveller = traveller;
        this.sunkScan = sunkScan;
        body = traveller.body;
        search = new FreePlaceSearch(axis);
        sweep = new Sweep(axis);
    }

    /** Leaves the traveller at such a place, or returns false. */
    boolean run() {
        if (!sunkScan.findWaysOut(ways)) return true;
        double size = Math.max(body.maxX - body.minX, body.maxY - body.minY);
        double limit = isInSlot() ? ALONG_SLOT * size : Double.POSITIVE_INFINITY;
        if (!search.find(body, candidates.solid(body), limit, this, place)) return false;
        traveller.moveOut(place.moverPart, place.part, place.dx, place.dy);
        return true;
    }

    /** Like {@link #run}, within a distance and whatever lies between. It moves nothing. */
    boolean findFreePlace(double limit, FreePlace out) {
        return search.find(body, candidates.solid(body), limit, null, out);
    }

    /** Tries the straight way. Where that meets an open face, it first goes along that face and then the rest. */
    @Override
    public boolean allows(double dx, double dy) {
        double x = body.x;
        double y = body.y;
        double legX = dx;
        double legY = dy;
        boolean isClear = false;
        for (int turns = 0; turns <= MOST_TURNS && !isClear; turns++) {
            if (findEntry(legX, legY, entry)) {
                double into = entry.speed(legX, legY) * (1 - entry.time);
                legX -= entry.normalX * into;
                legY -= entry.normalY * into;
            } else if (turns == 0) {
                isClear = true;
            } else {
                traveller.moveTo(x + legX, y + legY);
                isClear = !findEntry(dx - legX, dy - legY, entry);
                traveller.moveTo(x, y);
                break;
            }
        }
        return isClear;
    }

    /** The ways through polygons come after those through round parts, which make no slot. */
    private boolean isInSlot() {
        for (int i = ways.size() - 1; i >= 0 && ways.get(i).part.isPolygon(); i--) {
            WayOut one = ways.get(i);
            for (int j = i + 1; j < ways.size(); j++) {
                if (Sides.areAlike(one.normalX, one.normalY, -ways.get(j).normalX, -ways.get(j).normalY)) return true;
            }
        }
        return false;
    }

    /** Returns whether a straight way enters a part through an open face, and gives the first's time and normal. */
    private boolean findEntry(double dx, double dy, Encounter out) {
        surroundings.coverPath(body, dx, dy);
        sweep.aim(dx, dy, false);
        out.time = Encounters.UNBLOCKED;
        for (int o = 0; o < surroundings.size(); o++) {
            Part part = surroundings.get(o).part;
            for (int m = 0; m < traveller.partCount() && surroundings.get(o).isSolid(); m++) {
                Part moverPart = traveller.part(m);
                if (!sweep.test(moverPart, part, body.tolerance(part.magnitude)) || sweep.startedInside()) continue;
                double time = sweep.time();
                Normals normals = sweep.normals();
                for (int i = 0; i < normals.count() && time < out.time; i++) {
                    double normalX = normals.x(i);
                    double normalY = normals.y(i);
                    if (outline.isOpenTouch(
                            body, moverPart, dx * time, dy * time, part, normalX, normalY, candidates.solid(body))) {
                        out.time = time;
                        out.normalX = normalX;
                        out.normalY = normalY;
                    }
                }
            }
        }
        return out.time != Encounters.UNBLOCKED;
    }
}
