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
 * What one moving collider with its children, the <em>pusher</em>, does to one walker. Each method leaves the solver's
 * mover where the walker would end, and changes nothing in the world.
 */
final class Shover {
    /** A walker that is still inside after giving way so often is caught. */
    private static final int MOST_TRIES = 8;

    /** A walker slips out sideways by at most this many times the platform's move. */
    private static final double SLIP = 2;

    /** On a steep floor, a turn lifts a rider's corner by more. It is followed up to this many times as far. */
    private static final double MOST_LEVERAGE = 64;

    private final Store<?> store;
    private final Solver<?> solver;
    private final Body body;
    private final Legs legs;
    private final Overlaps overlaps;
    private final SlideRule slide = new SlideRule();
    private final GiveWayRule giveWay = new GiveWayRule();
    private final Stride stride = new Stride();
    private final Landing landing = new Landing();
    private final Pool<WayOut> ways = new Pool<>(WayOut::new);
    private final FreePlace place = new FreePlace();
    private final OneFamily onlyPusher;
    private final Exclusion pusherAndOthers = new PusherAndOthers();
    private int pusher;
    private @Nullable Exclusion others;

    Shover(Store<?> store, Solver<?> solver, Legs legs, Walkers<?> walkers) {
        this.store = store;
        this.solver = solver;
        this.legs = legs;
        overlaps = walkers.overlaps;
        onlyPusher = new OneFamily(store.groups(), walkers.refs);
        body = solver.body();
    }

    /** Finds where a collider that is about to move meets a walker, by moving the walker the other way. */
    void findMeeting(WorldWalker<?> walker, int id, Motion motion, Landing out) {
        start(walker, id, onlyPusher.of(id, walker));
        double x = walker.settings.centreX(body);
        double y = walker.settings.centreY(body);
        legs.probeBy(walker.settings, motion.sourceDx(x, y), motion.sourceDy(x, y), 0, out);
    }

    /**
     * Corrects the shove of a pusher that has turned, so that it leaves the walker, which has not, just touching. A
     * rider is shifted along its up, and any other along the normal.
     */
    void correctAfterTurn(WorldWalker<?> walker, Shove shove) {
        WalkerSettings settings = walker.settings;
        double outX = shove.carries ? settings.upX : shove.normalX;
        double outY = shove.carries ? settings.upY : shove.normalY;
        double facing = outX * shove.normalX + outY * shove.normalY;
        double reach = shove.spread / Math.max(facing * facing, 1 / MOST_LEVERAGE);
        // A push never pulls.
        double back = shove.carries ? reach : Math.min(reach, shove.dx * outX + shove.dy * outY);
        double gap = findGap(walker, shove, outX, outY, reach, back);
        if (!landing.isBlocked && shove.carries) return;
        shove.dx -= outX * gap;
        shove.dy -= outY * gap;
    }

    /** Makes a shove of no length a ride, if its pusher has turned into the walker's feet as a floor. */
    void liftIfOnTop(WorldWalker<?> walker, Shove shove) {
        WalkerSettings settings = walker.settings;
        double gap = findGap(walker, shove, settings.upX, settings.upY, 2 * shove.spread, 0);
        if (!landing.floor.isSet() || solver.wasSunk()) return;
        shove.carries = true;
        shove.dx = settings.x(0, -gap);
        shove.dy = settings.y(0, -gap);
    }

    /**
     * Carries or pushes a walker, whose pusher has moved, and returns whether that leaves it outside the pusher. A push
     * is tried by the shortest way, then with the pusher's whole move, then with that up a ramp.
     */
    boolean shove(WorldWalker<?> walker, Shove shove, Exclusion yetToMove) {
        others = yetToMove;
        if (slides(walker, shove.by, shove.dx, shove.dy)) return true;
        if (!shove.carries) {
            if (slides(walker, shove.by, shove.fullDx, shove.fullDy) || strides(walker, shove)) return true;
            if (slides(walker, shove.by, shove.dx, shove.dy)) return true;
        }
        return givesWay(walker, shove);
    }

    /** Slides a walker by a displacement with all else but one collider in its way. */
    void follow(WorldWalker<?> walker, int id, double dx, double dy) {
        others = null;
        slides(walker, id, dx, dy);
    }

    /** Gets a walker out of a shove's pusher, with all else in its way, and returns whether it can. */
    boolean free(WorldWalker<?> walker, Shove shove) {
        others = null;
        start(walker, shove.by, null);
        if (givesWay(walker, shove)) return true;
        // The platform may only just have caught it with a corner, so that it can slip out sideways.
        solver.exclude(null);
        double moved = Math.sqrt(shove.fullDx * shove.fullDx + shove.fullDy * shove.fullDy) + shove.spread;
        double most = Math.min(SLIP * moved, body.thickness() / 2);
        return solver.findFreePlace(most, place) && slides(walker, shove.by, place.dx, place.dy);
    }

    /** Returns whether a shove's pusher pushes a walker that is inside it, and does not leave it. */
    boolean isPushed(WorldWalker<?> walker, Shove shove) {
        start(walker, shove.by, null);
        return findPush(walker, shove) != null;
    }

    /** Returns whether a walker's body is in a pusher. One-way parts count only if the pusher itself is one-way. */
    boolean isInside(WorldWalker<?> walker, Body at, int id) {
        return store.solidity().oneWay(id) != null
                ? overlaps.isInAny(walker, at, id)
                : overlaps.findSolid(walker, at, id) >= 0;
    }

    /**
     * Returns how far a walker at the end of a shove is from its pusher along a unit vector, negative if it is inside.
     * It looks from one distance out to another in.
     */
    private double findGap(WorldWalker<?> walker, Shove shove, double outX, double outY, double out, double in) {
        start(walker, shove.by, onlyPusher.of(shove.by, walker));
        double x = body.x + shove.dx;
        double y = body.y + shove.dy;
        solver.moveTo(x + outX * out, y + outY * out);
        legs.probeBy(walker.settings, -outX * (out + in), -outY * (out + in), 0, landing);
        // With no room for it further out, it is left to give way as best it can.
        return solver.wasSunk() ? 0 : (x - body.x) * outX + (y - body.y) * outY;
    }

    private boolean strides(WorldWalker<?> walker, Shove shove) {
        WalkerSettings settings = walker.settings;
        if (settings.isTopDown) return false;
        start(walker, shove.by, pusherAndOthers);
        double run = settings.run(shove.fullDx, shove.fullDy);
        legs.stride(settings, run, settings.rise(shove.fullDx, shove.fullDy), 0, Legs.NO_STEP, stride);
        return !isInside(walker, body, pusher);
    }

    /** The pusher stays out of the solid here, since it would hide the ground that it has sunk into. */
    private boolean givesWay(WorldWalker<?> walker, Shove shove) {
        double x = body.x;
        double y = body.y;
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            WayOut push = findPush(walker, shove);
            if (push == null) break;
            double fromX = body.x;
            double fromY = body.y;
            solver.exclude(pusherAndOthers);
            giveWay.start(push.normalX * push.depth, push.normalY * push.depth);
            solver.travel(giveWay, 0, 1);
            if (overlaps.findSolid(walker, body, pusher) < 0) return true;
            if (body.x == fromX && body.y == fromY) break;
        }
        solver.moveTo(x, y);
        return false;
    }

    /** Returns the deepest way out of the pusher that its move, or a game's rounding, can have made. */
    private @Nullable WayOut findPush(WorldWalker<?> walker, Shove shove) {
        solver.exclude(onlyPusher.of(pusher, walker));
        solver.findWaysOut(ways);
        double dx = shove.fullDx;
        double dy = shove.fullDy;
        WalkerSettings settings = walker.settings;
        double moved = Math.abs(settings.across(dx, dy)) + Math.abs(settings.up(dx, dy)) + shove.spread;
        double fresh = moved + settings.mostLift(body);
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
        return !isInside(walker, body, id);
    }

    private void start(WorldWalker<?> walker, int id, @Nullable Exclusion exclusion) {
        pusher = id;
        walker.startPassive(exclusion);
    }

    private final class PusherAndOthers implements Exclusion {
        @Override
        public boolean excludesCollider(int id) {
            return store.groups().of(id) == pusher || (others != null && others.excludesCollider(id));
        }
    }
}
