package dev.graze.engine.query;

import dev.graze.api.Collider;
import dev.graze.api.Hit;
import dev.graze.api.Response;
import dev.graze.engine.search.HitRecord;
import dev.graze.engine.search.IndexSearch;
import dev.graze.engine.search.Space;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.CastFinder;
import dev.graze.narrow.internal.Impact;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a ray or a cast hits. Hits less than a tolerance apart are simultaneous, and go by id. To make that
 * independent of the order of the search, even a first hit keeps all that are near the earliest, and sorts them.
 */
final class PathSearch<T extends @Nullable Object> {
    private final Space<T> space;
    private final Selection<T> selection;
    private final Results<T> results;
    private final CastFinder casts;
    private final IndexSearch search;
    private final Impact impact = new Impact();
    private final Body other = new Body();
    private final IntToDoubleFunction visitor = this::visit;
    private final Comparator<HitRecord<T>> byTime = (a, b) -> Double.compare(a.time(), b.time());
    private final Comparator<HitRecord<T>> byId =
            (a, b) -> Integer.compare(a.other().id(), b.other().id());
    private Body mover = other;
    private double dx;
    private double dy;
    private boolean firstOnly;
    private double limit;

    PathSearch(Space<T> space, Selection<T> selection, Results<T> results) {
        this.space = space;
        this.selection = selection;
        this.results = results;
        search = new IndexSearch(space.indexes());
        casts = new CastFinder(space.settings().yAxis());
    }

    @Nullable
    Hit<T> first(Body body, double newDx, double newDy, boolean closed) {
        search(body, newDx, newDy, closed, true);
        return results.firstHit();
    }

    List<Hit<T>> all(Body body, double newDx, double newDy) {
        search(body, newDx, newDy, true, false);
        return results.allHits();
    }

    private void search(Body body, double newDx, double newDy, boolean closed, boolean wantsFirstOnly) {
        if (mover != body) mover = body;
        dx = newDx;
        dy = newDy;
        firstOnly = wantsFirstOnly;
        limit = 1;
        Pool<HitRecord<T>> hits = results.startHits();
        casts.aim(mover, dx, dy, closed);
        search.alongPath(mover, dx, dy, selection.mask, false, visitor);
        hits.sort(0, hits.size(), byTime);
        int from = 0;
        while (from < hits.size() - 1) {
            double latest = latestTie(hits.get(from).time());
            int to = from + 1;
            while (to < hits.size() && hits.get(to).time() <= latest) to++;
            hits.sort(from, to, byId);
            from = to;
        }
        if (!firstOnly) results.dropRepeatedHits();
    }

    private double visit(int id) {
        if (!selection.admits(id, selection.hitsSensors)) return limit;
        // Read now, so that its cache miss overlaps with those of the position.
        Collider<T> collider = space.store().handle(id);
        if (casts.cast(space.bodies().load(id, other), space.store().solidity().oneWay(id), limit, impact)
                && selection.passesFilter(id)) {
            results.addHit().set(collider, impact, Response.STOP);
            if (firstOnly) limit = Math.min(limit, latestTie(impact.time));
        }
        return limit;
    }

    private double latestTie(double time) {
        return time + casts.tie(mover.tolerance(mover.magnitude + (Math.abs(dx) + Math.abs(dy)) * time));
    }
}
