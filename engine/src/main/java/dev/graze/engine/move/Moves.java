package dev.graze.engine.move;

import dev.graze.api.Move;
import dev.graze.api.MoveFilter;
import dev.graze.api.YAxis;
import dev.graze.api.internal.Require;
import dev.graze.engine.attach.FamilyPoses;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.internal.WeakResultCache;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.OneWayRule;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A world's moves: runs the solver, puts the collider where that ended, and keeps each collider's result by id.
 *
 * @param <T> the game's data on each collider
 */
public final class Moves<T extends @Nullable Object> {
    private final Space<T> space;
    private final Placements at;
    private final FamilyPoses<T> poses;
    private final Solver<T> solver;
    private final SlideRule course = new SlideRule();
    private final Glide.Slide slide = new Glide.Slide();
    private final SpareHits<T> spares;
    private final WeakResultCache<MoveRecord<T>> tested;

    @SuppressWarnings("unchecked")
    private @Nullable MoveRecord<T>[] results = (MoveRecord<T>[]) new MoveRecord<?>[0];

    /** Makes the moves of a space. */
    public Moves(Space<T> space, FamilyPoses<T> poses) {
        this.space = space;
        this.poses = poses;
        at = space.store().placements();
        YAxis axis = space.settings().yAxis();
        solver = new Solver<>(space);
        spares = new SpareHits<>(axis);
        tested = new WeakResultCache<>(() -> new MoveRecord<>(spares));
    }

    /** Returns the solver, for those who steer it themselves. */
    public Solver<T> solver() {
        return solver;
    }

    /** Returns what places a collider together with its children. */
    public FamilyPoses<T> poses() {
        return poses;
    }

    /** Moves a collider. */
    public Move<T> move(int id, double dx, double dy, @Nullable MoveFilter<T> filter) {
        requireMovable(id, dx, dy);
        Move<T> glided = glide(id, dx, dy, 0, filter);
        if (glided != null) return glided;
        solve(id, dx, dy);
        Move<T> move = finish(id, course.dx(), course.dy());
        at.restartSweep(id);
        return move;
    }

    /** Works out a move and changes nothing. */
    public Move<T> test(int id, double dx, double dy, @Nullable MoveFilter<T> filter) {
        requireMovable(id, dx, dy);
        solver.choose(id, filter, null);
        Glide.Result found = solver.glide(id, dx, dy, 0, slide);
        if (found != Glide.Result.NEEDS_SOLVER) return describe(found, id, dx, dy, tested.get());
        solve(id, dx, dy);
        MoveRecord<T> result = tested.get();
        result.set(solver, course.dx(), course.dy(), space.store(), spares);
        return result;
    }

    /**
     * Moves a collider if that is a {@link Glide}. If not, it returns null, and {@link Solver#startAfterGlide} may
     * follow.
     *
     * @param look how far along y a walker will look for a floor, or 0
     */
    public @Nullable Move<T> glide(int id, double dx, double dy, double look, @Nullable MoveFilter<T> filter) {
        solver.choose(id, filter, null);
        Glide.Result found = solver.glide(id, dx, dy, look, slide);
        if (found == Glide.Result.NEEDS_SOLVER) return null;
        MoveRecord<T> result = describe(found, id, dx, dy, resultOf(id));
        place(id, result.x(), result.y());
        at.restartSweep(id);
        return result;
    }

    /** Returns what the last glide has slid along, if it did. */
    public Glide.Slide lastSlide() {
        return slide;
    }

    /** Moves a collider out of all that is solid to it, or leaves it and returns false. */
    public boolean pushOut(int id) {
        poses.requireNoChild(id);
        requireArea(id);
        solver.start(id, null, null, OneWayRule.NO_FLOORS);
        if (!solver.escape()) return false;
        commit(id);
        at.restartSweep(id);
        return true;
    }

    /** Refuses a collider that cannot be swept, and a displacement that is not finite or leads beyond the limit. */
    public void requireMovable(int id, double dx, double dy) {
        requireDisplacement(id, dx, dy);
        requireArea(id);
    }

    /** Refuses a child, and a displacement that is not finite or that leads beyond the limit. */
    public void requireDisplacement(int id, double dx, double dy) {
        if (at.isSafe(at.x(id) + dx, at.y(id) + dy) && !poses.families().involves(id)) return;
        double x = at.x(id) + Require.finite("dx", dx);
        poses.requireAllowed(id, "x + dx", x, "y + dy", at.y(id) + Require.finite("dy", dy));
    }

    /** Refuses a tile layer, and a shape without area. */
    public void requireArea(int id) {
        if (!at.isTiles(id) && at.shape(id).hasArea()) return;
        String rule = at.isTiles(id) ? "no tile layer" : "a shape with an area (cast a ray for a point or a line)";
        throw Require.refusal("collider", rule, space.store().handle(id));
    }

    /** Puts a collider where the solver has left it, and returns that as its result. Its sweep is yet to restart. */
    public Move<T> finish(int id, double deflectedDx, double deflectedDy) {
        MoveRecord<T> result = resultOf(id);
        commit(id);
        result.set(solver, deflectedDx, deflectedDy, space.store(), spares);
        return result;
    }

    /** Puts a collider where the solver has left it, or refuses a place beyond the limit. */
    private void commit(int id) {
        Body body = solver.body();
        poses.requireAllowed(id, "x", body.x, "y", body.y);
        place(id, body.x, body.y);
    }

    /** Sets a position that has been checked. One that differs only in the sign of a zero is no change. */
    public void place(int id, double x, double y) {
        if (x != at.x(id) || y != at.y(id)) poses.setPosition(id, x, y);
    }

    /** Lets go of all that may refer to a removed collider. The game may still read that one's last move. */
    public void forget(int id) {
        tested.weaken();
        solver.dropFilter();
        if (id < results.length) results[id] = null;
    }

    private MoveRecord<T> resultOf(int id) {
        if (id >= results.length) results = Arrays.copyOf(results, space.store().capacity());
        MoveRecord<T> result = results[id];
        if (result == null) {
            result = new MoveRecord<>(spares);
            results[id] = result;
        }
        return result;
    }

    private MoveRecord<T> describe(Glide.Result found, int id, double dx, double dy, MoveRecord<T> out) {
        if (found == Glide.Result.SLIDES) {
            out.setEnd(slide.x + dx, slide.y, dx + 0.0, 0);
            out.setOnlyHit(space.store().handle(slide.owner), slide, spares);
        } else {
            out.setEnd(at.x(id) + dx, at.y(id) + dy, dx, dy);
            out.setOnlyHit(null, slide, spares);
        }
        return out;
    }

    private void solve(int id, double dx, double dy) {
        solver.startAfterGlide(id, OneWayRule.NO_FLOORS);
        course.start(dx, dy);
        solver.travel(course, 0, 1);
    }
}
