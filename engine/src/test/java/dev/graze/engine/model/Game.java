package dev.graze.engine.model;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.Region;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.Subscription;
import dev.graze.api.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/**
 * Plays actions on any world, and logs all that a game could see. Its listeners play actions too, and throw. A
 * collider's data is a serial number, which tells apart the holders of one id.
 */
final class Game {
    private static final int MAX_LISTENERS = 5;
    private static final double[] SIZES = {4, 2, 3, 4, 1, 5, 0, 2.5, 6, 4, 3, 2, 0.25, 4, 8, 70};

    /**
     * How a game behaves.
     *
     * @param span the width and height of the field
     * @param origin the field's minimum x and y
     * @param calm a listener acts on one event in so many; 0 for never
     */
    record Style(int span, double origin, int calm, long seed) {}

    private record Seen(
            String what,
            int idA,
            int idB,
            int dataA,
            int dataB,
            Side side,
            Region region,
            double x,
            double y,
            double depth,
            double pointX,
            double pointY,
            int column,
            int row) {}

    private static final class GameFailure extends RuntimeException {
        private static final long serialVersionUID = 1;

        GameFailure(String message) {
            super(message);
        }
    }

    private final World<Integer> world;
    private final Style style;
    private final Random random;
    private final List<Collider<Integer>> colliders = new ArrayList<>();
    private final List<Subscription> subscriptions = new ArrayList<>();
    private final Set<String> filtered = new TreeSet<>();
    private final List<Object> log = new ArrayList<>();
    private int serial;
    private int steps;

    Game(World<Integer> world, Style style) {
        this.world = world;
        this.style = style;
        this.random = new Random(style.seed);
    }

    /** Plays an action, and returns what was seen meanwhile. */
    List<Object> play(Action action) {
        log.clear();
        perform(action, null);
        log.add("size " + world.size());
        return List.copyOf(log);
    }

    private void perform(Action action, Collider<Integer> preferred) {
        int u = action.u();
        int v = action.v();
        switch (action.kind()) {
            case STEP -> step();
            case ADD -> added(world.add(serial++, shape(action.target()), place(u), place(v)));
            case ADD_STATIC -> added(world.addStatic(serial++, shape(action.target()), place(u), place(v)));
            case PLACE_MANY -> shift(action);
            case LISTEN -> listen(false, 0, 0);
            case LISTEN_LAYERED -> listen(true, bits(u), bits(v));
            case CLOSE -> close(action.target());
            case SET_FILTER -> world.setPairFilter(u % 4 == 0 ? null : (a, b) -> filter(a, b, 1 + v % 25));
            case CLEAR -> {
                world.clear();
                colliders.clear();
            }
            default -> {
                if (preferred != null && !preferred.isRemoved()) {
                    change(preferred, action);
                } else if (!colliders.isEmpty()) {
                    change(colliders.get(action.target() % colliders.size()), action);
                }
            }
        }
    }

    private void change(Collider<Integer> collider, Action action) {
        int u = action.u();
        int v = action.v();
        log.add(action + " on id " + collider.id());
        switch (action.kind()) {
            case NUDGE -> collider.setPosition(collider.x() + (u % 5 - 2) / 2.0, collider.y() + (v % 5 - 2) / 2.0);
            case PLACE -> collider.setPosition(place(u), place(v));
            case RESIZE -> collider.setShape(shape(u));
            case SET_LAYERS -> collider.setLayers(bits(u));
            case SET_MASK -> collider.setMask(v % 2 == 0 ? -1 : bits(u));
            case SET_SENSOR -> collider.setSensor(u % 2 == 0);
            case SET_ENABLED -> collider.setEnabled(u % 2 == 0);
            case RESPAWN -> {
                collider.setEnabled(false);
                collider.setEnabled(true);
            }
            case REMOVE -> {
                collider.remove();
                colliders.remove(collider);
            }
            default -> throw new AssertionError(action);
        }
    }

    private void step() {
        steps++;
        filtered.clear();
        try {
            world.step();
        } catch (GameFailure e) {
            log.add(e.getMessage());
        }
        log.addAll(filtered);
        world.contacts().forEach(contact -> see("in world.contacts()", contact));
        for (Collider<Integer> each : world.colliders()) {
            log.add(List.of(each.id(), each.data(), each.minX(), each.minY(), each.maxX(), each.maxY()));
            // Not always: a world may build these lists only when asked.
            if (steps % 3 == 0) each.contacts().forEach(contact -> see("in collider.contacts()", contact));
        }
    }

    /** Its answer depends on the order of the two, and changes every {@code period} steps. Some steps it fails. */
    private boolean filter(Collider<Integer> a, Collider<Integer> b, int period) {
        if (steps % 23 == period) throw new GameFailure("thrown by the filter");
        filtered.add("filter asked about ids " + a.id() + ", " + b.id());
        return (a.data() + 2 * b.data() + steps / period) % 5 != 0;
    }

    /** Sets all positions in one call, most of them to what they are, as a game does that copies its own state. */
    private void shift(Action action) {
        int count = colliders.size();
        int[] ids = new int[count];
        double[] xs = new double[count];
        double[] ys = new double[count];
        for (int i = 0; i < count; i++) {
            Collider<Integer> each = colliders.get(i);
            boolean moves = (i + action.target()) % (1 + action.u() % 40) == 0;
            ids[i] = each.id();
            xs[i] = each.x() + (moves ? action.v() % 3 - 1 : 0);
            ys[i] = each.y() + (moves ? i % 3 - 1 : 0);
        }
        world.setPositions(ids, xs, ys, count);
    }

    private void added(Collider<Integer> collider) {
        colliders.add(collider);
        log.add("added " + collider.data() + " as id " + collider.id());
    }

    private void listen(boolean layered, long layersA, long layersB) {
        if (subscriptions.size() == MAX_LISTENERS) return;
        ContactListener<Integer> listener = listener(" to listener " + serial++);
        subscriptions.add(layered ? world.addListener(layersA, layersB, listener) : world.addListener(listener));
    }

    private void close(int target) {
        if (!subscriptions.isEmpty()) {
            subscriptions.remove(target % subscriptions.size()).close();
        }
    }

    private ContactListener<Integer> listener(String name) {
        return new ContactListener<>() {
            @Override
            public void begin(Contact<Integer> contact) {
                hear("begin" + name, contact);
            }

            @Override
            public void stay(Contact<Integer> contact) {
                hear("stay" + name, contact);
            }

            @Override
            public void end(Contact<Integer> contact) {
                hear("end" + name, contact);
            }
        };
    }

    private void hear(String what, Contact<Integer> contact) {
        boolean acts = style.calm > 0 && random.nextInt(style.calm) == 0;
        if (acts) {
            Collider<Integer> own = random.nextBoolean() ? contact.a() : contact.b();
            perform(Action.change(random), random.nextBoolean() ? own : null);
        }
        // Read after acting: the geometry must be that of the detection all the same.
        see(what, contact);
        if (acts && random.nextInt(8) == 0) throw new GameFailure("thrown at entry " + log.size());
    }

    private void see(String what, Contact<Integer> c) {
        log.add(new Seen(
                what,
                c.a().id(),
                c.b().id(),
                c.a().data(),
                c.b().data(),
                c.side(),
                c.region(),
                c.normalX(),
                c.normalY(),
                c.depth(),
                c.pointX(),
                c.pointY(),
                c.tileColumn(),
                c.tileRow()));
    }

    private double place(int number) {
        return style.origin + number % style.span;
    }

    private static Shape shape(int number) {
        return Shape.box(SIZES[number % SIZES.length], SIZES[number / SIZES.length % SIZES.length]);
    }

    /** Any set of three layers, the sign bit among them. */
    private static long bits(int number) {
        return (number & 3) | ((number & 4) == 0 ? 0 : Long.MIN_VALUE);
    }
}
