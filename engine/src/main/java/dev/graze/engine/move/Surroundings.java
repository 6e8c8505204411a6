package dev.graze.engine.move;

import dev.graze.api.Response;
import dev.graze.api.Side;
import dev.graze.engine.search.Space;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Box;
import dev.graze.narrow.internal.Part;
import dev.graze.narrow.internal.PartCursor;
import dev.graze.narrow.internal.PathPieces;

/** The convex parts of a mover's {@link Candidates} that are near its path, by id and tile. */
final class Surroundings {
    /** A path that runs further than this many of the mover's sizes along both axes is searched as a line. */
    private static final double LONG_DIAGONAL = 4;

    private final Space<?> space;
    private final Candidates<?> candidates;
    private final Pool<Obstacle> obstacles = new Pool<>(Obstacle::new);
    private final PartCursor cursor = new PartCursor();
    private final PathPieces pieces = new PathPieces();
    private final Body other = new Body();
    private final Box covered = new Box();
    private final Box wanted = new Box();
    private final Box padded = new Box();
    private final Box lastPiece = new Box();
    private final Box expected = new Box();
    private boolean isCovered;
    private boolean isExpected;

    Surroundings(Space<?> space, Candidates<?> candidates) {
        this.space = space;
        this.candidates = candidates;
    }

    static boolean isLongDiagonal(Box body, double dx, double dy) {
        double size = LONG_DIAGONAL * body.halfPerimeter();
        return Math.abs(dx) > size && Math.abs(dy) > size;
    }

    /** Makes the next search that stays within an area take in all of it, for the legs that will follow. */
    void expect(Box area) {
        expected.setAround(area, 0);
        isExpected = true;
    }

    void forget() {
        isCovered = false;
        isExpected = false;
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
        isCovered = false;
        obstacles.truncate(0);
        if (isLongDiagonal(body, dx, dy)) {
            gatherAlong(body, dx, dy);
            return;
        }
        covered.setAround(isExpected && expected.covers(wanted) ? expected : wanted, 0);
        candidates.cover(covered);
        for (int i = 0; i < candidates.size(); i++) {
            space.bodies().load(candidates.id(i), other);
            padded.setAround(covered, 2 * body.tolerance(other.magnitude));
            for (cursor.of(other).open(padded); cursor.next(); ) add(cursor.part(), candidates.response(i));
        }
        isCovered = true;
    }

    private void gatherAlong(Body body, double dx, double dy) {
        candidates.coverLine(body, dx, dy);
        for (int i = 0; i < candidates.size(); i++) {
            space.bodies().load(candidates.id(i), other);
            boolean isFirst = true;
            for (pieces.open(body, dx, dy, other, 2 * body.tolerance(other.magnitude));
                    pieces.next(1);
                    isFirst = false) {
                for (cursor.of(other).open(pieces); cursor.next(); ) {
                    if (isFirst || !cursor.part().meets(lastPiece)) add(cursor.part(), candidates.response(i));
                }
                lastPiece.setAround(pieces.area(), 0);
            }
        }
    }

    private void add(Part part, Response response) {
        Side oneWay = space.store().solidity().oneWay(part);
        Exclusion exclusion = candidates.exclusion();
        if (oneWay != null && exclusion != null && exclusion.excludesOneWay(part)) return;
        Obstacle obstacle = obstacles.add();
        obstacle.part.set(part);
        if (obstacle.response != response) obstacle.response = response;
        if (obstacle.oneWay != oneWay) obstacle.oneWay = oneWay;
    }
}
