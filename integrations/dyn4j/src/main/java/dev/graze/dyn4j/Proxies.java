package dev.graze.dyn4j;

import dev.graze.grid.GridIndex;
import dev.graze.grid.UniformGrid;
import dev.graze.spi.Bounds;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Vector2;

/**
 * The proxies of one broadphase, and the searches among them. If many have changed, one pass over all is the fastest
 * way to their pairs. Otherwise each is looked up in an index, which is brought up to date only when it is searched.
 */
final class Proxies<T> {
    /** The pass over all is faster once more than one proxy in this many has changed. */
    private static final int FULL_PASS_ONE_IN = 12;

    /** Edges are clamped to this, since the grids need them and their sums to be finite. */
    private static final double MAX_EDGE = 1e100;

    private final List<Proxy<T>> all = new ArrayList<>();
    private final UniformGrid grid = new UniformGrid();
    private final Bounds bounds = new Bounds();
    private final GridIndex index = new GridIndex();

    /** The ids for which the index is out of date. */
    private final BitSet stale = new BitSet();

    /** No edge that the index has had is further from the origin. */
    private double extent;

    int size() {
        return all.size();
    }

    Proxy<T> get(int id) {
        return all.get(id);
    }

    void add(Proxy<T> proxy) {
        proxy.id = all.size();
        all.add(proxy);
        moved(proxy);
    }

    void remove(Proxy<T> proxy) {
        Proxy<T> last = all.remove(all.size() - 1);
        stale.set(all.size());
        if (last != proxy) {
            last.id = proxy.id;
            all.set(last.id, last);
            moved(last);
        }
        proxy.id = Proxy.REMOVED;
    }

    void moved(Proxy<T> proxy) {
        stale.set(proxy.id);
    }

    /** Visits, once, each pair whose fat bounds meet. */
    void findPairs(BiConsumer<Proxy<T>, Proxy<T>> visitor) {
        bounds.clear();
        for (Proxy<T> proxy : all) {
            AABB box = proxy.fat;
            if (isValid(box)) {
                bounds.add(
                        proxy.id,
                        clamp(box.getMinX()),
                        clamp(box.getMinY()),
                        clamp(box.getMaxX()),
                        clamp(box.getMaxY()));
            }
        }
        grid.findPairs(bounds, (one, other) -> {
            visitor.accept(all.get(Math.min(one, other)), all.get(Math.max(one, other)));
            return true;
        });
    }

    /** Like {@link #findPairs}, for the pairs with an updated proxy. Takes the list of those. */
    void findUpdatedPairs(List<Proxy<T>> updated, BiConsumer<Proxy<T>, Proxy<T>> visitor) {
        if (updated.size() > all.size() / FULL_PASS_ONE_IN) {
            findPairs((one, other) -> {
                if (one.isUpdated || other.isUpdated) visitor.accept(one, other);
            });
            return;
        }
        for (Proxy<T> proxy : updated) {
            if (proxy.id == Proxy.REMOVED) continue;
            for (Proxy<T> other : inBox(proxy.fat)) {
                if (!other.isUpdated || proxy.id < other.id) visitor.accept(proxy, other);
            }
        }
    }

    List<Proxy<T>> inBox(AABB box) {
        List<Proxy<T>> found = new ArrayList<>();
        if (!isValid(box)) return found;
        updatedIndex()
                .searchBox(
                        clamp(box.getMinX()),
                        clamp(box.getMinY()),
                        clamp(box.getMaxX()),
                        clamp(box.getMaxY()),
                        id -> found.add(all.get(id)));
        return found;
    }

    /** To dyn4j a length of 0 or less is no limit. */
    List<Proxy<T>> alongRay(Ray ray, double length) {
        Vector2 start = ray.getStart();
        Vector2 direction = ray.getDirectionVector();
        GridIndex boxes = updatedIndex();
        double beyondAll = (2 * extent + Math.abs(start.x) + Math.abs(start.y)) / direction.getMagnitude();
        double reach = length > 0 ? Math.min(length, beyondAll) : beyondAll;
        List<Proxy<T>> found = new ArrayList<>();
        boxes.searchSweep(start.x, start.y, start.x, start.y, direction.x * reach, direction.y * reach, id -> {
            found.add(all.get(id));
            return 1;
        });
        return found;
    }

    /** Many threads may query a dyn4j world at once, and the first of them updates the index for all. */
    private synchronized GridIndex updatedIndex() {
        for (int id = stale.nextSetBit(0); id >= 0; id = stale.nextSetBit(id + 1)) {
            if (id >= all.size() || !isValid(all.get(id).fat)) {
                index.remove(id);
                continue;
            }
            AABB box = all.get(id).fat;
            index.set(id, clamp(box.getMinX()), clamp(box.getMinY()), clamp(box.getMaxX()), clamp(box.getMaxY()));
            extent = Math.max(
                    extent,
                    clamp(Math.max(Math.max(-box.getMinX(), box.getMaxX()), Math.max(-box.getMinY(), box.getMaxY()))));
        }
        stale.clear();
        return index;
    }

    /** A body that a simulation has blown up may have NaN for bounds. It then meets nothing. */
    private static boolean isValid(AABB box) {
        return box.getMinX() <= box.getMaxX() && box.getMinY() <= box.getMaxY();
    }

    private static double clamp(double edge) {
        return edge < -MAX_EDGE ? -MAX_EDGE : edge > MAX_EDGE ? MAX_EDGE : edge;
    }
}
