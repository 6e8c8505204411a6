package dev.graze.engine.move;

import dev.graze.api.MoveFilter;
import dev.graze.api.Shape;
import dev.graze.api.YAxis;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Box;
import dev.graze.narrow.internal.Impact;
import org.jspecify.annotations.Nullable;

/**
 * Carries a {@link Traveller} along a {@link SlideRule}, one straight stretch after another, and logs what it meets. It
 * changes nothing in the world, so a caller may try a leg and take it back.
 *
 * @param <T> the game's data on each collider
 */
public final class Solver<T extends @Nullable Object> {
    private static final int MAX_IMPACTS = 16;
    private static final int MAX_RECOVERIES = 8;

    private final YAxis axis;
    private final Placements at;
    private final Traveller traveller = new Traveller();
    private final Body body = traveller.body();
    private final Surroundings<T> surroundings;
    private final Scan scan;
    private final Overlaps overlaps;
    private final Surfaces surfaces = new Surfaces();
    private final HitLog log;
    private int recoveriesLeft;

    /** The normal of the surface that the mover was last put back on, or zero. */
    private double recoveredX;

    private double recoveredY;

    /** The share of the leg that is used up, and the times of the whole move that the leg spans. */
    private double used;

    private double legStart;
    private double legSpan;

    /** Where the chosen encounters put the mover. */
    private double impactX;

    private double impactY;

    Solver(Space<T> space) {
        axis = space.settings().yAxis();
        at = space.store().placements();
        surroundings = new Surroundings<>(space);
        SeamTest seamTest = new SeamTest(surroundings, traveller);
        scan = new Scan(axis, surroundings, traveller, seamTest);
        overlaps = new Overlaps(axis, surroundings, traveller, seamTest);
        log = new HitLog(axis);
    }

    /** Starts with a collider where it is. */
    public void start(int id, @Nullable MoveFilter<T> filter, @Nullable Exclusion exclusion) {
        surroundings.start(id, filter, exclusion);
        traveller.start(id, at);
        restart(body.x, body.y);
    }

    /** Starts the same move over from a position. */
    public void restart(double x, double y) {
        if (x != body.x || y != body.y) traveller.moveTo(x, y);
        log.truncate(0);
        recoveriesLeft = MAX_RECOVERIES;
        recoveredX = 0;
        recoveredY = 0;
    }

    /** Returns the widest tolerance between the mover and anything that it has come near. */
    public double tolerance() {
        return body.tolerance(surroundings.magnitude());
    }

    /** Returns whether a collider with another shape and position would overlap nothing that is solid to it. */
    public boolean isFree(int id, Shape shape, double x, double y) {
        surroundings.start(id, null, null);
        traveller.start(id, shape, x, y);
        return !overlaps.findDeepest() || overlaps.depth() <= Traveller.slop(body);
    }

    /** Gathers the surroundings once for several legs within an area. */
    public void prepare(Box area) {
        surroundings.gather(area);
    }

    /** Returns the mover, as far as it has got. */
    public Traveller traveller() {
        return traveller;
    }

    /** Returns the hits so far. */
    public HitLog log() {
        return log;
    }

    /** Returns the share of the current leg that is used up. */
    public double used() {
        return used;
    }

    /** Lets go of the last move's filter, which may be a collider's data or refer to it. */
    void dropFilter() {
        surroundings.dropFilter();
    }

    Overlaps overlaps() {
        return overlaps;
    }

    /** Travels one leg, whose hits get times from {@code from} to {@code to}. */
    public void travel(SlideRule course, double from, double to) {
        used = 0;
        legStart = from;
        legSpan = to - from;
        surfaces.startImpact(true);
        do {
            scan.run(course.dx(), course.dy());
        } while (recoveriesLeft > 0 && recover());
        recoveriesLeft = 0;
        // Kept while a component of the course stays as it is, so that it arrives exactly.
        double targetX = body.x + course.dx();
        double targetY = body.y + course.dy();
        for (int impacts = 1; scan.time() != Scan.UNBLOCKED; impacts++) {
            double oldDx = course.dx();
            double oldDy = course.dy();
            respond(course);
            if (impacts == MAX_IMPACTS || (course.dx() == 0 && course.dy() == 0)) return;
            if (course.dx() != oldDx || oldDx == 0) targetX = body.x + course.dx() * (1 - used);
            if (course.dy() != oldDy || oldDy == 0) targetY = body.y + course.dy() * (1 - used);
            scan.run(course.dx() * (1 - used), course.dy() * (1 - used));
        }
        logPassing(course);
        used = 1;
        traveller.moveTo(targetX, targetY);
    }

    /** Puts a mover that floats have left a little inside back on the surface, and returns whether it was. */
    private boolean recover() {
        Encounter deepest = null;
        for (int i = 0; i < scan.size(); i++) {
            Encounter encounter = scan.get(i);
            if (encounter.startedInside
                    && surroundings.get(encounter.obstacle).blocks()
                    && encounter.depth <= Traveller.slop(body)
                    && (deepest == null || encounter.depth > deepest.depth)) {
                deepest = encounter;
            }
        }
        if (deepest == null) return false;
        recoveriesLeft--;
        putBack(deepest);
        return true;
    }

    /** In a wedge the shortest way out of one side leads into the other, so it goes along that other instead. */
    private void putBack(Encounter inside) {
        double sine = recoveredX * inside.normalY - recoveredY * inside.normalX;
        boolean isWedge = recoveredX * inside.normalX + recoveredY * inside.normalY < 0
                && inside.depth < Math.abs(sine) * Traveller.mostSlop(body);
        traveller.moveOut(
                inside.moverPart,
                surroundings.get(inside.obstacle).part,
                isWedge ? -recoveredY * Math.signum(sine) : inside.normalX,
                isWedge ? recoveredX * Math.signum(sine) : inside.normalY,
                isWedge ? inside.depth / Math.abs(sine) : inside.depth);
        recoveredX = inside.normalX;
        recoveredY = inside.normalY;
    }

    private void respond(SlideRule course) {
        scan.choose();
        logPassing(course);
        double restX = course.dx() * (1 - used);
        double restY = course.dy() * (1 - used);
        impactX = body.x + restX * scan.time();
        impactY = body.y + restY * scan.time();
        double centreX = body.centreX() + restX * scan.time();
        double centreY = body.centreY() + restY * scan.time();
        boolean isFirst = true;
        for (int i = 0; i < scan.size(); i++) {
            Encounter encounter = scan.get(i);
            if (!encounter.chosen) continue;
            if (isFirst) surfaces.startImpact(scan.time() > encounter.tie);
            isFirst = false;
            addSurface(encounter);
            if (scan.speaksForCollider(i, centreX, centreY)) land(encounter, log(encounter, scan.time(), restX, restY));
        }
        used += (1 - used) * scan.time();
        if (impactX != body.x || impactY != body.y) traveller.moveTo(impactX, impactY);
        course.deflect(surfaces);
    }

    private void land(Encounter encounter, Impact impact) {
        Obstacle obstacle = surroundings.get(encounter.obstacle);
        if (encounter.normalY == 0) {
            impactX = impact.x;
        } else if (encounter.normalX == 0) {
            impactY = impact.y;
        } else if (!encounter.startedInside && encounter.depth > body.tolerance(obstacle.part.magnitude) / 4) {
            // On a slope, rounding would otherwise add up from frame to frame.
            impactX += encounter.normalX * encounter.depth;
            impactY += encounter.normalY * encounter.depth;
        }
    }

    private void addSurface(Encounter encounter) {
        Obstacle obstacle = surroundings.get(encounter.obstacle);
        Surface surface = surfaces.add();
        surface.setAround(obstacle.part, 0);
        surface.owner = obstacle.part.owner;
        surface.normalX = encounter.normalX;
        surface.normalY = encounter.normalY;
        if (surface.response != obstacle.response) surface.response = obstacle.response;
        surface.moverRadius = traveller.part(encounter.moverPart).radius;
        surface.isEdgeUnderRound =
                encounter.isCorner && traveller.part(encounter.moverPart).isRound() && !obstacle.part.isRound();
    }

    /** Logs what the stretch crosses before it is blocked, and what the move starts inside. */
    private void logPassing(SlideRule course) {
        log.startStretch();
        for (int i = 0; i < scan.size(); i++) {
            Encounter encounter = scan.get(i);
            Obstacle obstacle = surroundings.get(encounter.obstacle);
            boolean isListed = encounter.startedInside
                    ? obstacle.oneWay == null && (!obstacle.blocks() || legStart + legSpan * used == 0)
                    : !obstacle.blocks() && encounter.time < scan.time() - encounter.tie;
            if (isListed) log(encounter, encounter.time, course.dx() * (1 - used), course.dy() * (1 - used));
        }
    }

    /** Returns the impact, which is valid until the next one is logged. */
    private Impact log(Encounter encounter, double time, double restX, double restY) {
        Obstacle obstacle = surroundings.get(encounter.obstacle);
        Impact impact = log.open(obstacle.response).impact;
        impact.part.set(obstacle.part);
        impact.normalX = encounter.normalX;
        impact.normalY = encounter.normalY;
        impact.startedInside = encounter.startedInside;
        impact.time = time;
        impact.locate(body, traveller.part(encounter.moverPart), restX, restY, axis);
        impact.time = legStart + legSpan * (used + (1 - used) * time);
        log.settle(body.centreX() + (impact.x - body.x), body.centreY() + (impact.y - body.y));
        return impact;
    }
}
