package dev.graze.engine.walk;

import dev.graze.api.internal.Require;
import dev.graze.engine.move.Moves;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Store;

/**
 * Moves a platform, all or nothing. A turn is made in steps so small that each point goes nearly straight. In each step
 * the {@link Convoy} moves the platform and the walkers, and the {@link Crush} deals with those who could not make
 * room.
 */
final class Platforms {
    /** With the limit of a quarter turn, this makes at most 51 steps. */
    private static final double LARGEST_STEP = 1 / 32.0;

    private final Store<?> store;
    private final Placements at;
    private final Moves<?> moves;
    private final Walkers<?> walkers;
    private final Motion motion = new Motion();
    private final Convoy convoy;
    private final Crush crush;

    Platforms(Space<?> space, Moves<?> moves, Legs legs, Walkers<?> walkers) {
        this.moves = moves;
        this.walkers = walkers;
        store = space.store();
        at = store.placements();
        Shover shover = new Shover(store, moves.solver(), legs, walkers);
        Passengers passengers = new Passengers(space.bodies(), walkers.journal, motion);
        convoy = new Convoy(space, moves, walkers, shover, passengers);
        crush = new Crush(space, moves.solver(), walkers, shover, passengers);
    }

    void move(int id, double dx, double dy, double radians) {
        moves.requireDisplacement(id, dx, dy);
        if (radians != 0) requireTurnable(id, radians);
        double x = at.x(id);
        double y = at.y(id);
        double rotation = at.rotation(id);
        boolean isDone = false;
        try {
            if (radians == 0) {
                step(id, motion.setShift(dx, dy), x + dx, y + dy, rotation);
            } else {
                turn(id, dx, dy, radians);
            }
            isDone = true;
        } finally {
            if (!isDone) place(id, x, y, rotation);
            walkers.journal.close(isDone);
        }
    }

    private void requireTurnable(int id, double radians) {
        if (Math.abs(Require.finite("radians", radians)) > Math.PI / 2) {
            throw Require.refusal("radians", "at most a quarter turn, π/2", radians);
        }
        if (at.isTiles(id)) throw Require.refusal("a platform that turns", "no tile layer", store.handle(id));
        if (walkers.find(id) != null) throw Require.refusal("a platform that turns", "no walker", store.handle(id));
    }

    private void turn(int id, double dx, double dy, double radians) {
        double x = at.x(id);
        double y = at.y(id);
        double rotation = at.rotation(id);
        int steps = (int) Math.ceil(Math.abs(radians) / LARGEST_STEP);
        for (int i = 1; i <= steps; i++) {
            double share = (double) i / steps;
            motion.setShift(dx / steps, dy / steps).setTurn(at.x(id), at.y(id), radians / steps);
            step(id, motion, x + dx * share, y + dy * share, rotation + radians * share);
        }
    }

    private void step(int id, Motion by, double x, double y, double rotation) {
        convoy.start(id, by);
        place(id, x, y, rotation);
        convoy.shoveAll(by);
        crush.resolve(id, by);
    }

    private void place(int id, double x, double y, double rotation) {
        if (rotation == at.rotation(id)) {
            moves.place(id, x, y);
        } else {
            moves.poses().setPose(id, at.shape(id), rotation, x, y);
        }
    }
}
