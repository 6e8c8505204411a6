package dev.graze.engine.walk;

import dev.graze.engine.move.Exclusion;
import dev.graze.engine.move.SlideRule;
import dev.graze.engine.move.Solver;
import dev.graze.engine.store.Store;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.FreePlace;
import dev.graze.narrow.internal.WayOut;
import org.jspecify.annotations.Nullable;

/**
 * What one moving collider, the <em>pusher</em>, does to one walker. Each method leaves the solver's mover where the
 * walker would end, and changes nothing in the world.
 */
final class Shover {
    /** A walker that is still inside after giving way so often is caught. */
    private static final int MOST_TRIES = 8;

    /** A walker slips out sideways by at most this many times the platform's move. */
    private static final double SLIP = 2;

    private final Store<?> store;
    private final Solver<?> solver;
    private final Body body;
    private final Legs legs;
    private final Walkers<?> walkers;
    private final SlideRule slide = new SlideRule();
    private final GiveWayRule giveWay = new GiveWayRule();
    private final Stride stride = new Stride();
    private final Pool<WayOut> ways = new Pool<>(WayOut::new);
    private final FreePlace place = new FreePlace();
    private final Exclusion allButPusher = new AllButPusher();
    private final Exclusion pusherAndOthers = new PusherAndOthers();
    private int pusher;
    private @Nullable Exclusion others;

    Shover(Store<?> store, Solver<?> solver, Legs legs, Walkers<?> walkers) {
        this.store = store;
        this.solver = solver;
        this.legs = legs;
        this.walkers = walkers;
        body = solver.body();
    }

    /** Looks down from a walker at one collider alone. */
    void lookDown(WorldWalker<?> walker, int id, Landing out) {
        start(walker, id, allButPusher);
        legs.lookDown(walker.settings, 0, id, out);
    }

    /** Finds where a collider that is about to move by (dx, dy) meets a walker. */
    void findMeeting(WorldWalker<?> walker, int id, double dx, double dy, Landing out) {
        WalkerSettings settings = walker.settings;
        start(walker, id, allButPusher);
        legs.probe(settings, -settings.across(dx, dy), -settings.up(dx, dy), 0, Legs.NO_STEP, out);
    }

    /**
     * Carries or pushes a walker, whose pusher has moved, and returns whether that leaves it outside the pusher. A push
     * is tried by the shortest way, then with the pusher's whole move, then with that up a ramp.
     */
    boolean shove(WorldWalker<?> walker, Shove shove, Exclusion yetToMove) {
        others = yetToMove;
        if (slides(walker, shove.by, shove.dx, shove.dy)) return true;
        if (!shove.carries) {
            if (slides(walker, shove.by, shove.fullDx, shove.fullDy)) return true;
            WalkerSettings settings = walker.settings;
            start(walker, shove.by, pusherAndOthers);
            double run = settings.across(shove.fullDx, shove.fullDy);
            legs.stride(settings, run, settings.up(shove.fullDx, shove.fullDy), 0, Legs.NO_STEP, stride);
            if (isClear() || slides(walker, shove.by, shove.dx, shove.dy)) return true;
        }
        return store.solidity().oneWay(pusher) == null && givesWay(walker, shove.fullDx, shove.fullDy);
    }

    /** Slides a walker by a displacement with all else but one collider in its way. */
    void follow(WorldWalker<?> walker, int id, double dx, double dy) {
        others = null;
        slides(walker, id, dx, dy);
    }

    /**
     * Gets a walker out of a collider that has moved by (dx, dy), with all else in its way, and returns whether it can.
     */
    boolean free(WorldWalker<?> walker, int id, double dx, double dy) {
        others = null;
        start(walker, id, null);
        if (givesWay(walker, dx, dy)) return true;
        // The platform may only just have caught it with a corner, so that it can slip out sideways.
        solver.exclude(null);
        double most = Math.min(SLIP * Math.sqrt(dx * dx + dy * dy), body.thickness() / 2);
        return solver.findFreePlace(most, place) && slides(walker, id, place.dx, place.dy);
    }

    /**
     * Returns whether a collider that has moved by (dx, dy) pushes a walker that is inside it, and does not leave it.
     */
    boolean isPushed(WorldWalker<?> walker, int id, double dx, double dy) {
        start(walker, id, null);
        return findPush(walker, dx, dy) != null;
    }

    /** The pusher stays out of the solid here, since it would hide the ground that it has sunk into. */
    private boolean givesWay(WorldWalker<?> walker, double dx, double dy) {
        double x = body.x;
        double y = body.y;
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            WayOut push = findPush(walker, dx, dy);
            if (push == null) break;
            double fromX = body.x;
            double fromY = body.y;
            solver.exclude(pusherAndOthers);
            giveWay.start(push.normalX * push.depth, push.normalY * push.depth);
            solver.travel(giveWay, 0, 1);
            if (isClear()) return true;
            if (body.x == fromX && body.y == fromY) break;
        }
        solver.moveTo(x, y);
        return false;
    }

    /** Returns the deepest way out of the pusher that its move, or a game's rounding, can have made. */
    private @Nullable WayOut findPush(WorldWalker<?> walker, double dx, double dy) {
        solver.exclude(allButPusher);
        solver.findWaysOut(ways);
        double fresh = Math.abs(dx) + Math.abs(dy) + walker.settings.mostLift(body);
        WayOut deepest = null;
        for (int i = 0; i < ways.size(); i++) {
            WayOut way = ways.get(i);
            boolean isPush = way.depth <= fresh || way.normalX * dx + way.normalY * dy > 0;
            if (isPush && (deepest == null || way.depth > deepest.depth)) deepest = way;
        }
        return deepest;
    }

    private boolean slides(WorldWalker<?> walker, int id, double dx, double dy) {
        start(walker, id, pusherAndOthers);
        slide.start(dx, dy);
        solver.travel(slide, 0, 1);
        return isClear();
    }

    private void start(WorldWalker<?> walker, int id, @Nullable Exclusion exclusion) {
        pusher = id;
        solver.start(walker.collider().id(), null, exclusion, walker.settings.leastRise());
    }

    private boolean isClear() {
        return !walkers.overlaps(body, pusher);
    }

    private final class AllButPusher implements Exclusion {
        @Override
        public boolean excludesCollider(int id) {
            return id != pusher;
        }
    }

    private final class PusherAndOthers implements Exclusion {
        @Override
        public boolean excludesCollider(int id) {
            return id == pusher || (others != null && others.excludesCollider(id));
        }
    }
}
