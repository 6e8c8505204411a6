package dev.graze.engine.move;

import dev.graze.api.MoveFilter;
import dev.graze.api.Response;
import dev.graze.api.Side;
import dev.graze.engine.search.Nearby;
import dev.graze.engine.search.Space;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Box;
import dev.graze.narrow.internal.Part;
import dev.graze.narrow.internal.PartCursor;
import dev.graze.narrow.internal.PathPieces;
import org.jspecify.annotations.Nullable;

/**
 * The parts near a mover, by id and tile. They are gathered once for an area and serve every stretch of a move that
 * stays within it. Tiles and separate colliders end up in one list, which is why they give the same paths.
 */
final class Surroundings<T extends @Nullable Object> {
    /** A path that runs further than this many of the mover's sizes along both axes is searched as a line. */
    private static final double LONG_DIAGONAL = 4;

    private final Space<T> space;
    private final Nearby nearby;
    private final Pool<Obstacle> obstacles = new Pool<>(Obstacle::new);
    private final PartCursor cursor = new PartCursor();
    private final PathPieces pieces = new PathPieces();
    private final Body other = new Body();
    private final Body covered = new Body();
    private final Box wanted = new Box();
    private final Box padded = new Box();
    private final Box lastPiece = new Box();
    private boolean isCovered;
    private double magnitude;
    private int mover;
    private @Nullable MoveFilter<T> filter;
    private @Nullable Exclusion exclusion;

    Surroundings(Space<T> space) {
        this.space = space;
        nearby = new Nearby(space.indexes());
    }

    void start(int id, @Nullable MoveFilter<T> newFilter, @Nullable Exclusion newExclusion) {
        mover = id;
        magnitude = 0;
        if (filter != newFilter) filter = newFilter;
        if (exclusion != newExclusion) exclusion = newExclusion;
        isCovered = false;
    }

    void dropFilter() {
        filter = null;
    }

    /** Returns the largest coordinate of any collider gathered since the start. */
    double magnitude() {
        return magnitude;
    }

    int size() {
        return obstacles.size();
    }

    Obstacle get(int index) {
        return obstacles.get(index);
    }

    /** Makes the list hold all that a body can meet on a path. */
    void coverPath(Body body, double dx, double dy) {
        wanted.setAlong(body, dx, dy, 0, 1, 0);
        if (isCovered && covered.covers(wanted)) return;
        double size = LONG_DIAGONAL * (body.maxX - body.minX + (body.maxY - body.minY));
        if (Math.abs(dx) > size && Math.abs(dy) > size) {
            gatherAlong(body, dx, dy);
        } else {
            gather(wanted);
        }
    }

    /** Makes the list hold all that meets an area. */
    void gather(Box area) {
        covered.setBox(area.minX, area.minY, area.minX, area.minY, area.maxX, area.maxY);
        isCovered = false;
        obstacles.truncate(0);
        int count = nearby.find(covered, space.store().filters().mask(mover), mover);
        for (int i = 0; i < count; i++) {
            Response response = load(nearby.id(i));
            if (response == Response.IGNORE) continue;
            padded.setAround(covered, 2 * covered.tolerance(other.magnitude));
            for (cursor.of(other).open(padded); cursor.next(); ) add(cursor.part(), response);
        }
        isCovered = true;
    }

    private void gatherAlong(Body body, double dx, double dy) {
        isCovered = false;
        obstacles.truncate(0);
        int count = nearby.findAlong(body, dx, dy, space.store().filters().mask(mover));
        for (int i = 0; i < count; i++) {
            Response response = load(nearby.id(i));
            if (response == Response.IGNORE) continue;
            boolean isFirst = true;
            for (pieces.open(body, dx, dy, other, 2 * body.tolerance(other.magnitude));
                    pieces.next(1);
                    isFirst = false) {
                for (cursor.of(other).open(pieces.area()); cursor.next(); ) {
                    if (isFirst || !cursor.part().meets(lastPiece)) add(cursor.part(), response);
                }
                lastPiece.setAround(pieces.area(), 0);
            }
        }
    }

    private Response load(int id) {
        if (exclusion != null && exclusion.excludesCollider(id)) return Response.IGNORE;
        Response response = Responses.of(space.store(), mover, id, filter);
        if (response != Response.IGNORE) space.bodies().load(id, other);
        return response;
    }

    private void add(Part part, Response response) {
        Side oneWay = space.store().solidity().oneWay(part.owner);
        if (oneWay != null && exclusion != null && exclusion.excludesOneWay(part)) return;
        Obstacle obstacle = obstacles.add();
        obstacle.part.set(part);
        if (part.magnitude > magnitude) magnitude = part.magnitude;
        if (obstacle.response != response) obstacle.response = response;
        if (obstacle.oneWay != oneWay) obstacle.oneWay = oneWay;
    }
}
