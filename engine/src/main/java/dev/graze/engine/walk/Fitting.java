package dev.graze.engine.walk;

import dev.graze.api.Shape;
import dev.graze.api.internal.Rotation;
import dev.graze.engine.move.Moves;
import dev.graze.engine.store.CoordinateLimit;
import dev.graze.engine.store.Placements;
import dev.graze.narrow.internal.Body;
import org.jspecify.annotations.Nullable;

/** Tries a walker in another shape or rotation. */
final class Fitting<T extends @Nullable Object> {
    private final Placements at;
    private final Moves<T> moves;
    private final Rotation turn = new Rotation();
    private final Body now = new Body();
    private final Body next = new Body();

    Fitting(Placements at, Moves<T> moves) {
        this.at = at;
        this.moves = moves;
    }

    boolean fits(WorldWalker<T> walker, Shape shape, double radians, double x, double y) {
        turn.set(radians);
        next.setShape(shape, turn.cos(), turn.sin(), 0, 0);
        CoordinateLimit.require("x", x, "y", y, next);
        return moves.solver().isFree(walker.id, walker.filter(), shape, turn, x, y);
    }

    /** Gives it a shape and a rotation if they fit with the middle of its feet in place, and returns whether it did. */
    boolean tryPose(WorldWalker<T> walker, Shape shape, double radians) {
        int id = walker.id;
        WalkerSettings settings = walker.settings;
        turn.set(radians);
        at.loadShape(id, 0, 0, now);
        next.setShape(shape, turn.cos(), turn.sin(), 0, 0);
        double across = settings.middle(now) - settings.middle(next);
        double up = settings.feet(now) - settings.feet(next);
        double x = settings.x(across, up) + at.x(id);
        double y = settings.y(across, up) + at.y(id);
        if (!fits(walker, shape, radians, x, y)) return false;
        moves.poses().setPose(id, shape, radians, x, y);
        at.restartSweep(id);
        return true;
    }
}
