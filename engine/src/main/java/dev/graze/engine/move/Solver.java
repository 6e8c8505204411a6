package dev.graze.engine.move;

import dev.graze.api.MoveFilter;
import dev.graze.api.Shape;
import dev.graze.api.YAxis;
import dev.graze.api.internal.Portable;
import dev.graze.api.internal.Rotation;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Box;
import dev.graze.narrow.internal.FreePlace;
import dev.graze.narrow.internal.Impact;
import dev.graze.narrow.internal.OneWayRule;
import dev.graze.narrow.internal.Solid;
import dev.graze.narrow.internal.WayOut;
import org.jspecify.annotations.Nullable;

/**
 * Carries a mover along a {@link SlideRule}, one straight stretch after another, and logs what it meets. It changes
 * nothing in the world, so a caller may try a leg and take it back.
 *
 * @param <T> the game's data on each collider
 */
public final class Solver<T extends @Nullable Object> {
    private static final int MAX_IMPACTS = 16;

    private final Placements at;
    private final boolean takesShortCuts;
    private final Traveller traveller = new Traveller();
    private final Body body = traveller.body;
    private final OneWayRule oneWayRule;
    private final Candidates<T> candidates;
    private final Surroundings surroundings;
    private final Glide glide;
    private final BoxScan boxScan;
    private final Scan scan;
    private final Recovery recovery;
    private final Escape escape;
    private final Encounters met = new Encounters();
    private final Surfaces surfaces = new Surfaces();
    private final HitLog log;
    private boolean mayPutBack;
    private boolean wasSunk;

    Solver(Space<T> space) {
        YAxis axis = space.settings().yAxis();
        at = space.store().placements();
        takesShortCuts = space.settings().takesShortCuts();
        oneWayRule = new OneWayRule(axis);
        candidates = new Candidates<>(space);
        surroundings = new Surroundings(space, candidates);
        glide = new Glide(space, candidates);
        boxScan = new BoxScan(space, candidates, traveller);
        scan = new Scan(axis, candidates, surroundings, traveller, oneWayRule);
        recovery = new Recovery(axis, candidates, surroundings, traveller, oneWayRule);
        escape = new Escape(axis, candidates, surroundings, traveller, scan.sunkScan());
        log = new HitLog(axis);
    }

    /**
     * Starts with a collider where it is.
     *
     * @param leastRise see {@link OneWayRule#leastRise}
     */
    public void start(int id, @Nullable MoveFilter<T> filter, @Nullable Exclusion exclusion, double leastRise) {
        candidates.start(id, filter, exclusion);
        startAfterGlide(id, leastRise);
    }

    /** Chooses the mover of a {@link #glide}. */
    void choose(int id, @Nullable MoveFilter<T> filter, @Nullable Exclusion exclusion) {
        candidates.start(id, filter, exclusion);
    }

    /** Tries a move as a {@link Glide}. If that does not serve, {@link #startAfterGlide} may follow. */
    Glide.Result glide(int id, double dx, double dy, double look, Glide.Slide out) {
        return takesShortCuts ? glide.run(id, dx, dy, look, out) : Glide.Result.NEEDS_SOLVER;
    }

    /** Like {@link #start}, with the colliders that a glide of the same move has found. */
    public void startAfterGlide(int id, double leastRise) {
        forgetSurroundings();
        oneWayRule.leastRise = leastRise;
        traveller.start(id, at);
        restart(body.x, body.y);
    }

    /** Goes on with the same mover, and leaves other things out. */
    public void exclude(@Nullable Exclusion exclusion) {
        candidates.exclude(exclusion);
        forgetSurroundings();
    }

    /** Returns what the move leaves out, or null. */
    public @Nullable Exclusion exclusion() {
        return candidates.exclusion();
    }

    /** Starts the same move over from a position. */
    public void restart(double x, double y) {
        moveTo(x, y);
        log.truncate(0);
        mayPutBack = true;
        wasSunk = false;
    }

    /** Puts the mover at a position, whatever is there. */
    public void moveTo(double x, double y) {
        if (x != body.x || y != body.y) traveller.moveTo(x, y);
    }

    /** Returns the mover, as far as it has got. */
    public Body body() {
        return body;
    }

    /** Returns the hits so far. */
    public HitLog log() {
        return log;
    }

    /** Returns all that is solid to the mover. */
    public Solid solid() {
        return candidates.solid(body);
    }

    /** Returns the widest tolerance between the mover and anything that it has come near. */
    public double tolerance() {
        return body.tolerance(candidates.magnitude());
    }

    /** Returns whether a leg since the start has begun inside something solid. */
    public boolean wasSunk() {
        return wasSunk;
    }

    /** Fills a list with the mover's ways out of the solid, where it is now, and returns whether there are any. */
    public boolean findWaysOut(Pool<WayOut> out) {
        return scan.sunkScan().findWaysOut(out);
    }

    /** Returns whether there is a place within a distance where the mover overlaps nothing solid, and fills it in. */
    public boolean findFreePlace(double limit, FreePlace out) {
        return escape.findFreePlace(limit, out);
    }

    /** Returns the id of a solid collider that the mover is deeper in than floats could have left it, or -1. */
    public int findOverlap() {
        int index = recovery.findOverlap();
        return index < 0 ? -1 : surroundings.get(index).part.owner;
    }

    /** Returns whether a collider, as another turned shape at a position, would overlap nothing that is solid to it. */
    public boolean isFree(int id, @Nullable MoveFilter<T> filter, Shape shape, Rotation turn, double x, double y) {
        candidates.start(id, filter, null);
        forgetSurroundings();
        traveller.start(id, shape, turn, x, y);
        return findOverlap() < 0;
    }

    /** Gathers the surroundings once for several legs within an area. */
    public void prepare(Box area) {
        surroundings.expect(area);
        if (takesShortCuts) boxScan.prepare(area.minX, area.minY, area.maxX, area.maxY);
    }

    /** Travels one leg, whose hits get times from {@code from} to {@code to}. */
    public void travel(SlideRule course, double from, double to) {
        surfaces.startImpact(true);
        scan(course.dx(), course.dy());
        // Kept while a component of the course stays as it is, so that it arrives exactly.
        double targetX = body.x + course.dx();
        double targetY = body.y + course.dy();
        double used = 0;
        for (int impacts = 1; ; impacts++) {
            double dx = course.dx();
            double dy = course.dy();
            log.startStretch();
            if (met.passed.size() > 0) logPassed(dx, dy, used, from, to - from);
            if (met.time == Encounters.UNBLOCKED) break;
            double reached = used + (1 - used) * met.time;
            goToImpact(dx * (1 - used), dy * (1 - used), from + (to - from) * reached);
            used = reached;
            course.deflect(surfaces, used);
            if (impacts == MAX_IMPACTS || (course.dx() == 0 && course.dy() == 0)) return;
            if (course.dx() != dx || dx == 0) targetX = body.x + course.dx() * (1 - used);
            if (course.dy() != dy || dy == 0) targetY = body.y + course.dy() * (1 - used);
            scan(course.dx() * (1 - used), course.dy() * (1 - used));
        }
        traveller.moveTo(targetX, targetY);
    }

    /** Takes the mover to a free place nearby, or returns false. */
    boolean escape() {
        return escape.run();
    }

    /** Lets go of the last move's filter, which may be a collider's data or refer to it. */
    void dropFilter() {
        candidates.dropFilter();
    }

    private void forgetSurroundings() {
        surroundings.forget();
        boxScan.forget();
    }

    private void scan(double dx, double dy) {
        if (!takesShortCuts || !boxScan.run(dx, dy, met)) scanAnyShapes(dx, dy);
        mayPutBack = false;
    }

    private void scanAnyShapes(double dx, double dy) {
        if (!scan.run(dx, dy, mayPutBack, met)) {
            recovery.putBack();
            scan.run(dx, dy, false, met);
        }
        wasSunk |= met.isSunk;
    }

    private void goToImpact(double restX, double restY, double timeOfMove) {
        double x = body.x + restX * met.time;
        double y = body.y + restY * met.time;
        surfaces.startImpact(met.time > met.blocking.get(0).tie);
        for (int i = 0; i < met.blocking.size(); i++) {
            Encounter encounter = met.blocking.get(i);
            surfaces.add(encounter);
            log(encounter, met.time, restX, restY, timeOfMove);
            if (encounter.normalY == 0) {
                x = encounter.x;
            } else if (encounter.normalX == 0) {
                y = encounter.y;
            } else if (encounter.depth > encounter.tolerance / 4) {
                // On a slope, rounding would otherwise add up from frame to frame.
                x += encounter.normalX * encounter.depth;
                y += encounter.normalY * encounter.depth;
            }
        }
        moveTo(x, y);
    }

    /** Logs what the stretch crosses before it is blocked, and what the move starts inside. */
    private void logPassed(double dx, double dy, double used, double legStart, double legSpan) {
        for (int i = 0; i < met.passed.size(); i++) {
            Encounter encounter = met.passed.get(i);
            boolean isListed = encounter.startedInside
                    ? !Responses.blocks(encounter.response) || legStart + legSpan * used == 0
                    : encounter.time < met.time - encounter.tie;
            double timeOfMove = legStart + legSpan * (used + (1 - used) * encounter.time);
            if (isListed) log(encounter, encounter.time, dx * (1 - used), dy * (1 - used), timeOfMove);
        }
    }

    /**
     * Gives an encounter the mover's position at a time of the stretch, and logs it. Bounds that end up within the
     * tolerance are made to touch exactly, since a product of the time and the path seldom lands on the surface.
     */
    private void log(Encounter encounter, double time, double restX, double restY, double timeOfMove) {
        double x = body.x + restX * time;
        double y = body.y + restY * time;
        if (!encounter.startedInside) {
            Box own = traveller.localBounds(encounter.moverPart);
            double tolerance = encounter.tolerance;
            if (restX != 0) x = Impact.flush(x, encounter.minX - own.maxX, encounter.maxX - own.minX, tolerance);
            if (restY != 0) y = Impact.flush(y, encounter.minY - own.maxY, encounter.maxY - own.minY, tolerance);
        }
        encounter.x = x;
        encounter.y = y;
        traveller.locatePoint(encounter);
        log.add(
                encounter,
                timeOfMove,
                Portable.sum(body.centreX(), x - body.x),
                Portable.sum(body.centreY(), y - body.y));
    }
}
