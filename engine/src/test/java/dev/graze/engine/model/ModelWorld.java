package dev.graze.engine.model;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.Shape;
import dev.graze.api.Subscription;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;

/** The rules of a world, written the slow and obvious way: each step tests all pairs. It checks no arguments. */
final class ModelWorld {
    final World<Integer> handle = Facade.of(World.class, this);

    private final YAxis axis;
    private final boolean touchingCounts;
    private final List<ModelSubscription> subscriptions = new ArrayList<>();

    /** The ids that are not free. A removed collider stays here while it has a contact. */
    private final Map<Integer, ModelCollider> taken = new TreeMap<>();

    private Map<ModelPair.Key, ModelPair> pairs = Map.of();

    /** The last step's pairs while this step's ends are delivered, and else empty. */
    private List<ModelPair.Key> ending = List.of();

    private BiPredicate<Collider<Integer>, Collider<Integer>> filter;
    private int idLimit;

    ModelWorld(YAxis axis, boolean touchingCounts) {
        this.axis = axis;
        this.touchingCounts = touchingCounts;
    }

    public void step() {
        List<ModelSubscription> audience = List.copyOf(subscriptions);
        List<RuntimeException> thrown = new ArrayList<>();
        Map<ModelPair.Key, ModelPair> found = detect();
        ending = pairs.keySet().stream().sorted(ModelPair.Key.BY_IDS).toList();
        pairs = found;
        for (ModelPair.Key key : ending) {
            audience.forEach(each -> deliver(() -> each.endIfOver(key, pairs.get(key)), thrown));
        }
        ending = List.of();
        List.copyOf(taken.values()).forEach(this::releaseIfUnused);
        for (ModelPair pair : pairs.values()) {
            audience.forEach(each -> deliver(() -> each.beginOrStay(pair), thrown));
        }
        if (!thrown.isEmpty()) throw thrown.get(0);
    }

    private static void deliver(Runnable event, List<RuntimeException> thrown) {
        try {
            event.run();
        } catch (RuntimeException e) {
            thrown.add(e);
        }
    }

    private Map<ModelPair.Key, ModelPair> detect() {
        Map<ModelPair.Key, ModelPair> found = new LinkedHashMap<>();
        List<ModelCollider> all = present();
        for (int low = 0; low < all.size(); low++) {
            for (int high = low + 1; high < all.size(); high++) {
                ModelPair pair = ModelPair.detect(all.get(low), all.get(high), axis, touchingCounts);
                if (pair != null && passesFilter(pair.forward())) found.put(pair.key(), pair);
            }
        }
        return found;
    }

    private boolean passesFilter(ModelContact contact) {
        return filter == null || filter.test(contact.a(), contact.b());
    }

    private List<ModelCollider> present() {
        return taken.values().stream().filter(each -> !each.isRemoved()).toList();
    }

    void releaseIfUnused(ModelCollider collider) {
        if (collider.isRemoved()
                && ending.stream().noneMatch(key -> key.has(collider))
                && pairs.keySet().stream().noneMatch(key -> key.has(collider))) {
            taken.remove(collider.id());
        }
    }

    List<Contact<Integer>> contactsOf(ModelCollider collider) {
        return pairs.values().stream()
                .filter(pair -> pair.key().has(collider))
                .<Contact<Integer>>map(pair -> pair.forward().a() == collider.handle ? pair.forward() : pair.backward())
                .toList();
    }

    public List<Contact<Integer>> contacts() {
        return pairs.values().stream().<Contact<Integer>>map(ModelPair::forward).toList();
    }

    public Collider<Integer> add(Integer data, Shape shape, double x, double y) {
        return add(data, shape, x, y, false).handle;
    }

    public Collider<Integer> addStatic(Integer data, Shape shape, double x, double y) {
        return add(data, shape, x, y, true).handle;
    }

    private ModelCollider add(Integer data, Shape shape, double x, double y, boolean isStatic) {
        int id = 0;
        while (taken.containsKey(id)) id++;
        idLimit = Math.max(idLimit, id + 1);
        ModelCollider collider = new ModelCollider(this, id, isStatic);
        collider.setData(data);
        collider.setShape(shape);
        collider.setPosition(x, y);
        taken.put(id, collider);
        return collider;
    }

    public void setPositions(int[] ids, double[] xs, double[] ys, int count) {
        for (int i = 0; i < count; i++) collider(ids[i]).setPosition(xs[i], ys[i]);
    }

    public void setPositions(int[] ids, float[] xs, float[] ys, int count) {
        for (int i = 0; i < count; i++) {
            Collider<Integer> each = collider(ids[i]);
            each.setPosition(
                    (float) each.x() == xs[i] ? each.x() : xs[i], (float) each.y() == ys[i] ? each.y() : ys[i]);
        }
    }

    public int size() {
        return present().size();
    }

    public int idLimit() {
        return idLimit;
    }

    public Collider<Integer> collider(int id) {
        ModelCollider collider = taken.get(id);
        return collider == null || collider.isRemoved() ? null : collider.handle;
    }

    public List<Collider<Integer>> colliders() {
        return present().stream().map(each -> each.handle).toList();
    }

    public void clear() {
        present().forEach(ModelCollider::remove);
    }

    public Subscription addListener(ContactListener<Integer> listener) {
        return subscribe(new ModelSubscription(listener, ModelPair::forward));
    }

    public Subscription addListener(long layersA, long layersB, ContactListener<Integer> listener) {
        return subscribe(new ModelSubscription(listener, pair -> pair.between(layersA, layersB)));
    }

    private Subscription subscribe(ModelSubscription subscription) {
        subscriptions.add(subscription);
        return subscription;
    }

    public void setPairFilter(BiPredicate<Collider<Integer>, Collider<Integer>> newFilter) {
        filter = newFilter;
    }

    public BiPredicate<Collider<Integer>, Collider<Integer>> pairFilter() {
        return filter;
    }

    public YAxis yAxis() {
        return axis;
    }

    public boolean touchingCounts() {
        return touchingCounts;
    }
}
