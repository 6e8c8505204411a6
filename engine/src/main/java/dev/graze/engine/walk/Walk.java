package dev.graze.engine.walk;

import dev.graze.api.Move;
import dev.graze.api.MoveFilter;
import dev.graze.api.internal.Tolerance;
import dev.graze.engine.move.Exclusion;
import dev.graze.engine.move.Glide;
import dev.graze.engine.move.Moves;
import dev.graze.engine.move.SlideRule;
import dev.graze.engine.move.Solver;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Refs;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Box;
import dev.graze.narrow.internal.ContactFinder;
import dev.graze.narrow.internal.Touch;
import org.jspecify.annotations.Nullable;

/**
 * One walk of one walker: a stride, which is tried again by one of the {@link Detours} or {@link Nudges} if that gets
 * further, and then a look downwards that finds the floor and pulls the walker onto it.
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
    private final Nudges nudges;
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
        nudges = new Nudges(solver, legs);
        drop = new Drop(space, finder);
    }

    /**
     * Most walks meet nothing, or only the level face of tiles that they are on. For any other this returns null, and
     * {@link #solve} may follow.
     */
    @Nullable
    Move<T> glide(WorldWalker<T> walker, double dx, double dy, @Nullable MoveFilter<T> filter) {
        WalkerSettings settings = walker.settings;
        Footing footing = walker.footing;
        if (footing.dropping || (settings.isTopDown ? isWidelyNudged(walker) : settings.upX != 0)) {
            solver.start(walker.id, filter, null, settings.leastRise());
            return null;
        }
        Move<T> move = moves.glide(walker.id, dx, dy, settings.isTopDown ? 0 : lookAlongY(walker, dx, dy), filter);
        if (move == null) return null;
        footing.afterWalk(move);
        footing.floor.clear();
        if (move.deflectedDy() == dy) return move;
        Glide.Slide slide = moves.lastSlide();
        if (settings.isTopDown) {
            footing.onWall = true;
            footing.wall.set(slide, refs);
        } else {
            footing.floor.set(slide, refs);
            footing.floor.column = slide.endColumn;
            footing.floor.tag = slide.endTag;
        }
        return move;
    }

    /** Makes the solver ready for {@link #solve} where no {@link #glide} of the same walk has come just before. */
    void start(WorldWalker<T> walker, @Nullable MoveFilter<T> filter, @Nullable Exclusion exclusion) {
        solver.start(walker.id, filter, exclusion, walker.settings.leastRise());
    }

    /**
     * Works out a walk, and puts the walker at its end. Its sweep is yet to restart.
     *
     * @param pushed its hits on those that have made room for it
     */
    Move<T> solve(WorldWalker<T> walker, double dx, double dy, Pool<Touch> pushed) {
        WalkerSettings settings = walker.settings;
        Footing footing = walker.footing;
        solver.startAfterGlide(walker.id, settings.leastRise());
        if (settings.isTopDown) return slide(walker, dx, dy, pushed);
        double run = settings.run(dx, dy);
        double rise = settings.rise(dx, dy);
        if (footing.dropping) {
            footing.drop.followFloor(refs);
            drop.start(walker.id, settings, footing.drop, run, solver.exclusion());
            solver.exclude(drop);
        }
        prepare(settings, dx, dy, run);
        Stride stride = travel(settings, footing, run, rise, ground);
        double riseLeft = ground.floor.isSet() && rise <= 0 ? 0 : stride.rise;
        boolean isAsWished = settings.isSlanted() && stride.run == run && riseLeft == rise;
        double deflectedDx = isAsWished ? dx : settings.x(stride.run, riseLeft);
        Move<T> move = finish(walker.id, deflectedDx, isAsWished ? dy : settings.y(stride.run, riseLeft), pushed);
        footing.dropping = footing.dropping && !ground.floor.isSet() && rise <= 0 && drop.isUnfinished(settings, body);
        footing.standOn(ground.floor, ground.normalX, ground.normalY);
        footing.afterWalk(move, stride);
        return move;
    }

    /** A glide slides only with the walker's middle on the face, and so at least half its width from any corner. */
    private boolean isWidelyNudged(WorldWalker<T> walker) {
        return 2 * walker.settings.cornerNudge >= at.maxX(walker.id) - at.minX(walker.id);
    }

    /** Returns how far a walker whose up is along y will look for a floor, at most. */
    private double lookAlongY(WorldWalker<T> walker, double dx, double dy) {
        WalkerSettings settings = walker.settings;
        Footing footing = walker.footing;
        int id = walker.id;
        boolean mayBeOnFloor = footing.floor.isSet() || footing.x != at.x(id) || footing.y != at.y(id);
        double snap = mayBeOnFloor && settings.up(dx, dy) <= 0 ? settings.snapFor(settings.across(dx, dy)) : 0;
        double touch = Tolerance.unseen(at.localMaxY(id) - at.localMinY(id)) + 4 * Tolerance.WIDEST;
        return settings.y(0, -snap - touch);
    }

    private Move<T> slide(WorldWalker<T> walker, double dx, double dy, Pool<Touch> pushed) {
        double x = body.x;
        double y = body.y;
        SlideRule course = legs.slide(dx, dy, 0, plain);
        if (walker.settings.cornerNudge > 0 && plain.atWall.isSet && !plain.wasStopped) {
            double time = plain.atWall.time;
            if (nudges.intoDoorway(walker.settings, plain.atWall, dx, dy)) {
                legs.slide(dx * (1 - time), dy * (1 - time), time, plain);
                if (!plain.wall.isSet() || time == 1) return finishSlide(walker, dx, dy, pushed);
                return finishSlide(walker, course.dx() / (1 - time), course.dy() / (1 - time), pushed);
            }
            solver.restart(x, y);
            legs.slide(dx, dy, 0, plain);
        }
        return finishSlide(walker, course.dx(), course.dy(), pushed);
    }

    private Move<T> finishSlide(WorldWalker<T> walker, double deflectedDx, double deflectedDy, Pool<Touch> pushed) {
        Move<T> move = finish(walker.id, deflectedDx, deflectedDy, pushed);
        walker.footing.afterWalk(move, plain);
        return move;
    }

    private Move<T> finish(int id, double deflectedDx, double deflectedDy, Pool<Touch> pushed) {
        for (int i = 0; i < pushed.size(); i++) solver.log().addEarlier(pushed.get(i));
        return moves.finish(id, deflectedDx, deflectedDy);
    }

    /** Takes the solver's mover the whole way, fills in its floor, and returns the stride that stands. */
    private Stride travel(WalkerSettings settings, Footing footing, double run, double rise, Landing out) {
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
        boolean isGrounded = rise <= 0 && (wasOnFloor || plain.floor.isSet());
        Stride stride = plain.wasStopped ? plain : tryDetours(x, y, settings, run, rise, isGrounded);
        out.floor.clear();
        if (stride.rise <= 0 || (rise > 0 && stride.floor.isSet())) {
            double climbed = settings.up(body.x - x, body.y - y);
            double snap = isGrounded ? settings.snapFor(run) + (climbed > 0 ? climbed : 0) : 0;
            findFloor(settings, snap, footing.carriedSinceWalk ? refs.id(footing.carrier) : ProbeRule.NO_CARRIER, out);
        }
        return stride;
    }

    /** Returns the first detour that gets further than the plain stride from (x, y), or else that stride. */
    private Stride tryDetours(
            double x, double y, WalkerSettings settings, double run, double rise, boolean isGrounded) {
        if (isGrounded && settings.stepHeight > 0 && plain.atWall.isSet) {
            if (step(x, y, settings, run, rise)) return detour;
        } else if (settings.cornerNudge > 0 && rise > 0 && plain.atCeiling.isSet) {
            if (nudges.pastCeiling(settings, plain.atCeiling, rise, detour)) return detour;
            strideFrom(x, y, settings, run, rise);
        }
        if (settings.ledgeNudge > 0 && plain.atWall.isSet && plain.wall.isSet()) {
            if (nudges.pastWall(settings, plain.atWall, detour)) return detour;
            strideFrom(x, y, settings, run, rise);
        }
        return plain;
    }

    /** One search serves all the legs of an ordinary walk. Any that goes further searches again. */
    private void prepare(WalkerSettings settings, double dx, double dy, double run) {
        if (Math.abs(dx) + Math.abs(dy) > body.halfPerimeter()) return;
        reach.setAlong(body, dx, dy, 0, 1, 2 * Legs.touch(solver));
        double snap = Math.abs(run) * USUAL_SNAP;
        reach.setAlong(reach, settings.x(0, snap), settings.y(0, snap), -1, 1, 0);
        solver.prepare(reach);
    }

    private boolean wasOnFloor(WalkerSettings settings, Footing footing) {
        if (footing.x == body.x && footing.y == body.y) return footing.onFloor(refs);
        double x = body.x;
        double y = body.y;
        legs.lookDown(settings, 0, ProbeRule.NO_CARRIER, ground);
        // It keeps only what has put it back on a surface.
        double sunk = -settings.up(body.x - x, body.y - y);
        if (sunk > 0) solver.moveTo(settings.upX == 0 ? body.x : x, settings.upY == 0 ? body.y : y);
        return ground.floor.isSet();
    }

    private void strideFrom(double x, double y, WalkerSettings settings, double run, double rise) {
        solver.restart(x, y);
        legs.stride(settings, run, rise, 0, Legs.NO_STEP, plain);
    }

    /** Tries the step at the plain stride's wall, and returns whether it stands. If not, the plain stride does. */
    private boolean step(double x, double y, WalkerSettings settings, double run, double rise) {
        Stride.Blockage wall = plain.atWall;
        boolean climbs = detours.step(settings, wall, settings.snapFor(run), detour);
        if (climbs && (wall.time == 0 || Math.abs(wall.run) * (1 - wall.time) >= Legs.foothold(solver))) return true;
        strideFrom(x, y, settings, run, rise);
        if (climbs) {
            // It only just reaches the step, so the next walk climbs.
            plain.run = wall.run;
            plain.wall.clear();
        }
        return false;
    }

    /** Looks for a floor within a distance, and stands on it. */
    private void findFloor(WalkerSettings settings, double distance, int carrier, Landing out) {
        double x = body.x;
        double y = body.y;
        int hits = solver.log().size();
        legs.lookDown(settings, distance, carrier, out);
        if (out.isBlocked) {
            boolean isFurtherDown = Math.abs(settings.up(body.x - x, body.y - y)) > Legs.touch(solver);
            if (out.floor.isSet() && isFurtherDown) return;
            if (!out.floor.isSet() && !isFurtherDown) tryToFall(settings, out);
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
        out.floor.set(trial.floor.isSet() ? trial.floor : trial.wedge);
        // In a nook, rounding decides whether the look downwards meets the floor or only the slope beside it.
        boolean isFloor = trial.floor.isSet() && settings.isFloor(trial.floor.normalX, trial.floor.normalY);
        out.normalX = isFloor ? trial.floor.normalX : settings.upX;
        out.normalY = isFloor ? trial.floor.normalY : settings.upY;
    }
}
