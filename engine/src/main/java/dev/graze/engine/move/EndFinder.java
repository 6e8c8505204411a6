package dev.graze.engine.move;

import dev.graze.api.Response;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Store;
import dev.graze.narrow.internal.OneWayRule;
import dev.graze.narrow.internal.Point;
import org.jspecify.annotations.Nullable;

/**
 * Works out where moves with the default responses would end, and nothing else. It changes nothing, so several threads
 * may each use one.
 *
 * @param <T> the game's data on each collider
 */
public final class EndFinder<T extends @Nullable Object> {

    private final Store<T> store;
    private final Placements at;
    private final Solver<T> solver;
    private final SlideRule course = new SlideRule();
    private final Glide.Slide slide = new Glide.Slide();
    private final Exclusion crossed = new Crossed();
    private int mover;

    /** Makes the finder of a space. */
    public EndFinder(Space<T> space) {
        store = space.store();
        at = store.placements();
        solver = new Solver<>(space);
    }

    /** Finds the end of a move that has been checked. */
    public void find(int id, double dx, double dy, Point out) {
        mover = id;
        solver.choose(id, null, crossed);
        Glide.Result found = solver.glide(id, dx, dy, 0, slide);
        if (found == Glide.Result.NEEDS_SOLVER) {
            solver.startAfterGlide(id, OneWayRule.NO_FLOORS);
            course.start(dx, dy);
            solver.travel(course, 0, 1);
            out.x = solver.body().x;
            out.y = solver.body().y;
        } else {
            out.x = at.x(id) + dx;
            out.y = found == Glide.Result.SLIDES ? slide.y : at.y(id) + dy;
        }
    }

    /** Nobody reads the hits, so what would only be crossed is left out. */
    private final class Crossed implements Exclusion {
        @Override
        public boolean excludesCollider(int id) {
            return Responses.byDefault(store, mover, id) == Response.CROSS;
        }
    }
}
