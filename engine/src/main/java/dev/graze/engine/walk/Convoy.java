package dev.graze.engine.walk;

import dev.graze.api.internal.Tolerance;
import dev.graze.engine.attach.Families;
import dev.graze.engine.move.Exclusion;
import dev.graze.engine.move.Moves;
import dev.graze.engine.search.Nearby;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Store;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Body;

/**
 * Moves the walkers that one step of a platform carries or pushes. Each of those is in turn a platform for the walkers
 * on it and in its way, by as far as it really got. A collider and its children count as one, named by the parent's id.
 */
final class Convoy implements Exclusion {
    private final Space<?> space;
    private final Store<?> store;
    private final Placements at;
    private final Families<?> families;
    private final Walkers<?> walkers;
    private final Nearby nearby;
    private final Shover shover;
    private final Passengers passengers;
    private final Pool<Shove> shoves = new Pool<>(Shove::new);
    private final Landing meeting = new Landing();
    private final Motion shift = new Motion();
    private final Body body;
    private final Body area = new Body();
    private int platform;

    /** Whether the walker whose turn it is overlaps the platform, which would then hide the ground from it. */
    private boolean isInsidePlatform;

    /** Walkers that lead by more than this are pushed again by the one whose turn it is. That cannot go in a circle. */
    private double pushesBeyond;

    Convoy(Space<?> space, Moves<?> moves, Walkers<?> walkers, Shover shover, Passengers passengers) {
        this.space = space;
        this.walkers = walkers;
        this.shover = shover;
        this.passengers = passengers;
        store = space.store();
        at = store.placements();
        families = moves.poses().families();
        body = moves.solver().body();
        nearby = new Nearby(space.indexes());
    }

    /** Lists what a platform, which has not moved yet, will do. */
    void start(int id, Motion motion) {
        platform = id;
        passengers.clear();
        shoves.truncate(0);
        pushesBeyond = Double.POSITIVE_INFINITY;
        WorldWalker<?> self = walkers.find(platform);
        if (self != null) {
            Passenger passenger = passengers.of(self);
            passenger.isEnlisted = true;
            passenger.hasMoved = true;
            passenger.lead = Double.NEGATIVE_INFINITY;
        }
        enlistAll(platform, motion);
    }

    /** Moves the walkers, once the platform has moved. */
    void shoveAll(Motion motion) {
        if (motion.turns()) {
            for (int i = 0; i < shoves.size(); i++) {
                shover.correctAfterTurn(walkers.get(shoves.get(i).walker), shoves.get(i));
            }
            for (int i = 0; i < passengers.size(); i++) enlistIfGrazed(passengers.get(i), motion);
        }
        for (int i = 0; i < shoves.size(); i++) apply(shoves.get(i));
    }

    /** A walker that has yet to have its turn is in nobody's way: it will be carried or pushed on. */
    @Override
    public boolean excludesCollider(int member) {
        int id = store.groups().of(member);
        if (id == platform) return isInsidePlatform;
        Passenger passenger = passengers.find(id);
        return passenger == null ? walkers.find(id) != null : !passenger.hasMoved || passenger.lead > pushesBeyond;
    }

    /** Lists the walkers that a family, which has not moved yet, will carry or push. */
    private void enlistAll(int parent, Motion motion) {
        int first = shoves.size();
        for (int m = 0; m <= families.childCount(parent); m++) {
            int member = families.member(parent, m);
            space.bodies().load(member, area);
            motion.sweep(area, 4 * Math.ulp((float) area.magnitude));
            for (int i = 0, count = nearby.find(area, store.filters().mask(member), parent); i < count; i++) {
                WorldWalker<?> walker = walkers.find(nearby.id(i));
                if (walker == null) continue;
                Passenger passenger = passengers.of(walker);
                if (passenger.isEnlisted && (passenger.isWaiting || passenger.lead <= pushesBeyond)) continue;
                if (walker.isBlockedBy(member)) enlist(walker, passenger, parent, motion);
            }
        }
        shoves.sort(first, shoves.size(), Shove::leadersFirst);
    }

    private void enlist(WorldWalker<?> walker, Passenger passenger, int by, Motion motion) {
        if (!passenger.isEnlisted && walkers.bearers.rides(walker, by, meeting)) {
            enlistRider(walker.settings, passenger, by, motion);
            return;
        }
        shover.findMeeting(walker, by, motion, meeting);
        if (meeting.isBlocked) {
            enlistPushed(walker.settings, passenger, by, motion);
        } else if (motion.turns()) {
            passenger.wasClear =
                    !walkers.overlaps.isInAny(walker, space.bodies().load(walker.id, area), by);
        }
    }

    /** A rider goes with the point of its floor that is under the middle of its feet. */
    private void enlistRider(WalkerSettings settings, Passenger rider, int by, Motion motion) {
        double middle = settings.middle(body);
        double height = settings.feet(body);
        if (motion.turns() && settings.isFloor(meeting.normalX, meeting.normalY)) {
            double floor = -body.reach(-meeting.normalX, -meeting.normalY);
            height = (floor - middle * settings.across(meeting.normalX, meeting.normalY))
                    / settings.up(meeting.normalX, meeting.normalY);
        }
        Shove shove = add(rider, by, true);
        shove.setAt(motion, settings.x(middle, height), settings.y(middle, height), 1, body);
        // Rounding would add up over a long ride, so the walker is put back on the surface once that shows.
        double shows = body.tolerance(0) / 4;
        shove.dx += Tolerance.snap(body.x - at.x(rider.id), shows);
        shove.dy += Tolerance.snap(body.y - at.y(rider.id), shows);
    }

    private void enlistPushed(WalkerSettings settings, Passenger passenger, int by, Motion motion) {
        boolean scoopsUp = settings.isFloor(meeting.normalX, meeting.normalY);
        Shove shove = add(passenger, by, scoopsUp);
        shove.setAt(motion, settings.centreX(body), settings.centreY(body), 1 - meeting.time, body);
        if (scoopsUp) return;
        double along = shove.dx * shove.normalX + shove.dy * shove.normalY;
        shove.dx = shove.normalX * along;
        shove.dy = shove.normalY * along;
    }

    /** A turning platform may miss the middle of a walker, and yet catch one of its corners. */
    private void enlistIfGrazed(Passenger passenger, Motion motion) {
        if (passenger.isEnlisted || !passenger.wasClear) return;
        WorldWalker<?> walker = walkers.get(passenger.id);
        if (!walkers.overlaps.isInAny(walker, space.bodies().load(walker.id, area), platform)) return;
        Shove shove = add(passenger, platform, false);
        shove.setAt(motion, area.centreX(), area.centreY(), 0, area);
        shover.liftIfOnTop(walker, shove);
    }

    private Shove add(Passenger passenger, int by, boolean carries) {
        passenger.isEnlisted = true;
        passenger.isWaiting = true;
        Shove shove = shoves.add();
        shove.walker = passenger.id;
        shove.by = by;
        shove.carries = carries;
        shove.normalX = meeting.normalX;
        shove.normalY = meeting.normalY;
        shove.lead = passenger.lead;
        return shove;
    }

    private void apply(Shove shove) {
        int id = shove.walker;
        WorldWalker<?> walker = walkers.get(id);
        Passenger passenger = passengers.of(walker);
        pushesBeyond = shove.carries ? Double.POSITIVE_INFINITY : passenger.lead;
        isInsidePlatform =
                shove.by != platform && shover.isInside(walker, space.bodies().load(id, area), platform);
        boolean isFree = shover.shove(walker, shove, this);
        passenger.hasMoved = true;
        passenger.isWaiting = false;
        passenger.isCaught |= !isFree && walkers.overlaps.findSolid(walker, body, shove.by) >= 0;
        // Another floor holds it up. If that one moves too, it does the carrying.
        if (shove.carries && isFree && isLeftBehind(walker.settings, shove)) return;

        double x = body.x;
        double y = body.y;
        enlistAll(id, shift.setShift(x - at.x(id), y - at.y(id)));
        walkers.journal.place(walker, x, y);
        if (!shove.carries) return;
        walkers.journal.of(walker).wasCarried = true;
        walkers.bearers.noteRide(
                walker, shove.by, passenger.carriedX + shove.fullDx, passenger.carriedY + shove.fullDy);
    }

    private boolean isLeftBehind(WalkerSettings settings, Shove shove) {
        double rise = settings.up(body.x - at.x(shove.walker), body.y - at.y(shove.walker));
        double wanted = shove.spread > 0 ? settings.up(shove.dx, shove.dy) : settings.up(shove.fullDx, shove.fullDy);
        return wanted < -2 * body.floatError() && Math.abs(rise) <= body.floatError();
    }
}
