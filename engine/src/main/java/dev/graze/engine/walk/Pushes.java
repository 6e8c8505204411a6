package dev.graze.engine.walk;

import dev.graze.api.MoveFilter;
import dev.graze.engine.move.Exclusion;
import dev.graze.engine.move.HitLog;
import dev.graze.engine.move.Moves;
import dev.graze.engine.move.Responses;
import dev.graze.engine.move.Solver;
import dev.graze.engine.search.Bodies;
import dev.graze.engine.search.Space;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Touch;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Moves the pushable walkers, <em>crates</em> for short, out of the way of a walk before that is made. A crate first
 * does the same to those in its own way. Each is moved once in a walk, and nothing is ever moved into anything.
 */
final class Pushes<T extends @Nullable Object> implements Riders.CarrierMove {
    private static final int MOST_IN_A_ROW = 8;

    private final Bodies bodies;
    private final Solver<T> solver;
    private final Body body;
    private final Legs legs;
    private final Walkers<T> walkers;
    private final Journal journal;
    private final Riders riders;
    private final Stride stride = new Stride();
    private final PushedRule course = new PushedRule();
    private final Crates crates = new Crates();

    /** By how many crates there are between a pusher and the walker: its hit on the crate that it is pushing. */
    private final Touch[] hits = new Touch[MOST_IN_A_ROW];

    private double pushX;
    private double pushY;

    Pushes(Space<T> space, Moves<T> moves, Legs legs, Walkers<T> walkers) {
        this.legs = legs;
        this.walkers = walkers;
        bodies = space.bodies();
        solver = moves.solver();
        body = solver.body();
        journal = walkers.journal;
        riders = new Riders(space, moves, walkers);
        Arrays.setAll(hits, depth -> new Touch());
    }

    /** Makes room for a walk, and lists its hits on the crates. */
    void makeRoom(
            WorldWalker<T> walker,
            double dx,
            double dy,
            @Nullable MoveFilter<T> filter,
            Exclusion ownRiders,
            Pool<Touch> out) {
        while (true) {
            solver.start(walker.id, filter, ownRiders, walker.settings.leastRise());
            if (!pushNext(walker, dx, dy, 0)) return;
            out.add().set(hits[0]);
        }
    }

    /** Slides the crate whose turn it is. */
    @Override
    public void run(WorldWalker<?> crate, @Nullable Exclusion exclusion) {
        crate.startPassive(exclusion);
        course.start(crate.settings, pushX, pushY);
        solver.travel(course, 0, 1);
        journal.place(crate, body.x, body.y);
    }

    /** Pushes the first crate in the way of a pusher, on which the solver has started. Returns whether there is one. */
    private boolean pushNext(WorldWalker<T> pusher, double dx, double dy, int depth) {
        double x = body.x;
        double y = body.y;
        Touch hit = hits[depth];
        attempt(pusher.settings, dx, dy, depth);
        if (!findCrate(pusher.settings, hit)) return false;

        // The crate goes as far as the pusher would get along the normal if no crate were there.
        solver.moveTo(hit.x, hit.y);
        solver.exclude(crates.beside(pusher.settings, solver.exclusion()));
        solver.restart(x, y);
        attempt(pusher.settings, dx, dy, depth);
        double wanted = (hit.x - body.x) * hit.normalX + (hit.y - body.y) * hit.normalY;
        double length = Math.min(wanted, Math.sqrt(dx * dx + dy * dy) * (1 - hit.time));

        WorldWalker<T> crate = walkers.get(hit.owner);
        journal.of(crate).hasHadTurn = true;
        if (length > 0) push(crate, -hit.normalX * length, -hit.normalY * length, depth + 1);
        return true;
    }

    private void push(WorldWalker<T> crate, double dx, double dy, int depth) {
        for (boolean goesOn = depth < MOST_IN_A_ROW; goesOn; goesOn = pushNext(crate, dx, dy, depth)) {
            crate.startPassive(null);
        }
        pushX = dx;
        pushY = dy;
        riders.gather(crate);
        riders.carry(crate, this);
    }

    private void attempt(WalkerSettings settings, double dx, double dy, int depth) {
        if (depth > 0 || settings.isTopDown) {
            course.start(settings, dx, dy);
            solver.travel(course, 0, 1);
        } else {
            legs.stride(settings, settings.run(dx, dy), settings.rise(dx, dy), 0, Legs.NO_STEP, stride);
        }
    }

    /** Fills in the attempt's first hit on a crate as a wall, and returns whether there is one. */
    private boolean findCrate(WalkerSettings settings, Touch out) {
        HitLog log = solver.log();
        for (int i = 0; i < log.size(); i++) {
            Touch hit = log.get(i);
            boolean isWall = !hit.startedInside && settings.isWall(hit.normalX, hit.normalY);
            if (isWall && Responses.blocks(hit.response) && isCrate(hit.owner)) {
                out.set(hit);
                return true;
            }
        }
        return false;
    }

    private boolean isCrate(int id) {
        WorldWalker<T> walker = walkers.find(id);
        return walker != null && walker.settings.isPushable && !journal.hasHadTurn(id);
    }

    /** Leaves out the crates that may yet give way, but for those that the pusher could be standing on. */
    private final class Crates implements Exclusion {
        private final Body crate = new Body();
        private WalkerSettings settings = new WalkerSettings(0, 1);
        private double feet;
        private @Nullable Exclusion others;

        Crates beside(WalkerSettings pusher, @Nullable Exclusion newOthers) {
            settings = pusher;
            others = newOthers;
            feet = pusher.feet(body) + Legs.touch(solver);
            return this;
        }

        @Override
        public boolean excludesCollider(int id) {
            if (others != null && others.excludesCollider(id)) return true;
            return isCrate(id)
                    && (settings.isTopDown || bodies.load(id, crate).reach(settings.upX, settings.upY) > feet);
        }
    }
}
