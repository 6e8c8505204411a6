package dev.graze.engine.move;

import dev.graze.api.Shape;
import dev.graze.api.internal.Rotation;
import dev.graze.engine.store.Placements;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Box;
import dev.graze.narrow.internal.Impact;
import dev.graze.narrow.internal.Part;
import dev.graze.narrow.internal.Point;
import dev.graze.narrow.internal.PointFinder;

/** The mover's shape at the position that a move has reached so far. The world is told only at the end. */
final class Traveller {
    final Body body = new Body();

    /** Whether it is a box along the axes, or a circle around its position. */
    boolean isBox;

    boolean isCircle;

    private final Pool<Part> parts = new Pool<>(Part::new);
    private final Box local = new Box();
    private final PointFinder points = new PointFinder();
    private final Point point = new Point();

    /** Most moves never look at the parts. */
    private boolean arePartsPlaced;

    /** Starts as a collider, where it is. */
    void start(int id, Placements at) {
        at.loadShape(id, at.x(id), at.y(id), body);
        isBox = at.isPlainBox(id);
        isCircle = at.isCircle(id);
        arePartsPlaced = false;
    }

    /** Starts as a collider with another shape, rotation and position. */
    void start(int id, Shape shape, Rotation turn, double x, double y) {
        body.id = id;
        body.setShape(shape, turn.cos(), turn.sin(), x, y);
        isBox = false;
        isCircle = false;
        arePartsPlaced = false;
    }

    /** Puts it at a position, whatever is there. */
    void moveTo(double x, double y) {
        body.moveTo(x, y);
        arePartsPlaced = false;
    }

    /** Moves it by a displacement that leaves one of its parts touching another, exactly if it can. */
    void moveOut(int ownPart, Part other, double dx, double dy) {
        Box own = localBounds(ownPart);
        double tolerance = body.tolerance(other.magnitude);
        moveTo(
                dx == 0 ? body.x : Impact.flush(body.x + dx, other.minX - own.maxX, other.maxX - own.minX, tolerance),
                dy == 0 ? body.y : Impact.flush(body.y + dy, other.minY - own.maxY, other.maxY - own.minY, tolerance));
    }

    /** Works out the point of an encounter whose position is filled in. */
    void locatePoint(Encounter met) {
        Part other = met.part;
        if (other == null || (other.isBox() && (isBox || isCircle))) {
            Box own = body.localBounds();
            double core = isBox ? 1 : 0;
            met.pointX = PointFinder.onBox(met.x + core * own.minX, met.x + core * own.maxX, met.minX, met.maxX);
            met.pointY = PointFinder.onBox(met.y + core * own.minY, met.y + core * own.maxY, met.minY, met.maxY);
            return;
        }
        double dx = met.x - body.x;
        double dy = met.y - body.y;
        if (met.startedInside || met.mayOverlap) {
            points.findShared(part(met.moverPart), dx, dy, other, met.tolerance, point);
        } else {
            points.findTouch(part(met.moverPart), dx, dy, other, met.normalX, met.normalY, met.tolerance, point);
        }
        met.pointX = point.x;
        met.pointY = point.y;
    }

    /** Returns a part's bounds relative to the position. They are valid until the next call. */
    Box localBounds(int index) {
        if (isBox || isCircle) return body.localBounds();
        body.localBounds(part(index), local);
        return local;
    }

    int partCount() {
        return body.partCount();
    }

    Part part(int index) {
        if (!arePartsPlaced) {
            parts.truncate(0);
            for (int i = 0; i < partCount(); i++) parts.add().place(body, i);
            arePartsPlaced = true;
        }
        return parts.get(index);
    }
}
