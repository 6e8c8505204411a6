package dev.graze.engine.move;

import dev.graze.api.MoveFilter;
import dev.graze.api.Response;
import dev.graze.api.internal.Tolerance;
import dev.graze.engine.search.Nearby;
import dev.graze.engine.search.Space;
import dev.graze.engine.search.TileShortcut;
import dev.graze.engine.search.WorldSolid;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Store;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Box;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The colliders near a mover that it does not ignore, by id, with its response to each. They are found once for an area
 * and serve every stretch of a move that stays within it.
 */
final class Candidates<T extends @Nullable Object> {
    private final Store<T> store;
    private final Placements at;
    private final Nearby nearby;
    private final TileShortcut tiles;
    private final WorldSolid solid;
    private final Body covered = new Body();
    private int[] ids = new int[8];
    private Response[] responses = new Response[8];
    private double[] magnitudes = new double[8];
    private int count;
    private boolean isCovered;
    private boolean isSolidStarted;
    private int mover;
    private double magnitude;
    private @Nullable MoveFilter<T> filter;
    private @Nullable Exclusion exclusion;

    Candidates(Space<T> space) {
        store = space.store();
        at = store.placements();
        nearby = new Nearby(space.indexes());
        tiles = new TileShortcut(space);
        solid = new WorldSolid(space, id -> Responses.blocks(responseTo(id)));
    }

    void start(int id, @Nullable MoveFilter<T> newFilter, @Nullable Exclusion newExclusion) {
        mover = id;
        magnitude = 0;
        if (filter != newFilter) filter = newFilter;
        exclude(newExclusion);
    }

    void exclude(@Nullable Exclusion newExclusion) {
        if (exclusion != newExclusion) exclusion = newExclusion;
        isCovered = false;
        isSolidStarted = false;
    }

    @Nullable
    Exclusion exclusion() {
        return exclusion;
    }

    void dropFilter() {
        filter = null;
    }

    int size() {
        return count;
    }

    int id(int index) {
        return ids[index];
    }

    Response response(int index) {
        return responses[index];
    }

    /** Returns the largest coordinate of a collider's bounds, which sets the tolerance. */
    double magnitude(int index) {
        return magnitudes[index];
    }

    /** Returns the largest coordinate of any collider that has been listed since the start. */
    double magnitude() {
        return magnitude;
    }

    Response responseTo(int id) {
        if (exclusion != null && exclusion.excludesCollider(id)) return Response.IGNORE;
        return Responses.of(store, mover, id, filter);
    }

    /** Returns all that blocks the mover, near or far. */
    WorldSolid solid(Body body) {
        if (!isSolidStarted) solid.start(store.filters().mask(mover), body.thickness());
        isSolidStarted = true;
        return solid;
    }

    /** Makes the list hold all whose bounds meet an area. */
    void cover(Box area) {
        if (isCovered && covered.covers(area)) return;
        isCovered = false;
        count = 0;
        long mask = store.filters().mask(mover);
        if (tiles.serves(mask)) {
            covered.setBounds(area.minX, area.minY, area.maxX, area.maxY);
            for (int i = 0; i < tiles.count(); i++) {
                if (isNear(tiles.id(i), area)) add(tiles.id(i));
            }
        } else {
            covered.setBox(area.minX, area.minY, area.minX, area.minY, area.maxX, area.maxY);
            for (int i = 0, found = nearby.find(covered, mask, mover); i < found; i++) add(nearby.id(i));
        }
        isCovered = true;
    }

    /** Makes the list hold all whose bounds are on a body's path. */
    void coverLine(Body body, double dx, double dy) {
        isCovered = false;
        count = 0;
        int found = nearby.findAlong(body, dx, dy, store.filters().mask(mover));
        for (int i = 0; i < found; i++) add(nearby.id(i));
    }

    private boolean isNear(int id, Box area) {
        double margin = Tolerance.WIDEST_MARGIN;
        return at.minX(id) - margin <= area.maxX
                && area.minX <= at.maxX(id) + margin
                && at.minY(id) - margin <= area.maxY
                && area.minY <= at.maxY(id) + margin;
    }

    private void add(int id) {
        Response response = responseTo(id);
        if (response == Response.IGNORE) return;
        if (count == ids.length) {
            responses = Arrays.copyOf(responses, 2 * count);
            magnitudes = Arrays.copyOf(magnitudes, 2 * count);
            ids = Arrays.copyOf(ids, 2 * count);
        }
        if (responses[count] != response) responses[count] = response;
        magnitudes[count] = Tolerance.magnitude(at.minX(id), at.minY(id), at.maxX(id), at.maxY(id));
        if (magnitudes[count] > magnitude) magnitude = magnitudes[count];
        ids[count++] = id;
    }
}
