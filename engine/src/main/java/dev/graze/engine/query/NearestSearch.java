package dev.graze.engine.query;

import dev.graze.api.Collider;
import dev.graze.engine.search.IndexSearch;
import dev.graze.engine.search.Space;
import dev.graze.internal.Pool;
import dev.graze.internal.ResultList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds the k nearest colliders. Once it has k, and again whenever it has a quarter more, it sorts, keeps the best k
 * and narrows the radius.
 */
final class NearestSearch<T extends @Nullable Object> {
    private final Space<T> space;
    private final Selection<T> selection;
    private final Results<T> results;
    private final IndexSearch search;
    private final Pool<Found> found = new Pool<>(Found::new);
    private final IntToDoubleFunction visitor = this::visit;
    private double x;
    private double y;
    private int wanted;
    private long trimAt;
    private double radius;

    NearestSearch(Space<T> space, Selection<T> selection, Results<T> results) {
        this.space = space;
        this.selection = selection;
        this.results = results;
        search = new IndexSearch(space.indexes());
    }

    List<Collider<T>> find(double pointX, double pointY, int k, double maxDistance) {
        x = pointX;
        y = pointY;
        wanted = k;
        trimAt = k;
        radius = maxDistance;
        found.truncate(0);
        ResultList<Collider<T>> result = results.startColliders();
        if (k == 0) return result;
        search.near(x, y, radius, selection.mask, visitor);
        trim();
        for (int i = 0; i < found.size(); i++) result.append(space.store().handle(found.get(i).id));
        return result;
    }

    private double visit(int id) {
        if (!selection.admits(id, selection.findsSensors)) return radius;
        double distance = space.bodies().distance(id, x, y, radius);
        if (distance > radius || distance == Double.POSITIVE_INFINITY || !selection.passesFilter(id)) return radius;
        Found entry = found.add();
        entry.id = id;
        entry.distance = distance;
        if (found.size() == trimAt) trim();
        return radius;
    }

    private void trim() {
        found.sort(0, found.size(), Found::compare);
        // An index may visit a collider more than once.
        int kept = Math.min(1, found.size());
        for (int i = 1; i < found.size(); i++) {
            if (found.get(i).id != found.get(kept - 1).id) found.swap(kept++, i);
        }
        found.truncate(kept);
        trimAt = wanted + 1L + wanted / 4;
        if (kept < wanted) return;
        found.truncate(wanted);
        radius = found.get(wanted - 1).distance;
    }

    private static final class Found {
        int id;
        double distance;

        static int compare(Found a, Found b) {
            return a.distance != b.distance ? Double.compare(a.distance, b.distance) : Integer.compare(a.id, b.id);
        }
    }
}
