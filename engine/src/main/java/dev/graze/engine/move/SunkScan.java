package dev.graze.engine.move;

import dev.graze.api.YAxis;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Box;
import dev.graze.narrow.internal.FaceSweep;
import dev.graze.narrow.internal.Part;
import dev.graze.narrow.internal.Penetration;
import dev.graze.narrow.internal.Sweep;
import dev.graze.narrow.internal.WayOut;

/**
 * The part of a {@link Scan} for a mover that starts inside the solid. The surfaces that it has sunk through let it go
 * no deeper, and the open faces ahead block it as usual. It passes every joint.
 */
final class SunkScan {
    private final Candidates<?> candidates;
    private final Surroundings surroundings;
    private final Traveller traveller;
    private final Body body;
    private final Penetration penetration;
    private final Sweep sweep;
    private final FaceSweep faceSweep;
    private final Pool<FaceSweep.Block> blocks = new Pool<>(FaceSweep.Block::new);
    private final Box swept = new Box();

    SunkScan(YAxis axis, Candidates<?> candidates, Surroundings surroundings, Traveller traveller) {
        this.candidates = candidates;
        this.surroundings = surroundings;
        this.traveller = traveller;
        body = traveller.body;
        penetration = new Penetration(axis);
        sweep = new Sweep(axis);
        faceSweep = new FaceSweep(axis);
    }

    /** Fills a list with the mover's ways out of the solid, where it is now, and returns whether there are any. */
    boolean findWaysOut(Pool<WayOut> out) {
        return penetration.find(body, candidates.solid(body), out);
    }

    /** Adds what the solid polygons and the parts that the mover is in do to a stretch, and fills in its ways out. */
    void run(double dx, double dy, Pool<WayOut> ways, Encounters out) {
        findWaysOut(ways);
        sweep.aim(dx, dy, false);
        listWaysOut(ways, out.passed);
        for (int i = 0; i < ways.size(); i++) {
            WayOut way = ways.get(i);
            if (!sweep.goesInto(way.normalX, way.normalY, body.tolerance(way.part.magnitude))) continue;
            fill(way, out.blocking.add());
            out.time = 0;
        }
        faceSweep.aim(dx, dy);
        // Once it is blocked at the start, only what it touches there can matter.
        swept.setAlong(body, dx, dy, 0, out.time == 0 ? 0 : 1, 2 * body.tolerance(0));
        for (int o = 0; o < surroundings.size(); o++) {
            Obstacle obstacle = surroundings.get(o);
            if (!obstacle.isSolidPolygon() || !obstacle.part.meets(swept)) continue;
            for (int m = 0; m < traveller.partCount(); m++) {
                faceSweep.find(body, traveller.part(m), obstacle.part, candidates.solid(body), ways, blocks);
                for (int i = 0; i < blocks.size(); i++) add(m, obstacle, blocks.get(i), out);
            }
        }
    }

    /** Blocks a buried mover, in a part that it is in, at the time and with the normal of a surface beyond. */
    void addBuried(WayOut way, Encounter surface, Encounters out) {
        Encounter encounter = out.blocking.add();
        fill(way, encounter);
        encounter.time = surface.time;
        encounter.normalX = surface.normalX;
        encounter.normalY = surface.normalY;
    }

    /**
     * Lists each solid collider that the mover is in with one of its open faces, or else with the nearest of another's.
     */
    private void listWaysOut(Pool<WayOut> ways, Pool<Encounter> passed) {
        int kept = 0;
        for (int i = 0; i < passed.size(); i++) {
            Encounter encounter = passed.get(i);
            if (!encounter.isOnSolidPolygon || ways.size() == 0) {
                passed.swap(kept++, i);
            } else if (!hasPolygonWay(ways, encounter.owner)) {
                encounter.normalX = ways.get(ways.size() - 1).normalX;
                encounter.normalY = ways.get(ways.size() - 1).normalY;
                passed.swap(kept++, i);
            }
        }
        passed.truncate(kept);
        for (int i = 0; i < ways.size(); i++) {
            if (ways.get(i).part.isPolygon()) fill(ways.get(i), passed.add());
        }
    }

    /** The ways through polygons come after those through round parts. */
    private static boolean hasPolygonWay(Pool<WayOut> ways, int owner) {
        for (int i = ways.size() - 1; i >= 0 && ways.get(i).part.isPolygon(); i--) {
            if (ways.get(i).part.owner == owner) return true;
        }
        return false;
    }

    private void add(int moverPart, Obstacle obstacle, FaceSweep.Block block, Encounters out) {
        Encounter encounter = out.blocking.add();
        encounter.setPart(obstacle.part, obstacle.response);
        fill(moverPart, obstacle.part, block.normalX, block.normalY, encounter);
        encounter.time = block.time;
        encounter.startedInside = false;
        encounter.mayOverlap = true;
        encounter.radiusOverCorner = block.isCorner ? traveller.part(moverPart).radius : 0;
        out.time = Math.min(out.time, block.time);
    }

    private void fill(WayOut way, Encounter out) {
        out.setPart(way.part, candidates.responseTo(way.part.owner));
        fill(way.moverPart, way.part, way.normalX, way.normalY, out);
        out.time = 0;
        out.startedInside = true;
        out.radiusOverCorner = way.isAtCorner ? traveller.part(way.moverPart).radius : 0;
    }

    private void fill(int moverPart, Part part, double normalX, double normalY, Encounter out) {
        out.moverPart = moverPart;
        out.normalX = normalX;
        out.normalY = normalY;
        out.tolerance = body.tolerance(part.magnitude);
        out.tie = sweep.tie(out.tolerance);
        out.depth = 0;
    }
}
