package dev.graze.engine;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.Query;
import dev.graze.api.Response;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.Snapshot;
import dev.graze.api.Subscription;
import dev.graze.api.TileLayer;
import dev.graze.api.Walker;
import dev.graze.api.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/**
 * A small game in which everything is replaced again and again. It drifts along x and its shapes all differ, so that
 * what the world remembers by place or by shape would pile up too. It saves each step into a ring of snapshots, and
 * now and then goes back to one.
 */
final class Churn {
    private static final int ACTORS = 12;
    private static final int LISTENERS = 3;
    private static final int SNAPSHOTS = 8;
    private static final int COLUMNS = 16;
    private static final double CELL = 8;
    private static final double WIDTH = COLUMNS * CELL;
    private static final double FLOOR = 40;
    private static final double DRIFT = 0.25;
    private static final int STEPS_PER_LEVEL = 100;

    final World<Object> world = Graze.world();
    final Query<Object> query = world.newQuery();
    final Snapshot[] snapshots = new Snapshot[SNAPSHOTS];

    /** Is given the data of each new collider. */
    Consumer<Object> onAdd = data -> {};

    long ends;
    long hits;
    long found;
    long rides;
    long rollbacks;

    private final SplittableRandom random = new SplittableRandom(1);
    private final List<Collider<Object>> actors = new ArrayList<>();
    private final Deque<Subscription> subscriptions = new ArrayDeque<>();
    private final Cast[] casts = new Cast[SNAPSHOTS];
    private TileLayer<Object> ground;
    private Collider<Object> lift;
    private Walker<Object> walker;
    private double left;
    private int steps;

    /** The game's own side of a snapshot. */
    private record Cast(
            List<Collider<Object>> actors, TileLayer<Object> ground, Collider<Object> lift, Walker<Object> walker) {}

    Churn() {
        for (int i = 0; i < ACTORS; i++) actors.add(newActor());
        for (int i = 0; i < LISTENERS; i++) subscribe();
        buildLevel();
    }

    void play(int count) {
        for (int i = 0; i < count; i++) {
            left = DRIFT * ++steps;
            replaceSomething();
            change(actors.get(random.nextInt(ACTORS)));
            ride();
            search();
            world.step();
            save(steps % SNAPSHOTS);
            if (steps % 37 == 0) rollBack(random.nextInt(SNAPSHOTS));
        }
    }

    private void save(int slot) {
        snapshots[slot] = snapshots[slot] == null ? world.snapshot() : world.snapshot(snapshots[slot]);
        casts[slot] = new Cast(List.copyOf(actors), ground, lift, walker);
    }

    private void rollBack(int slot) {
        world.restore(snapshots[slot]);
        Cast cast = casts[slot];
        Collections.copy(actors, cast.actors);
        ground = cast.ground;
        lift = cast.lift;
        walker = cast.walker;
        rollbacks++;
    }

    private void replaceSomething() {
        if (steps % STEPS_PER_LEVEL == 0) {
            ground.remove();
            lift.remove();
            // One walker outlives several levels.
            if (steps % (5 * STEPS_PER_LEVEL) == 0) walker.collider().remove();
            buildLevel();
        } else if (steps % 29 == 0) {
            subscriptions.removeFirst().close();
            subscribe();
        } else if (steps % 7 == 0) {
            ground.setTile(random.nextInt(COLUMNS), 0, Shape.box(CELL, random.nextDouble(1, CELL)));
        } else if (steps % 2 == 0) {
            actors.set(steps / 2 % ACTORS, newActor()).remove();
        }
    }

    private void buildLevel() {
        ground = world.addTiles(data("ground"), COLUMNS, 1, CELL, CELL, left, FLOOR);
        Shape block = Shape.box(CELL, CELL);
        for (int column = 0; column < COLUMNS; column++) ground.setTile(column, 0, block);
        lift = world.add(data("lift"), Shape.box(30, 2), left + 40, FLOOR - 12);
        if (random.nextBoolean()) lift.setOneWay(Side.TOP);
        if (walker == null || walker.collider().isRemoved()) {
            walker = world.newWalker(world.add(data("walker"), Shape.box(4, 6), 0, 0));
        }
        walker.collider().setPosition(left + 50, FLOOR - 19);
    }

    private Collider<Object> newActor() {
        double x = left + random.nextDouble(WIDTH);
        double y = random.nextDouble(FLOOR);
        Collider<Object> actor = random.nextInt(4) == 0
                ? world.addStatic(data("static"), shape(), x, y)
                : world.add(data("mover"), shape(), x, y);
        actor.setLayers(1 + random.nextInt(3));
        actor.setSensor(random.nextInt(4) == 0);
        actor.setSwept(!actor.isStatic() && random.nextInt(8) == 0);
        return actor;
    }

    private Shape shape() {
        double size = random.nextDouble(2, 12);
        return switch (random.nextInt(8)) {
            case 0 -> Shape.circle(size / 2);
            case 1 -> Shape.capsule(0, 0, size, 2, 2);
            case 2 -> Shape.compound(Shape.box(size, 2), Shape.box(2, size));
            default -> Shape.box(size, size);
        };
    }

    private void change(Collider<Object> actor) {
        if (actor.isRemoved()) return;
        double dx = random.nextDouble(-10, 10);
        double dy = random.nextDouble(-10, 10);
        switch (random.nextInt(10)) {
            case 0 -> actor.setEnabled(!actor.isEnabled());
            case 1 -> actor.setShape(shape());
            case 2 -> actor.setRotation(dx);
            case 3 -> world.pushOut(actor);
            case 4 -> hits += world.testMove(actor, dx, dy).hits().size();
            case 5 -> hits += world.move(actor, dx, dy).hits().size();
            case 6 -> world.move(actor, dx, dy, (mover, other) -> actor.isSensor() ? Response.CROSS : Response.BOUNCE);
            default -> actor.setPosition(actor.x() + dx, actor.y() + dy);
        }
    }

    private void ride() {
        if (steps % 4 == 0) world.movePlatform(lift, 1, random.nextDouble(-1, 1));
        if (steps % STEPS_PER_LEVEL == 60) walker.dropThrough();
        if (steps % 2 == 0) walker.walk(random.nextDouble(-1, 1), 2);
        if (walker.floorDx() != 0) rides++;
    }

    private void search() {
        double x = left + random.nextDouble(WIDTH);
        switch (steps % 16) {
            case 0 -> found += query.box(x, 0, 20, FLOOR).size();
            case 3 -> found += query.tiles(x, FLOOR, 20, 1).size();
            case 6 -> found += query.rayAll(left, 0, x, FLOOR).size();
            case 9 -> found += query.nearest(x, 0, 3, WIDTH).size();
            case 12 -> found += query.ray(x, 0, x, 2 * FLOOR) == null ? 0 : 1;
            case 14 -> found += world.colliders().size() + world.contacts().size();
            default -> {}
        }
    }

    private void subscribe() {
        ContactListener<Object> listener = new ContactListener<>() {
            @Override
            public void begin(Contact<Object> contact) {
                if (contact.b().isSensor()) contact.b().remove();
            }

            @Override
            public void end(Contact<Object> contact) {
                ends++;
            }
        };
        subscriptions.add(random.nextBoolean() ? world.addListener(listener) : world.addListener(1, 2, listener));
    }

    private Object data(String kind) {
        Object data = new StringBuilder(kind);
        onAdd.accept(data);
        return data;
    }
}
