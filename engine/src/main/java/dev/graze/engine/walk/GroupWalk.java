package dev.graze.engine.walk;

import dev.graze.api.Move;
import dev.graze.api.MoveFilter;
import dev.graze.api.internal.Require;
import dev.graze.engine.move.Exclusion;
import dev.graze.engine.move.Moves;
import dev.graze.engine.search.Space;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Touch;
import org.jspecify.annotations.Nullable;

/** A walk that may move other walkers too, by pushing or by carrying them. It moves all of them or none. */
final class GroupWalk<T extends @Nullable Object> implements Riders.CarrierMove {
    private final Walk<T> walk;
    private final Walkers<T> walkers;
    private final Riders riders;
    private final Pushes<T> pushes;
    private final Pool<Touch> pushed = new Pool<>(Touch::new);
    private double dx;
    private double dy;
    private @Nullable MoveFilter<T> filter;
    private @Nullable Move<T> move;

    GroupWalk(Space<T> space, Moves<T> moves, Legs legs, Walk<T> walk, Walkers<T> walkers) {
        this.walk = walk;
        this.walkers = walkers;
        riders = new Riders(space, moves, walkers);
        pushes = new Pushes<>(space, moves, legs, walkers);
    }

    Move<T> run(WorldWalker<T> walker, double newDx, double newDy, @Nullable MoveFilter<T> newFilter) {
        dx = newDx;
        dy = newDy;
        filter = newFilter;
        pushed.truncate(0);
        boolean isDone = false;
        try {
            riders.gather(walker);
            if (walkers.hasPushables()) pushes.makeRoom(walker, dx, dy, filter, riders, pushed);
            riders.carry(walker, this);
            isDone = true;
            return Require.present("move", move);
        } finally {
            // Either may refer to a collider's data, which must not outlive the collider.
            filter = null;
            move = null;
            walkers.journal.close(isDone);
        }
    }

    @Override
    public void run(WorldWalker<?> carrier, @Nullable Exclusion exclusion) {
        WorldWalker<T> walker = walkers.get(carrier.id);
        walk.start(walker, filter, exclusion);
        move = walk.solve(walker, dx, dy, pushed);
    }
}
