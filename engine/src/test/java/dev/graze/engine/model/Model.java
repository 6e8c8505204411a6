package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;

import dev.graze.api.Collider;
import dev.graze.api.YAxis;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** What a world must hold, in plain objects. It checks no arguments. */
final class Model {
    final Compass compass;
    final boolean touchingCounts;

    /** By id, with null for a free one. A removed collider stays while it has a contact. */
    final List<Body> bodies = new ArrayList<>();

    final List<Hearer> hearers = new ArrayList<>();

    /** The last step's contacts by key, in order. A step replaces the map. */
    Map<Integer, Pair> pairs = Map.of();

    /** The contacts of the step before while their ends are delivered, and else empty. */
    Collection<Pair> ending = List.of();

    BiPredicate<Collider<Integer>, Collider<Integer>> filter;

    /** Changes the pair filter's answers without the world being told. */
    int mood;

    /** All that a restore brings back. */
    record Saved(
            List<Body> bodies,
            Map<Integer, Pair> pairs,
            Map<Hearer, Map<Integer, Hearer.Heard>> heard,
            BiPredicate<Collider<Integer>, Collider<Integer>> filter,
            int mood) {}

    Model(YAxis axis, boolean touchingCounts) {
        compass = new Compass(axis == YAxis.UP ? 1 : -1);
        this.touchingCounts = touchingCounts;
    }

    /** Gives a new body the lowest free id. */
    void add(Body body) {
        if (!bodies.contains(null)) bodies.add(null);
        body.id = bodies.indexOf(null);
        bodies.set(body.id, body);
    }

    /** Replaces a body by a copy, and returns that to be changed at once. */
    Body edit(Body body) {
        Body copy = bodies.get(body.id).copy();
        bodies.set(body.id, copy);
        return copy;
    }

    void remove(Body body) {
        Body last = edit(body);
        last.removed = true;
        last.life = new Object();
        releaseIfUnused(last);
    }

    void releaseIfUnused(Body body) {
        if (body == null || !body.removed) return;
        Predicate<Pair> involves = pair -> pair.has(body.id);
        if (ending.stream().noneMatch(involves) && pairs.values().stream().noneMatch(involves)) {
            bodies.set(body.id, null);
        }
    }

    /** Returns the bodies that are not removed and pass a test, by id. */
    List<Body> present(Predicate<Body> test) {
        List<Body> found = new ArrayList<>();
        for (Body body : bodies) {
            if (body != null && !body.removed && test.test(body)) found.add(body);
        }
        return found;
    }

    List<Body> present() {
        return present(body -> true);
    }

    /** Returns a body as it is now, and its children. */
    List<Body> familyOf(Body parent) {
        return present(body -> body.id == parent.id || body.family() == parent.id);
    }

    /** Returns the body of a collider that a world has found, which must be enabled. */
    Body bodyOf(Collider<?> found) {
        Body body = found.id() < bodies.size() ? bodies.get(found.id()) : null;
        require(body != null && body.handle == found && body.isActive(), "what is found is enabled", found, body);
        return body;
    }

    boolean isInterrupted(Pair pair) {
        return bodies.get(pair.a.id).life != pair.a.life || bodies.get(pair.b.id).life != pair.b.life;
    }

    /** The rule of every pair filter. It depends on the order of the two. */
    boolean agrees(int dataOfA, int dataOfB) {
        return (dataOfA + 2 * dataOfB + mood) % 5 != 0;
    }

    boolean passesFilter(Body one, Body other) {
        if (filter == null) return true;
        return one.comesBefore(other) ? agrees(one.data, other.data) : agrees(other.data, one.data);
    }

    /** Tests all pairs, and returns those that may touch now, in order and before the pair filter. */
    List<Pair> detect() {
        List<Body> active = present(Body::isActive);
        double[] bounds = new double[4 * active.size()];
        for (int i = 0; i < active.size(); i++) putBounds(active.get(i), bounds, 4 * i);
        List<Pair> found = new ArrayList<>();
        for (int i = 0; i < bounds.length; i += 4) {
            for (int j = nextNear(bounds, i, i + 4); j < bounds.length; j = nextNear(bounds, i, j + 4)) {
                Body low = active.get(i / 4);
                Body high = active.get(j / 4);
                if (!low.pairsWith(high)) continue;
                Pair pair = low.comesBefore(high) ? pairOf(low, high) : pairOf(high, low);
                if (pair.touches != Verdict.NO) found.add(pair);
            }
        }
        return found;
    }

    /** Two bodies that have not changed are the same pair, so a world must give the same geometry again. */
    private Pair pairOf(Body a, Body b) {
        Pair last = pairs.get(Pair.key(a.id, b.id));
        return last != null && last.a == a && last.b == b ? last : new Pair(a, b, this);
    }

    /** Writes the centre and the half sizes of a box that is well around a body's way. */
    private static void putBounds(Body body, double[] bounds, int at) {
        double pad = 1e-13 * (Math.abs(body.x) + Math.abs(body.y)) + 1e-6;
        bounds[at] = (body.minX() + body.maxX() - body.sweptX()) / 2;
        bounds[at + 1] = (body.minY() + body.maxY() - body.sweptY()) / 2;
        bounds[at + 2] = (body.maxX() - body.minX() + Math.abs(body.sweptX())) / 2 + pad;
        bounds[at + 3] = (body.maxY() - body.minY() + Math.abs(body.sweptY())) / 2 + pad;
    }

    private static int nextNear(double[] bounds, int at, int from) {
        for (int j = from; j < bounds.length; j += 4) {
            if (Math.abs(bounds[j] - bounds[at]) <= bounds[j + 2] + bounds[at + 2]
                    && Math.abs(bounds[j + 1] - bounds[at + 1]) <= bounds[j + 3] + bounds[at + 3]) {
                return j;
            }
        }
        return bounds.length;
    }

    Saved save() {
        Map<Hearer, Map<Integer, Hearer.Heard>> heard = new HashMap<>();
        for (Hearer hearer : hearers) heard.put(hearer, new HashMap<>(hearer.open));
        return new Saved(new ArrayList<>(bodies), pairs, heard, filter, mood);
    }

    void restore(Saved saved) {
        bodies.clear();
        bodies.addAll(saved.bodies);
        pairs = saved.pairs;
        filter = saved.filter;
        mood = saved.mood;
        for (Hearer hearer : hearers) hearer.open = new HashMap<>(saved.heard.getOrDefault(hearer, Map.of()));
    }
}
