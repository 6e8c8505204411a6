package dev.graze.engine.walk;

import dev.graze.api.Response;
import dev.graze.api.internal.Require;
import dev.graze.engine.move.Exclusion;
import dev.graze.engine.move.Moves;
import dev.graze.engine.move.Responses;
import dev.graze.engine.move.SlideRule;
import dev.graze.engine.move.Solver;
import dev.graze.engine.move.Traveller;
import dev.graze.engine.search.Nearby;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Refs;
import dev.graze.engine.store.Store;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.CastFinder;
import dev.graze.narrow.internal.Impact;
import org.jspecify.annotations.Nullable;

/**
 * Moves a platform and the walkers that it carries or pushes. Each of those is in turn a platform for the walkers on it
 * and in its way, by as far as it really got. Riders are found by where they are, so they need not have walked.
 */
final class Platforms<T extends @Nullable Object> implements Exclusion {
    private final Space<T> space;
    private final Store<T> store;
    private final Refs<T> refs;
    private final Placements at;
    private final Moves<T> moves;
    private final Walkers<T> walkers;
    private final Nearby nearby;
    private final CastFinder casts;
    private final SlideRule course = new SlideRule();
    private final Stride stride;
    private final Pool<Shove> shoves = new Pool<>(Shove::new);
    /** Where the walker that is being enlisted meets the platform. */
    private final Impact impact = new Impact();

    private final Body area = new Body();
    private final Body walkerBody = new Body();
    private final Body obstacle = new Body();
    private long round;
    private int pusher;

    /** The signs of the platform's move. */
    private double headingX;

    private double headingY;

    /** Walkers that lead by more than this are pushed again by the one whose turn it is. That cannot go in a circle. */
    private double pushesBeyond;

    Platforms(Space<T> space, Moves<T> moves, Walkers<T> walkers) {
        this.space = space;
        this.moves = moves;
        this.walkers = walkers;
        store = space.store();
        refs = walkers.refs;
        at = store.placements();
        stride = new Stride(moves.solver());
        nearby = new Nearby(space.indexes());
        casts = new CastFinder(space.settings().yAxis());
    }

    void move(int platform, double dx, double dy) {
        round++;
        shoves.truncate(0);
        headingX = Math.signum(dx);
        headingY = Math.signum(dy);
        pushesBeyond = Double.POSITIVE_INFINITY;
        WorldWalker<T> self = walkers.find(platform);
        if (self != null) {
            self.enlistedIn = round;
            self.movedIn = round;
            self.lead = Double.NEGATIVE_INFINITY;
        }
        enlist(platform, dx, dy);
        moves.place(platform, at.x(platform) + dx, at.y(platform) + dy);
        for (int i = 0; i < shoves.size(); i++) apply(shoves.get(i));
    }

    /** A walker that has yet to have its turn is in nobody's way: it will be carried or pushed on. */
    @Override
    public boolean excludesCollider(int id) {
        WorldWalker<T> walker = walkers.find(id);
        return id == pusher || (walker != null && (walker.movedIn != round || walker.lead > pushesBeyond));
    }

    /** Lists the walkers that a collider, which has not moved yet, will carry or push. */
    private void enlist(int id, double dx, double dy) {
        space.bodies().load(id, area);
        area.setAlong(area, dx, dy, 0, 1, 4 * Math.ulp((float) area.magnitude));
        int count = nearby.find(area, store.filters().mask(id), id);
        int first = shoves.size();
        for (int i = 0; i < count; i++) {
            WorldWalker<T> walker = walkers.find(nearby.id(i));
            if (walker == null) continue;
            boolean isNew = walker.enlistedIn != round;
            if (!isNew && (walker.isWaiting || walker.lead <= pushesBeyond)) continue;
            if (Responses.of(store, nearby.id(i), id, null) != Response.SLIDE) continue;
            if (isNew && rides(walker, id)) {
                enlistRider(walker, id, dx, dy);
            } else if (isInTheWay(walker, id, dx, dy)) {
                enlistPushed(walker, id, dx, dy);
            }
        }
        shoves.sort(first, shoves.size(), Shove::leadersFirst);
    }

    private boolean rides(WorldWalker<T> walker, int id) {
        if (!isOnOtherCarrier(walker, id) && restsOn(walker, id)) return true;
        // A former carrier that now slides back under the walker has no claim to it.
        if (walker.footing.carrier == refs.of(id)) walker.footing.carrier = Refs.NONE;
        return false;
    }

    /** A walker across two platforms that move together must not be carried twice. */
    private boolean isOnOtherCarrier(WorldWalker<T> walker, int id) {
        int carrier = refs.id(walker.footing.carrier);
        return carrier >= 0 && carrier != id && store.isEnabled(carrier) && restsOn(walker, carrier);
    }

    /** Looks down from just above where the walker is, since floats may have left it a little in or over the floor. */
    private boolean restsOn(WorldWalker<T> walker, int id) {
        if (walker.footing.dropsFrom(refs.of(id)) && store.solidity().oneWay(id) != null) return false;
        int walkerId = walker.collider().id();
        space.bodies().load(walkerId, walkerBody);
        space.bodies().load(id, obstacle);
        double lift =
                walker.settings.up * Math.max(Traveller.slop(walkerBody), 4 * walkerBody.tolerance(obstacle.magnitude));
        at.loadShape(walkerId, at.x(walkerId), at.y(walkerId) + lift, walkerBody);
        casts.aim(walkerBody, 0, -2 * lift, false);
        return casts.cast(obstacle, store.solidity().oneWay(id), 1, impact)
                && !impact.startedInside
                && (walker.settings.isFloor(impact.normalY) || walker.footing.floor == refs.of(id));
    }

    private boolean isInTheWay(WorldWalker<T> walker, int id, double dx, double dy) {
        if (walker.footing.dropsFrom(refs.of(id)) && store.solidity().oneWay(id) != null) return false;
        int walkerId = walker.collider().id();
        at.loadShape(walkerId, at.x(walkerId), at.y(walkerId), walkerBody);
        casts.aim(walkerBody, -dx, -dy, false);
        return casts.cast(space.bodies().load(id, obstacle), store.solidity().oneWay(id), 1, impact)
                && impact.normalX * dx + impact.normalY * dy > 0;
    }

    private void enlistRider(WorldWalker<T> walker, int by, double dx, double dy) {
        // Rounding would add up over a long ride, so the walker is put back on the surface once that shows.
        double gap = impact.y - walker.collider().y();
        add(walker, by, dx, dy, true).dy += Math.abs(gap) > walkerBody.tolerance(0) / 4 ? gap : 0;
    }

    private void enlistPushed(WorldWalker<T> walker, int by, double dx, double dy) {

        boolean scoopsUp = walker.settings.isFloor(impact.normalY) && !impact.startedInside;
        Shove shove = add(walker, by, dx * (1 - impact.time), dy * (1 - impact.time), scoopsUp);
        if (scoopsUp) return;
        double across = shove.dx * shove.normalX + shove.dy * shove.normalY;
        shove.dx = shove.normalX * across;
        shove.dy = shove.normalY * across;
    }

    private Shove add(WorldWalker<T> walker, int by, double dx, double dy, boolean carries) {
        if (walker.enlistedIn != round) walker.lead = walkerBody.centreX() * headingX + walkerBody.centreY() * headingY;
        walker.enlistedIn = round;
        walker.isWaiting = true;
        Shove shove = shoves.add();
        shove.walker = walker.collider().id();
        shove.by = by;
        shove.carries = carries;
        shove.dx = dx;
        shove.dy = dy;
        shove.fullDx = dx;
        shove.fullDy = dy;
        shove.normalX = impact.normalX;
        shove.normalY = impact.normalY;
        shove.lead = walker.lead;
        return shove;
    }

    private void apply(Shove shove) {
        int id = shove.walker;
        WorldWalker<T> walker = Require.present("walker", walkers.find(id));
        Body body = moves.solver().traveller().body();
        pusher = shove.by;
        pushesBeyond = shove.carries ? Double.POSITIVE_INFINITY : walker.lead;
        boolean isFree = shove.carries ? slides(id, shove.dx, shove.dy) : givesWay(walker, shove);
        walker.movedIn = round;
        walker.isWaiting = false;
        // Another floor holds it up. If that one moves too, it does the carrying.
        if (shove.carries && isFree && isLeftBehind(walker, shove, body)) return;
        enlist(id, body.x - at.x(id), body.y - at.y(id));
        moves.commit(id);

        Footing footing = walker.footing;
        if (!isFree && store.solidity().oneWay(shove.by) == null) footing.crusher = refs.of(shove.by);
        if (!shove.carries) return;
        footing.carrier = refs.of(shove.by);
        footing.carriedX = shove.fullDx;
        footing.carriedY = shove.fullDy;
        footing.carriedSinceWalk = true;
        if (restsOn(walker, shove.by)) footing.standOn(footing.carrier, shove.normalX, shove.normalY);
    }

    private boolean isLeftBehind(WorldWalker<T> walker, Shove shove, Body body) {
        double slop = Traveller.slop(body);
        return shove.fullDy * walker.settings.up < -2 * slop && Math.abs(body.y - at.y(shove.walker)) <= slop;
    }

    /** Tries the shortest push, then the whole of it, then that up a ramp. If all fail, the first stands. */
    private boolean givesWay(WorldWalker<T> walker, Shove shove) {
        int id = shove.walker;
        if (slides(id, shove.dx, shove.dy) || slides(id, shove.fullDx, shove.fullDy)) return true;
        stride.start(walker.settings, shove.fullDx, shove.fullDy);
        return escapes(id, stride) || slides(id, shove.dx, shove.dy);
    }

    private boolean slides(int id, double dx, double dy) {
        course.start(dx, dy);
        return escapes(id, course);
    }

    /** Takes a walker along a course, and returns whether that leaves it outside its pusher. */
    private boolean escapes(int id, SlideRule way) {
        Solver<T> solver = moves.solver();
        solver.start(id, null, this);
        solver.travel(way, 0, 1);
        return !walkers.overlaps(solver.traveller().body(), pusher);
    }
}
