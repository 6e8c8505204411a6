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
 * The proxies of one broadphase, and the searches among them. Where many have changed, one pass over all finds their
 * pairs soonest. Else each is looked up in an index, which catches up with the changes only when it is searched.
 */
final class Proxies<T> {
    /** The pass over all pays once more than one in so many has changed. */
    private static final int FEW_ONE_IN = 12;

    /** The grids take only finite edges, and add them up. */
    private static final double FURTHEST = 1e100;

    private final List<Proxy<T>> all = new ArrayList<>();
    private final UniformGrid grid = new UniformGrid();
    private final Bounds bounds = new Bounds();
    private final GridIndex index = new GridIndex();

    /** The places at which the index is out of date. */
    private final BitSet stale = new BitSet();

    /** No edge that the index has had is further from the origin. */
    private double extent;

    int size() {
        return all.size();
    }

    Proxy<T> get(int place) {
        return all.get(place);
    }

    void add(Proxy<T> proxy) {
        proxy.index = all.size();
        all.add(proxy);
        moved(proxy);
    }

    void remove(Proxy<T> proxy) {
        Proxy<T> last = all.remove(all.size() - 1);
        stale.set(all.size());
        if (last != proxy) {
            last.index = proxy.index;
            all.set(last.index, last);
            moved(last);
        }
        proxy.index = Proxy.REMOVED;
    }

    void moved(Proxy<T> proxy) {
        stale.set(proxy.index);
    }

    /** Visits, once, each pair whose fat bounds meet. */
    void findPairs(BiConsumer<Proxy<T>, Proxy<T>> visitor) {
        bounds.clear();
        for (Proxy<T> proxy : all) {
            AABB box = proxy.fat;
            if (proxy.hasBounds()) {
                bounds.add(
                        proxy.index,
                        held(box.getMinX()),
                        held(box.getMinY()),
                        held(box.getMaxX()),
                        held(box.getMaxY()));
            }
        }
        grid.findPairs(bounds, (one, other) -> {
            visitor.accept(all.get(Math.min(one, other)), all.get(Math.max(one, other)));
            return true;
        });
    }

    /** Like {@link #findPairs}, for the pairs with an updated proxy. Takes the list of those. */
    void findUpdatedPairs(List<Proxy<T>> updated, BiConsumer<Proxy<T>, Proxy<T>> visitor) {
        if (updated.size() > all.size() / FEW_ONE_IN) {
            findPairs((one, other) -> {
                if (one.isUpdated || other.isUpdated) visitor.accept(one, other);
            });
            return;
        }
        for (Proxy<T> proxy : updated) {
            if (proxy.index == Proxy.REMOVED) continue;
            for (Proxy<T> other : inBox(proxy.fat)) {
                if (!other.isUpdated || proxy.index < other.index) visitor.accept(proxy, other);
            }
        }
    }

    List<Proxy<T>> inBox(AABB box) {
        List<Proxy<T>> found = new ArrayList<>();
        if (!(box.getMinX() <= box.getMaxX() && box.getMinY() <= box.getMaxY())) return found;
        caughtUp()
                .searchBox(
                        held(box.getMinX()),
                        held(box.getMinY()),
                        held(box.getMaxX()),
                        held(box.getMaxY()),
                        id -> found.add(all.get(id)));
        return found;
    }

    /** To dyn4j a length of 0 or less is no limit. */
    List<Proxy<T>> alongRay(Ray ray, double length) {
        Vector2 start = ray.getStart();
        Vector2 direction = ray.getDirectionVector();
        GridIndex boxes = caughtUp();
        double beyondAll = (2 * extent + Math.abs(start.x) + Math.abs(start.y)) / direction.getMagnitude();
        double reach = length > 0 ? Math.min(length, beyondAll) : beyondAll;
        List<Proxy<T>> found = new ArrayList<>();
        boxes.searchSweep(start.x, start.y, start.x, start.y, direction.x * reach, direction.y * reach, id -> {
            found.add(all.get(id));
            return 1;
        });
        return found;
    }

    /** Many threads may query a dyn4j world at once, and the first of them does this for all. */
    private synchronized GridIndex caughtUp() {
        for (int place = stale.nextSetBit(0); place >= 0; place = stale.nextSetBit(place + 1)) {
            if (place >= all.size() || !all.get(place).hasBounds()) {
                index.remove(place);
                continue;
            }
            AABB box = all.get(place).fat;
            index.set(place, held(box.getMinX()), held(box.getMinY()), held(box.getMaxX()), held(box.getMaxY()));
            extent = Math.max(
                    extent,
                    held(Math.max(Math.max(-box.getMinX(), box.getMaxX()), Math.max(-box.getMinY(), box.getMaxY()))));
        }
        stale.clear();
        return index;
    }

    private static double held(double edge) {
        return edge < -FURTHEST ? -FURTHEST : edge > FURTHEST ? FURTHEST : edge;
    }
}
