package dev.graze.engine.walk;

import dev.graze.engine.move.Exclusion;
import dev.graze.engine.move.Solver;
import dev.graze.engine.search.Bodies;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Groups;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Refs;
import dev.graze.narrow.internal.Body;
import org.jspecify.annotations.Nullable;

/**
 * Ends a step of a platform. The shoves count on every walker to make room for the one behind it. Where one could not,
 * they all go again with each other in the way, and those who are then left inside the platform are crushed.
 */
final class Crush implements Exclusion {
    /** The order of the leads is not always that in which walkers block each other, so each goes more than once. */
    private static final int ROUNDS = 2;

    private final Bodies bodies;
    private final Groups groups;
    private final Placements at;
    private final Solver<?> solver;
    private final Walkers<?> walkers;
    private final Shover shover;
    private final Passengers passengers;
    private final Body body = new Body();
    private final Shove shove = new Shove();
    private int platform;

    Crush(Space<?> space, Solver<?> solver, Walkers<?> walkers, Shover shover, Passengers passengers) {
        this.solver = solver;
        this.walkers = walkers;
        this.shover = shover;
        this.passengers = passengers;
        bodies = space.bodies();
        groups = space.store().groups();
        at = space.store().placements();
    }

    void resolve(int movedPlatform, Motion motion) {
        platform = movedPlatform;
        passengers.sortLeadersFirst();
        if (passengers.size() > 1 && doWalkersOverlap()) goAgain();
        int inside = freeAll(motion);
        // One that has slipped out may have made room for another.
        if (inside > 0 && passengers.size() > 1) inside = freeAll(motion);
        for (int i = 0; i < passengers.size(); i++) {
            Passenger passenger = passengers.get(i);
            if (passenger.id == platform) continue;
            WorldWalker<?> walker = walkers.get(passenger.id);
            int crusher = inside > 0 ? walkers.overlaps.findSolid(walker, platform) : -1;
            boolean wasCaught = passenger.isCaught || walker.footing.crusher != Refs.NONE;
            if (crusher >= 0 && (wasCaught || shover.isPushed(walker, shoveOf(walker, motion)))) {
                walker.footing.crusher = walkers.refs.of(crusher);
            } else if (wasCaught && !walker.crushed()) {
                walker.footing.crusher = findOtherCrusher(walker);
            }
        }
    }

    /** For the search of overlaps between walkers. */
    @Override
    public boolean excludesCollider(int id) {
        return groups.of(id) == platform || walkers.find(groups.of(id)) == null;
    }

    /** Gets those who are inside the platform out of it, and returns how many it cannot. */
    private int freeAll(Motion motion) {
        int left = 0;
        for (int i = 0; i < passengers.size(); i++) {
            Passenger passenger = passengers.get(i);
            WorldWalker<?> walker = walkers.get(passenger.id);
            if (passenger.id == platform || walkers.overlaps.findSolid(walker, platform) < 0) continue;
            if (shover.free(walker, shoveOf(walker, motion))) {
                place(passenger);
            } else {
                left++;
            }
        }
        return left;
    }

    /** Returns what the platform has done where a walker is now. */
    private Shove shoveOf(WorldWalker<?> walker, Motion motion) {
        bodies.load(walker.id, body);
        shove.by = platform;
        shove.setAt(motion, walker.settings.centreX(body), walker.settings.centreY(body), 1, body);
        return shove;
    }

    private boolean doWalkersOverlap() {
        for (int i = 0; i < passengers.size(); i++) {
            Passenger passenger = passengers.get(i);
            if (!passenger.hasMoved || passenger.id == platform) continue;
            if (findOverlap(walkers.get(passenger.id), this) >= 0) return true;
        }
        return false;
    }

    private void goAgain() {
        for (int i = 0; i < passengers.size(); i++) {
            Passenger passenger = passengers.get(i);
            passenger.goalX = at.x(passenger.id);
            passenger.goalY = at.y(passenger.id);
            if (passenger.id != platform && passenger.hasMoved) {
                walkers.journal.place(walkers.get(passenger.id), passenger.x, passenger.y);
            }
        }
        for (int i = 0; i < ROUNDS * passengers.size(); i++) {
            Passenger passenger = passengers.get(i % passengers.size());
            double dx = passenger.goalX - at.x(passenger.id);
            double dy = passenger.goalY - at.y(passenger.id);
            if (dx == 0 && dy == 0) continue;
            shover.follow(walkers.get(passenger.id), platform, dx, dy);
            place(passenger);
        }
    }

    /** One that is caught between two platforms is still crushed when the later of them has backed off. */
    private long findOtherCrusher(WorldWalker<?> walker) {
        int id = findOverlap(walker, null);
        return id < 0 ? Refs.NONE : walkers.refs.of(id);
    }

    private int findOverlap(WorldWalker<?> walker, @Nullable Exclusion exclusion) {
        walker.startPassive(exclusion);
        return solver.findOverlap();
    }

    private void place(Passenger passenger) {
        walkers.journal.place(walkers.get(passenger.id), solver.body().x, solver.body().y);
        passenger.hasMoved = true;
    }
}
