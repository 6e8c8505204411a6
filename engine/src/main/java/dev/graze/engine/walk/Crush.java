package dev.graze.engine.walk;

import dev.graze.api.Response;
import dev.graze.engine.move.Exclusion;
import dev.graze.engine.move.Moves;
import dev.graze.engine.move.Responses;
import dev.graze.engine.move.Solver;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Refs;
import dev.graze.engine.store.Store;
import dev.graze.narrow.internal.Body;
import org.jspecify.annotations.Nullable;

/**
 * Ends a move of a platform. The shoves count on every walker to make room for the one behind it. Where one could not,
 * they all go again with each other in the way, and those who are then left inside the platform are crushed.
 */
final class Crush implements Exclusion {
    /** The order of the leads is not always that in which walkers block each other, so each goes more than once. */
    private static final int ROUNDS = 2;

    private final Space<?> space;
    private final Store<?> store;
    private final Placements at;
    private final Moves<?> moves;
    private final Solver<?> solver;
    private final Walkers<?> walkers;
    private final Shover shover;
    private final Passengers passengers;
    private final Body body = new Body();
    private int platform;

    Crush(Space<?> space, Moves<?> moves, Walkers<?> walkers, Shover shover, Passengers passengers) {
        this.space = space;
        this.moves = moves;
        this.walkers = walkers;
        this.shover = shover;
        this.passengers = passengers;
        store = space.store();
        at = store.placements();
        solver = moves.solver();
    }

    void resolve(int movedPlatform, double dx, double dy) {
        platform = movedPlatform;
        passengers.sortLeadersFirst();
        if (passengers.size() > 1 && doWalkersOverlap()) goAgain();
        int inside = freeAll(dx, dy);
        // One that has slipped out may have made room for another.
        if (inside > 0 && passengers.size() > 1) inside = freeAll(dx, dy);
        for (int i = 0; i < passengers.size(); i++) {
            Passenger passenger = passengers.get(i);
            if (passenger.id == platform) continue;
            WorldWalker<?> walker = passengers.walker(passenger);
            boolean isInside = inside > 0 && isInsidePlatform(passenger.id);
            boolean wasCaught = passenger.isCaught || walker.footing.crusher != Refs.NONE;
            if (isInside && (wasCaught || shover.isPushed(walker, platform, dx, dy))) {
                walker.footing.crusher = walkers.refs.of(platform);
            } else if (wasCaught && !walkers.isCrushed(walker)) {
                walker.footing.crusher = findOtherCrusher(walker);
            }
        }
    }

    /** For the search of overlaps between walkers. */
    @Override
    public boolean excludesCollider(int id) {
        return id == platform || walkers.find(id) == null;
    }

    /** Gets those who are inside the platform out of it, and returns how many it cannot. */
    private int freeAll(double dx, double dy) {
        int left = 0;
        for (int i = 0; i < passengers.size(); i++) {
            Passenger passenger = passengers.get(i);
            if (passenger.id == platform || !isInsidePlatform(passenger.id)) continue;
            if (shover.free(passengers.walker(passenger), platform, dx, dy)) {
                place(passenger);
            } else {
                left++;
            }
        }
        return left;
    }

    private boolean doWalkersOverlap() {
        for (int i = 0; i < passengers.size(); i++) {
            Passenger passenger = passengers.get(i);
            if (passenger.hasMoved
                    && passenger.id != platform
                    && findOverlap(passengers.walker(passenger), this) >= 0) {
                return true;
            }
        }
        return false;
    }

    private void goAgain() {
        for (int i = 0; i < passengers.size(); i++) {
            Passenger passenger = passengers.get(i);
            passenger.goalX = at.x(passenger.id);
            passenger.goalY = at.y(passenger.id);
            if (passenger.id != platform) moves.place(passenger.id, passenger.x, passenger.y);
        }
        for (int i = 0; i < ROUNDS * passengers.size(); i++) {
            Passenger passenger = passengers.get(i % passengers.size());
            double dx = passenger.goalX - at.x(passenger.id);
            double dy = passenger.goalY - at.y(passenger.id);
            if (dx == 0 && dy == 0) continue;
            shover.follow(passengers.walker(passenger), platform, dx, dy);
            place(passenger);
        }
    }

    private boolean isInsidePlatform(int id) {
        return store.solidity().oneWay(platform) == null
                && walkers.overlaps(space.bodies().load(id, body), platform)
                && Responses.of(store, id, platform, null) == Response.SLIDE;
    }

    /** One that is caught between two platforms is still crushed when the later of them has backed off. */
    private long findOtherCrusher(WorldWalker<?> walker) {
        int id = findOverlap(walker, null);
        return id < 0 ? Refs.NONE : walkers.refs.of(id);
    }

    private int findOverlap(WorldWalker<?> walker, @Nullable Exclusion exclusion) {
        solver.start(walker.collider().id(), null, exclusion, walker.settings.leastRise());
        return solver.findOverlap();
    }

    private void place(Passenger passenger) {
        at.requireAllowed(passenger.id, "x", solver.body().x, "y", solver.body().y);
        moves.place(passenger.id, solver.body().x, solver.body().y);
        passenger.hasMoved = true;
    }
}
