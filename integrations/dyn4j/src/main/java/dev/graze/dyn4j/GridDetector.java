package dev.graze.dyn4j;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.dyn4j.collision.BasicCollisionPair;
import org.dyn4j.collision.CollisionPair;
import org.dyn4j.collision.broadphase.AbstractBroadphaseDetector;
import org.dyn4j.collision.broadphase.BroadphaseDetector;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Vector2;

/**
 * A broadphase as dyn4j expects it. The world keeps the pairs that it has been told of, asks only for those of items
 * whose fat bounds were replaced, and drops a pair once those bounds are apart.
 */
final class GridDetector<T> extends AbstractBroadphaseDetector<T> {
    private final Map<T, Proxy<T>> byItem = new HashMap<>();
    private final Proxies<T> proxies = new Proxies<>();

    /** The proxies whose fat bounds have changed. Some may have been removed since. */
    private final List<Proxy<T>> updated = new ArrayList<>();

    private final AABB fresh = new AABB(0, 0, 0, 0);

    /** Makes an empty one with the settings of another. */
    GridDetector(BroadphaseDetector<T> like) {
        super(like.getBroadphaseFilter(), like.getAABBProducer(), like.getAABBExpansionMethod());
        updateTrackingEnabled = like.isUpdateTrackingEnabled();
    }

    @Override
    public void add(T item) {
        update(item);
    }

    @Override
    public void update(T item) {
        Proxy<T> proxy = byItem.get(item);
        if (proxy != null) {
            refit(proxy);
            return;
        }
        proxy = new Proxy<>(item);
        aabbProducer.compute(item, proxy.fat);
        aabbExpansionMethod.expand(item, proxy.fat);
        byItem.put(item, proxy);
        proxies.add(proxy);
        markUpdated(proxy);
    }

    @Override
    public void update() {
        for (int i = 0; i < proxies.size(); i++) refit(proxies.get(i));
    }

    @Override
    public boolean remove(T item) {
        Proxy<T> proxy = byItem.remove(item);
        if (proxy == null) return false;
        proxies.remove(proxy);
        // A world with continuous detection switched off never clears that broadphase's updates.
        if (updated.size() > 2 * proxies.size()) updated.removeIf(each -> each.id == Proxy.REMOVED);
        return true;
    }

    @Override
    public void clear() {
        clearUpdates();
        byItem.clear();
        while (proxies.size() > 0) proxies.remove(proxies.get(proxies.size() - 1));
    }

    @Override
    public boolean contains(T item) {
        return byItem.containsKey(item);
    }

    @Override
    public int size() {
        return proxies.size();
    }

    /** Returns a copy: for a body's bounds, dyn4j merges those of its other fixtures into the first one's. */
    @Override
    public AABB getAABB(T item) {
        return boundsOf(item).copy();
    }

    @Override
    public boolean detect(T one, T other) {
        return boundsOf(one).overlaps(boundsOf(other));
    }

    @Override
    public boolean isUpdated(T item) {
        Proxy<T> proxy = byItem.get(item);
        return proxy != null && (proxy.isUpdated || !updateTrackingEnabled);
    }

    @Override
    public void setUpdated(T item) {
        Proxy<T> proxy = byItem.get(item);
        if (proxy != null) markUpdated(proxy);
    }

    @Override
    public void clearUpdates() {
        for (Proxy<T> proxy : updated) proxy.isUpdated = false;
        updated.clear();
    }

    @Override
    public boolean isUpdateTrackingSupported() {
        return true;
    }

    @Override
    public void setUpdateTrackingEnabled(boolean isEnabled) {
        if (!isEnabled) clearUpdates();
        super.setUpdateTrackingEnabled(isEnabled);
    }

    @Override
    public Iterator<CollisionPair<T>> detectIterator(boolean forceFullDetection) {
        List<CollisionPair<T>> pairs = new ArrayList<>();
        BiConsumer<Proxy<T>, Proxy<T>> collector = (one, other) -> {
            if (broadphaseFilter.isAllowed(one.item, other.item)) {
                pairs.add(new BasicCollisionPair<>(one.item, other.item));
            }
        };
        if (forceFullDetection || !updateTrackingEnabled) {
            proxies.findPairs(collector);
        } else {
            proxies.findUpdatedPairs(updated, collector);
        }
        return Collections.unmodifiableList(pairs).iterator();
    }

    @Override
    public Iterator<T> detectIterator(AABB box) {
        return itemsOf(proxies.inBox(box));
    }

    @Override
    public Iterator<T> raycastIterator(Ray ray, double length) {
        return itemsOf(proxies.alongRay(ray, length));
    }

    @Override
    public void shift(Vector2 shift) {
        for (int i = 0; i < proxies.size(); i++) {
            proxies.get(i).fat.translate(shift);
            proxies.moved(proxies.get(i));
        }
    }

    /** The grids choose their cells again by themselves. */
    @Override
    public void optimize() {}

    /** Replaces the fat bounds if the item has left them, or has become much smaller than they are. */
    private void refit(Proxy<T> proxy) {
        aabbProducer.compute(proxy.item, fresh);
        boolean isInside = proxy.fat.contains(fresh);
        aabbExpansionMethod.expand(proxy.item, fresh);
        if (isInside && proxy.fat.getPerimeter() <= AABB_REDUCTION_RATIO * fresh.getPerimeter()) return;
        proxy.fat.set(fresh);
        proxies.moved(proxy);
        markUpdated(proxy);
    }

    private void markUpdated(Proxy<T> proxy) {
        if (!updateTrackingEnabled || proxy.isUpdated) return;
        proxy.isUpdated = true;
        updated.add(proxy);
    }

    private AABB boundsOf(T item) {
        Proxy<T> proxy = byItem.get(item);
        if (proxy != null) return proxy.fat;
        AABB box = aabbProducer.compute(item);
        if (!box.isDegenerate()) aabbExpansionMethod.expand(item, box);
        return box;
    }

    /** A game may remove bodies while it goes through a query's results. Those still to come are then left out. */
    private Iterator<T> itemsOf(List<Proxy<T>> found) {
        return found.stream()
                .filter(proxy -> proxy.id != Proxy.REMOVED)
                .map(proxy -> proxy.item)
                .iterator();
    }
}
