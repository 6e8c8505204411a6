package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.requireRefused;

import dev.graze.api.Collider;
import dev.graze.api.MoveFilter;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.util.List;

/** Makes calls that a world must refuse. The model hears nothing of them, so any trace that they leave is found. */
final class Refusals {
    private static final Class<IllegalArgumentException> ARGUMENT = IllegalArgumentException.class;
    private static final Class<IllegalStateException> STATE = IllegalStateException.class;
    private static final Shape BOX = Shape.box(4, 4);

    private final Game game;
    private final World<Integer> otherWorld = Graze.world();
    private final Collider<Integer> stranger = otherWorld.add(0, BOX, 0, 0);

    /** The collider that was removed last, or null. */
    private Body removed;

    Refusals(Game game) {
        this.game = game;
    }

    void remember(Body justRemoved) {
        removed = justRemoved;
    }

    Body lastRemoved() {
        return removed;
    }

    void tryOne(Body target) {
        Body body = game.model.bodies.get(target.family());
        game.tally.add(Tally.Kind.REFUSAL);
        double bad = game.dice.pick(Double.NaN, Double.POSITIVE_INFINITY, 3e12, -3e12);
        int choice = game.dice.below(7);
        switch (game.dice.below(game.isInListener() ? 6 : 5)) {
            case 0 -> tryBadNumber(body, bad, choice);
            case 1 -> tryBadPositions(bad, choice);
            case 2 -> tryWrongKind(body);
            case 3 -> tryRemoved(choice);
            case 4 -> tryInFilter(body);
            default -> requireRefused(STATE, "a step in a listener", game.world::step);
        }
        game.audit.check(body);
    }

    private void tryBadNumber(Body body, double bad, int choice) {
        World<Integer> world = game.world;
        Runnable call = switch (choice) {
            case 0 -> () -> world.add(0, BOX, body.x, bad);
            case 1 -> () -> world.addTiles(0, 2, 2, 1, 1, bad, body.y);
            case 2 -> () -> body.handle.setPosition(body.x + 1, bad);
            case 3 -> () -> body.handle.teleport(bad, body.y + 1);
            case 4 -> () -> world.move(body.handle, 1, bad);
            case 5 -> () -> world.movePlatform(body.handle, 1, bad);
            default -> () -> world.move(stranger, 1, 1);
        };
        requireRefused(ARGUMENT, "bad argument " + choice, call);
    }

    /** All but the last entry are good, and would move their colliders. */
    private void tryBadPositions(double bad, int choice) {
        List<Body> bodies = game.model.present(body -> body.attachment == null);
        int[] ids = bodies.stream().mapToInt(body -> body.id).toArray();
        double[] xs = bodies.stream().mapToDouble(body -> body.x + 3).toArray();
        if (choice < 3) {
            int free = game.model.bodies.indexOf(null);
            ids[ids.length - 1] = free >= 0 ? free : game.model.bodies.size();
        } else {
            xs[ids.length - 1] = bad;
        }
        float[] floats = new float[xs.length];
        for (int i = 0; i < xs.length; i++) floats[i] = (float) xs[i];
        if (choice % 2 == 0) {
            requireRefused(ARGUMENT, "bad positions", () -> game.world.setPositions(ids, xs, xs, ids.length));
        } else {
            requireRefused(ARGUMENT, "bad floats", () -> game.world.setPositions(ids, floats, floats, ids.length));
        }
        game.audit.checkPosition(bodies.get(0).id);
    }

    private void tryWrongKind(Body body) {
        if (!game.isInListener()) {
            requireRefused(ARGUMENT, "a foreign snapshot", () -> game.world.restore(otherWorld.snapshot()));
        }
        Shape beyond = Shape.box(3e12, 3e12);
        if (body.handle instanceof TileLayer<Integer> layer) {
            requireRefused(UnsupportedOperationException.class, "a layer's shape", () -> layer.setShape(BOX));
            requireRefused(ARGUMENT, "a cell outside", () -> layer.setTile(layer.columns(), 0, BOX));
            requireRefused(ARGUMENT, "a tile beyond the limit", () -> layer.setTile(0, 0, beyond));
        } else {
            requireRefused(ARGUMENT, "a shape beyond the limit", () -> body.handle.setShape(beyond));
        }
        if (body.isStatic) requireRefused(STATE, "a swept static", () -> body.handle.setSwept(true));
        if (body.isStatic) requireRefused(ARGUMENT, "a static walker", () -> game.world.newWalker(body.handle));
        if (!body.canMove()) requireRefused(ARGUMENT, "a move of no area", () -> game.world.move(body.handle, 1, 1));
        if (body.gait != null || body.cells != null) {
            requireRefused(ARGUMENT, "a turn of the wrong kind", () -> game.world.movePlatform(body.handle, 1, 1, 0.1));
        }
        requireRefused(ARGUMENT, "too large a turn", () -> game.world.movePlatform(body.handle, 1, 1, -1.6));
        if (body.gait != null) {
            requireRefused(ARGUMENT, "an up of zero", () -> body.gait.walker().setUpDirection(0, 0));
            requireRefused(ARGUMENT, "a bad walk", () -> body.gait.walker().walk(1, Double.NaN));
        }
    }

    /** Its id often serves another collider by now. */
    private void tryRemoved(int choice) {
        if (removed == null) return;
        Collider<Integer> handle = removed.handle;
        Runnable call = switch (choice) {
            case 0 -> () -> handle.setPosition(removed.x + 1, removed.y);
            case 1 -> () -> handle.setEnabled(false);
            case 2 -> () -> handle.setMask(0);
            case 3 -> () -> game.world.move(handle, 1, 1);
            case 4 -> () -> game.world.movePlatform(handle, 1, 1);
            default ->
                removed.gait == null
                        ? () -> handle.setData(0)
                        : () -> removed.gait.walker().walk(1, 1);
        };
        requireRefused(STATE, "change " + choice + " of a removed collider", call);
        handle.remove();
    }

    /** A filter's change is refused. A move whose filter then throws has moved nothing. */
    private void tryInFilter(Body body) {
        if (!body.canMove()) return;
        MoveFilter<Integer> filter = (mover, other) -> {
            requireRefused(STATE, "a removal in a filter", other::remove);
            throw new Game.Failure();
        };
        Way way = Way.at(body).by(3, 3);
        boolean meetsAny = new Mover(game.model, body, null)
                .others.stream().anyMatch(other -> way.meets(other, false) == Verdict.YES);
        if (meetsAny) requireRefused(Game.Failure.class, "a move", () -> game.world.move(body.handle, 3, 3, filter));
    }
}
