package dev.graze.engine.walk;

import dev.graze.api.Move;
import dev.graze.api.MoveFilter;
import dev.graze.api.internal.Tolerance;
import dev.graze.engine.move.Moves;
import dev.graze.engine.move.Solver;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Refs;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Box;
import dev.graze.narrow.internal.ContactFinder;
import org.jspecify.annotations.Nullable;

/**
 * One walk: a stride, which is tried again by one of the {@link Detours} if that gets further, and then a look
 * downwards that finds the floor and pulls the walker onto it.
 */
final class Walk<T extends @Nullable Object> {
    /** Whether a walker on a steep slope can fall is tried with a fall of this share of its height. */
    private static final double TRIAL_FALL = 0x1p-10;

    /** A little more than the default snap distance and the steepest climb, over the run. */
    private static final double USUAL_SNAP = 17 / 16.0;

    private final Refs<T> refs;
    private final Placements at;
    private final Moves<T> moves;
    private final Solver<T> solver;
    private final Body body;
    private final Legs legs;
    private final Detours detours;
    private final Drop drop;
    private final Stride plain = new Stride();
    private final Stride detour = new Stride();
    private final Stride trial = new Stride();
    private final Landing ground = new Landing();
    private final Box reach = new Box();

    Walk(Space<T> space, Moves<T> moves, Refs<T> refs, Legs legs, ContactFinder finder) {
        this.refs = refs;
        this.moves = moves;
        this.legs = legs;
        at = space.store().placements();
        solver = moves.solver();
        body = solver.body();
        detours = new Detours(solver, legs);
        drop = new Drop(space, finder);
    }

    Move<T> run(
            int id, WalkerSettings settings, Footing footing, double dx, double dy, @Nullable MoveFilter<T> filter) {
        moves.requireMovable(id, dx, dy);
        if (footing.dropping) {
            drop.start(id, settings, footing, refs, settings.across(dx, dy));
            solver.start(id, filter, drop, settings.leastRise());
        } else {
            Move<T> glided = glide(id, settings, footing, dx, dy, filter);
            if (glided != null) return glided;
            solver.startAfterGlide(id, settings.leastRise());
        }
        return solve(id, settings, footing, dx, dy);
    }

    /** Most walks meet nothing, or only the level floor that they are on. Returns null for any other. */
    private @Nullable Move<T> glide(
            int id, WalkerSettings settings, Footing footing, double dx, double dy, @Nullable MoveFilter<T> filter) {
        boolean mayBeOnFloor = footing.floor != Refs.NONE || footing.x != at.x(id) || footing.y != at.y(id);
        double snap = mayBeOnFloor && settings.up(dx, dy) <= 0 ? settings.snapFor(settings.across(dx, dy)) : 0;
        // No look at the floor goes further than this beyond the snap distance.
        double touch = Tolerance.unseen(at.localMaxY(id) - at.localMinY(id)) + 4 * Tolerance.WIDEST;
        Move<T> move = moves.glide(id, dx, dy, settings.y(0, -snap - touch), filter);
        if (move != null) {
            boolean stands = move.deflectedDy() != dy;
            footing.standOn(stands ? refs.of(moves.slidOn()) : Refs.NONE, settings.upX, settings.upY);
            footing.afterWalk(move, 0, false);
        }
        return move;
    }

    private Move<T> solve(int id, WalkerSettings settings, Footing footing, double dx, double dy) {
        double run = settings.across(dx, dy);
        double rise = settings.up(dx, dy);
        prepare(settings, dx, dy, run);
        boolean mayStand = rise <= 0 && !footing.dropping;
        boolean wasOnFloor = mayStand && wasOnFloor(settings, footing);
        double x = body.x;
        double y = body.y;
        strideFrom(x, y, settings, run, rise);
        if (solver.wasSunk()) {
            solver.restart(x, y);
            if (detours.lift(settings)) {
                x = body.x;
                y = body.y;
                wasOnFloor = mayStand;
            }
            strideFrom(x, y, settings, run, rise);
        }

        boolean isGrounded = rise <= 0 && (wasOnFloor || plain.metFloor());
        Stride stride = plain;
        if (isGrounded && settings.stepHeight > 0 && plain.wall.isSet && !plain.wasStopped) {
            stride = step(x, y, settings, run, rise);
        } else if (settings.cornerNudge > 0 && rise > 0 && plain.ceiling.isSet && !plain.wasStopped) {
            stride = detours.nudge(settings, plain.ceiling, rise, detour)
                    ? detour
                    : strideFrom(x, y, settings, run, rise);
        }

        ground.floor = Stride.NOTHING;
        if (stride.rise <= 0 || (rise > 0 && stride.metFloor())) {
            double climbed = settings.up(body.x - x, body.y - y);
            double snap = isGrounded ? settings.snapFor(run) + (climbed > 0 ? climbed : 0) : 0;
            findFloor(settings, snap, footing.carriedSinceWalk ? refs.id(footing.carrier) : Stride.NOTHING, ground);
        }
        double riseLeft = ground.hasFloor() && rise <= 0 ? 0 : stride.rise;
        Move<T> move = moves.finish(id, settings.x(stride.run, riseLeft), settings.y(stride.run, riseLeft));
        footing.dropping = footing.dropping && !ground.hasFloor() && rise <= 0 && drop.isUnfinished(settings, body);
        footing.standOn(ground.hasFloor() ? refs.of(ground.floor) : Refs.NONE, ground.normalX, ground.normalY);
        footing.afterWalk(move, stride.wallDirection, stride.ceiling.isSet);
        return move;
    }

    /** One search serves all the legs of an ordinary walk. Any that goes further searches again. */
    private void prepare(WalkerSettings settings, double dx, double dy, double run) {
        if (Math.abs(dx) + Math.abs(dy) > body.maxX - body.minX + (body.maxY - body.minY)) return;
        reach.setAlong(body, dx, dy, 0, 1, 2 * Legs.touch(solver));
        double snap = Math.abs(run) * USUAL_SNAP;
        reach.setAlong(reach, settings.x(0, snap), settings.y(0, snap), -1, 1, 0);
        solver.prepare(reach);
    }

    private boolean wasOnFloor(WalkerSettings settings, Footing footing) {
        if (footing.x == body.x && footing.y == body.y) return footing.onFloor(refs);
        double x = body.x;
        double y = body.y;
        legs.lookDown(settings, 0, Stride.NOTHING, ground);
        // It keeps only what has put it back on a surface.
        double sunk = -settings.up(body.x - x, body.y - y);
        if (sunk > 0) solver.moveTo(settings.upX == 0 ? body.x : x, settings.upY == 0 ? body.y : y);
        return ground.hasFloor();
    }

    private Stride strideFrom(double x, double y, WalkerSettings settings, double run, double rise) {
        solver.restart(x, y);
        legs.stride(settings, run, rise, 0, Legs.NO_STEP, plain);
        return plain;
    }

    /** Tries the step at the plain stride's wall, and returns the stride that stands. */
    private Stride step(double x, double y, WalkerSettings settings, double run, double rise) {
        Stride.Setback wall = plain.wall;
        boolean climbs = detours.step(settings, wall, settings.snapFor(run), detour);
        if (climbs && (wall.time == 0 || Math.abs(wall.run) * (1 - wall.time) >= detours.foothold())) return detour;
        strideFrom(x, y, settings, run, rise);
        if (climbs) {
            // It only just reaches the step, so the next walk climbs.
            plain.run = wall.run;
            plain.wallDirection = 0;
        }
        return plain;
    }

    /** Looks for a floor within a distance, and stands on it. */
    private void findFloor(WalkerSettings settings, double distance, int carrier, Landing out) {
        double x = body.x;
        double y = body.y;
        int hits = solver.log().size();
        legs.lookDown(settings, distance, carrier, out);
        if (out.isBlocked) {
            boolean isFurtherDown = Math.abs(settings.up(body.x - x, body.y - y)) > Legs.touch(solver);
            if (out.hasFloor() && isFurtherDown) return;
            if (!out.hasFloor() && !isFurtherDown) tryToFall(settings, out);
        }
        // Merely ending in touch is no hit.
        solver.log().truncate(hits);
        solver.moveTo(x, y);
    }

    /** A walker that is wedged between steep slopes stands on them. */
    private void tryToFall(WalkerSettings settings, Landing out) {
        double feet = settings.feet(body);
        legs.stride(settings, 0, -TRIAL_FALL * settings.height(body), 1, Legs.NO_STEP, trial);
        if (Math.abs(settings.feet(body) - feet) > Legs.touch(solver)) return;
        out.floor = trial.metFloor() ? trial.floor : trial.wedgedOn;
        out.normalX = settings.upX;
        out.normalY = settings.upY;
    }
}
