package dev.graze.engine.query;

import dev.graze.api.Collider;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Pool;
import dev.graze.engine.store.ResultList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Finds the k nearest colliders. Each time it has found k more, it sorts, keeps the best k and narrows the radius. */
final class NearestSearch<T extends @Nullable Object> {
    private final Space<T> space;
    private final Selection<T> selection;
    private final Results<T> results;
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
        space.indexes().searchNear(x, y, radius, selection.mask, visitor);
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
        if (found.size() < wanted) return;
        found.truncate(wanted);
        radius = found.get(wanted - 1).distance;
        trimAt = wanted + 1L + wanted / 4;
    }

    private static final class Found {
        int id;
        double distance;

        static int compare(Found a, Found b) {
            return a.distance != b.distance ? Double.compare(a.distance, b.distance) : Integer.compare(a.id, b.id);
        }
    }
}
