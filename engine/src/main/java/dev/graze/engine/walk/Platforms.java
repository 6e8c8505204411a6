package dev.graze.engine.walk;

import dev.graze.api.Response;
import dev.graze.api.internal.Require;
import dev.graze.api.internal.Tolerance;
import dev.graze.engine.move.Exclusion;
import dev.graze.engine.move.Moves;
import dev.graze.engine.move.Responses;
import dev.graze.engine.search.Nearby;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Refs;
import dev.graze.engine.store.Store;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Body;
import org.jspecify.annotations.Nullable;

/**
 * Moves a platform and the walkers that it carries or pushes. Each of those is in turn a platform for the walkers on it
 * and in its way, by as far as it really got. Riders are found by where they are, so they need not have walked. The
 * {@link Crush} then deals with those who could not make room.
 */
final class Platforms<T extends @Nullable Object> implements Exclusion {
    private final Space<T> space;
    private final Store<T> store;
    private final Refs<T> refs;
    private final Placements at;
    private final Moves<T> moves;
    private final Walkers<T> walkers;
    private final Nearby nearby;
    private final Shover shover;
    private final Passengers passengers;
    private final Crush crush;
    private final Pool<Shove> shoves = new Pool<>(Shove::new);
    private final Landing meeting = new Landing();
    private final Body body;
    private final Body area = new Body();

    private int platform;

    /** Whether the walker whose turn it is overlaps the platform, which would then hide the ground from it. */
    private boolean isInsidePlatform;

    /** The signs of the platform's move. */
    private double headingX;

    private double headingY;

    /** Walkers that lead by more than this are pushed again by the one whose turn it is. That cannot go in a circle. */
    private double pushesBeyond;

    Platforms(Space<T> space, Moves<T> moves, Legs legs, Walkers<T> walkers) {
        this.space = space;
        this.moves = moves;
        this.walkers = walkers;
        store = space.store();
        refs = walkers.refs;
        at = store.placements();
        body = moves.solver().body();
        nearby = new Nearby(space.indexes());
        shover = new Shover(store, moves.solver(), legs, walkers);
        passengers = new Passengers(at, walkers);
        crush = new Crush(space, moves, walkers, shover, passengers);
    }

    void move(int id, double dx, double dy) {
        platform = id;
        double x = at.x(platform);
        double y = at.y(platform);
        passengers.clear();
        boolean isDone = false;
        try {
            shoveAll(dx, dy);
            crush.resolve(platform, dx, dy);
            isDone = true;
        } finally {
            if (!isDone) {
                at.setPosition(platform, x, y);
                passengers.putBack();
            }
        }
        for (int i = 0; i < passengers.size(); i++) {
            if (passengers.get(i).hasMoved && passengers.get(i).id != platform) at.restartSweep(passengers.get(i).id);
        }
    }

    /** A walker that has yet to have its turn is in nobody's way: it will be carried or pushed on. */
    @Override
    public boolean excludesCollider(int id) {
        if (id == platform) return isInsidePlatform;
        Passenger passenger = passengers.find(id);
        return passenger == null ? walkers.find(id) != null : !passenger.hasMoved || passenger.lead > pushesBeyond;
    }

    private void shoveAll(double dx, double dy) {
        shoves.truncate(0);
        headingX = Math.signum(dx);
        headingY = Math.signum(dy);
        pushesBeyond = Double.POSITIVE_INFINITY;
        WorldWalker<T> self = walkers.find(platform);
        if (self != null) {
            Passenger passenger = passengers.of(self, headingX, headingY);
            passenger.isEnlisted = true;
            passenger.hasMoved = true;
            passenger.lead = Double.NEGATIVE_INFINITY;
        }
        enlist(platform, dx, dy);
        moves.place(platform, at.x(platform) + dx, at.y(platform) + dy);
        for (int i = 0; i < shoves.size(); i++) apply(shoves.get(i));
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
            Passenger passenger = passengers.of(walker, headingX, headingY);
            if (passenger.isEnlisted && (passenger.isWaiting || passenger.lead <= pushesBeyond)) continue;
            if (Responses.of(store, passenger.id, id, null) != Response.SLIDE) continue;
            if (!passenger.isEnlisted && rides(walker, id)) {
                enlistRider(passenger, id, dx, dy);
            } else if (!dropsThrough(walker, id)) {
                shover.findMeeting(walker, id, dx, dy, meeting);
                if (meeting.isBlocked) enlistPushed(walker, passenger, id, dx, dy);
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
        return carrier >= 0 && carrier != id && restsOn(walker, carrier);
    }

    /** If so, the meeting has the floor's normal, and the solver's mover is exactly on it. */
    private boolean restsOn(WorldWalker<T> walker, int id) {
        if (dropsThrough(walker, id)) return false;
        shover.lookDown(walker, id, meeting);
        return meeting.isBlocked
                && (walker.settings.isFloor(meeting.normalX, meeting.normalY) || walker.footing.floor == refs.of(id));
    }

    private boolean dropsThrough(WorldWalker<T> walker, int id) {
        return walker.footing.dropsFrom(refs.of(id)) && store.solidity().oneWay(id) != null;
    }

    private void enlistRider(Passenger rider, int by, double dx, double dy) {
        // Rounding would add up over a long ride, so the walker is put back on the surface once that shows.
        double shows = body.tolerance(0) / 4;
        Shove shove = add(rider, by, dx, dy, true);
        shove.dx += Tolerance.snap(body.x - at.x(rider.id), shows);
        shove.dy += Tolerance.snap(body.y - at.y(rider.id), shows);
    }

    private void enlistPushed(WorldWalker<T> walker, Passenger passenger, int by, double dx, double dy) {
        boolean scoopsUp = walker.settings.isFloor(meeting.normalX, meeting.normalY);
        Shove shove = add(passenger, by, dx * (1 - meeting.time), dy * (1 - meeting.time), scoopsUp);
        if (scoopsUp) return;
        double along = shove.dx * shove.normalX + shove.dy * shove.normalY;
        shove.dx = shove.normalX * along;
        shove.dy = shove.normalY * along;
    }

    private Shove add(Passenger passenger, int by, double dx, double dy, boolean carries) {
        passenger.isEnlisted = true;
        passenger.isWaiting = true;
        Shove shove = shoves.add();
        shove.walker = passenger.id;
        shove.by = by;
        shove.carries = carries;
        shove.dx = dx;
        shove.dy = dy;
        shove.fullDx = dx;
        shove.fullDy = dy;
        shove.normalX = meeting.normalX;
        shove.normalY = meeting.normalY;
        shove.lead = passenger.lead;
        return shove;
    }

    private void apply(Shove shove) {
        int id = shove.walker;
        WorldWalker<T> walker = Require.present("walker", walkers.find(id));
        Passenger passenger = passengers.of(walker, headingX, headingY);
        pushesBeyond = shove.carries ? Double.POSITIVE_INFINITY : passenger.lead;
        isInsidePlatform =
                shove.by != platform && walkers.overlaps(space.bodies().load(id, area), platform);
        boolean isFree = shover.shove(walker, shove, this);
        passenger.hasMoved = true;
        passenger.isWaiting = false;
        passenger.isCaught |= !isFree && store.solidity().oneWay(shove.by) == null;
        // Another floor holds it up. If that one moves too, it does the carrying.
        if (shove.carries && isFree && isLeftBehind(walker.settings, shove)) return;
        double x = body.x;
        double y = body.y;
        at.requireAllowed(id, "x", x, "y", y);
        enlist(id, x - at.x(id), y - at.y(id));
        moves.place(id, x, y);
        if (!shove.carries) return;
        Footing footing = walker.footing;
        footing.carry(refs.of(shove.by), shove.fullDx, shove.fullDy);
        if (restsOn(walker, shove.by)) footing.standOn(footing.carrier, meeting.normalX, meeting.normalY);
    }

    private boolean isLeftBehind(WalkerSettings settings, Shove shove) {
        double rise = settings.up(body.x - at.x(shove.walker), body.y - at.y(shove.walker));
        return settings.up(shove.fullDx, shove.fullDy) < -2 * body.floatError() && Math.abs(rise) <= body.floatError();
    }
}
