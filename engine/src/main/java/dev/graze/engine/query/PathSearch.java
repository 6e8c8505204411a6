package dev.graze.engine.query;

import dev.graze.api.Collider;
import dev.graze.api.Hit;
import dev.graze.api.Response;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import dev.graze.engine.search.HitRecord;
import dev.graze.engine.search.IndexSearch;
import dev.graze.engine.search.Space;
import dev.graze.engine.search.TileShortcut;
import dev.graze.engine.search.WorldSolid;
import dev.graze.engine.tile.TileRay;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.CastFinder;
import dev.graze.narrow.internal.Impact;
import dev.graze.narrow.internal.Touch;
import dev.graze.narrow.internal.WayOut;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a ray or a cast hits. Hits less than a tolerance apart are simultaneous, and go by id. To make that
 * independent of the order of the search, even a first hit keeps all that are near the earliest, and sorts them.
 * Separate colliders are one solid: a joint between them is never the first hit, and gives no way out.
 */
final class PathSearch<T extends @Nullable Object> {
    private final Space<T> space;
    private final Selection<T> selection;
    private final Results<T> results;
    private final CastFinder casts;
    private final IndexSearch search;
    private final TileShortcut tiles;
    private final WorldSolid solid;
    private final Impact impact = new Impact();
    private final Touch tile = new Touch();
    private final Body other = new Body();
    private final IntToDoubleFunction visitor = this::visit;
    private final Comparator<HitRecord<T>> byTime = (a, b) -> Double.compare(a.time(), b.time());
    private final Comparator<HitRecord<T>> byId =
            (a, b) -> Integer.compare(a.other().id(), b.other().id());
    private Body mover = other;
    private double dx;
    private double dy;
    private boolean walksCells;
    private boolean firstOnly;
    private double limit;

    PathSearch(Space<T> space, Selection<T> selection, Results<T> results) {
        this.space = space;
        this.selection = selection;
        this.results = results;
        search = new IndexSearch(space.indexes());
        tile.response = Response.STOP;
        tiles = new TileShortcut(space);
        solid = new WorldSolid(space, id -> selection.admits(id, selection.hitsSensors) && selection.passesFilter(id));
        casts = new CastFinder(space.settings().yAxis(), solid);
    }

    @Nullable
    Hit<T> first(Body body, double newDx, double newDy, boolean closed) {
        search(body, newDx, newDy, closed, true);
        return results.firstHit();
    }

    List<Hit<T>> all(Body body, double newDx, double newDy, boolean closed) {
        search(body, newDx, newDy, closed, false);
        return results.allHits();
    }

    private void search(Body body, double newDx, double newDy, boolean closed, boolean wantsFirstOnly) {
        if (mover != body) mover = body;
        dx = newDx;
        dy = newDy;
        walksCells = closed && space.settings().takesShortCuts();
        firstOnly = wantsFirstOnly;
        limit = 1;
        Pool<HitRecord<T>> hits = results.startHits();
        if (walksCells && walksOnlyLayer()) return;
        casts.aim(mover, dx, dy, closed);
        solid.start(selection.mask, 0);
        if (tiles.serves(selection.mask)) {
            for (int i = 0; i < tiles.count(); i++) visit(tiles.id(i));
        } else {
            search.alongPath(mover, dx, dy, selection.mask, false, visitor);
        }
        if (hits.size() > 1) sort(hits);
        if (hits.size() > 0 && hits.get(0).time() <= latestTie(0)) leadOut(hits);
        if (hits.size() > 1) chooseFirst(hits);
    }

    /**
     * A ray whose mask reaches only one tile layer needs no more than a walk through its cells. Returns whether that
     * has settled the result.
     */
    private boolean walksOnlyLayer() {
        if (!tiles.serves(selection.mask) || tiles.count() != 1) return false;
        int id = tiles.id(0);
        if (!selection.admits(id, selection.hitsSensors)) return true;
        TileRay.Result walked = walkCells(id);
        if (walked == TileRay.Result.HIT && selection.passesFilter(id)) {
            results.addHit().set(space.store().handle(id), tile);
        }
        return walked != TileRay.Result.IN_DOUBT;
    }

    /** Loads a collider, and walks a ray through it if it is a solid tile layer. */
    private TileRay.Result walkCells(int id) {
        space.bodies().load(id, other);
        if (!walksCells || !other.isTiles() || space.store().solidity().oneWay(id) != null) {
            return TileRay.Result.IN_DOUBT;
        }
        return TileRay.cast(mover, dx, dy, limit, other, space.tileLayers().grid(id), tile);
    }

    private void sort(Pool<HitRecord<T>> hits) {
        hits.sort(0, hits.size(), byTime);
        for (int from = 0, to = 1; from < hits.size(); from = to++) {
            double latest = latestTie(hits.get(from).time());
            while (to < hits.size() && hits.get(to).time() <= latest) to++;
            hits.sort(from, to, byId);
        }
        results.dropRepeatedHits();
    }

    /** Of the first hits that tie, one that starts inside goes in front, or else one that is on no joint. */
    private void chooseFirst(Pool<HitRecord<T>> hits) {
        double latest = latestTie(hits.get(0).time());
        int ties = 1;
        while (ties < hits.size() && hits.get(ties).time() <= latest) ties++;
        if (ties == 1) return;
        int first = 0;
        while (first < ties && !hits.get(first).startedInside()) first++;
        if (first == ties) {
            first = 0;
            while (first < ties && isOnJoint(hits.get(first))) first++;
        }
        for (int at = first < ties ? first : 0; at > 0; at--) hits.swap(at, at - 1);
    }

    private boolean isOnJoint(HitRecord<T> hit) {
        return isSolid(hit)
                && casts.cast(space.bodies().load(hit.other().id(), other), null, 1, impact)
                && !casts.isOpen(impact, solid);
    }

    /** Gives the hits that start inside the way out of the whole solid. A line or a point is inside on a joint too. */
    private void leadOut(Pool<HitRecord<T>> hits) {
        WayOut way = null;
        for (int i = 0; i < hits.size() && hits.get(i).time() <= latestTie(0); i++) {
            HitRecord<T> hit = hits.get(i);
            boolean mayBeOnJoint = hit.time() == 0 && !mover.hasArea() && isSolid(hit);
            if (!hit.startedInside() && !mayBeOnJoint) continue;
            if (way == null && hit.startedInside() && hasOwnWayOut(hit)) continue;
            if (way == null) way = casts.findWayOut(solid);
            if (way == null) return;
            hit.startInside(way);
        }
    }

    /**
     * Returns whether a hit that started inside has no joint to care about: its collider is of one part, and is round
     * or has a way out that leads into nothing else.
     */
    private boolean hasOwnWayOut(HitRecord<T> hit) {
        space.bodies().load(hit.other().id(), other);
        return !other.hasManyParts()
                && casts.cast(other, null, 1, impact)
                && (!impact.part.isPolygon() || casts.leadsClear(impact, solid));
    }

    /** Returns whether a hit is on something that blocks on all sides. */
    private static boolean isSolid(Hit<?> hit) {
        TileLayer.Kind kind =
                hit.other() instanceof TileLayer<?> layer ? layer.kind(hit.tileColumn(), hit.tileRow()) : null;
        return hit.other().oneWay() == null && (kind == null || kind.oneWay() == null);
    }

    private double visit(int id) {
        if (!selection.admits(id, selection.hitsSensors)) return limit;
        // Read now, so that its cache miss overlaps with those of the position.
        Collider<T> collider = space.store().handle(id);
        Side oneWay = space.store().solidity().oneWay(id);
        TileRay.Result walked = walkCells(id);
        if (walked == TileRay.Result.HIT && selection.passesFilter(id)) {
            results.addHit().set(collider, tile);
            if (firstOnly) limit = Math.min(limit, latestTie(tile.time));
        } else if (walked == TileRay.Result.IN_DOUBT
                && casts.cast(other, oneWay, limit, impact)
                && selection.passesFilter(id)) {
            casts.locatePoint(impact);
            results.addHit().set(collider, impact);
            if (firstOnly) limit = Math.min(limit, latestTie(impact.time));
        }
        return limit;
    }

    private double latestTie(double time) {
        return time + casts.tie(mover.tolerance(mover.magnitude + (Math.abs(dx) + Math.abs(dy)) * time));
    }
}
