package dev.graze.engine.move;

import dev.graze.api.Shape;
import dev.graze.api.YAxis;
import dev.graze.engine.store.Placements;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Impact;
import dev.graze.narrow.internal.Part;
import dev.graze.narrow.internal.PartCursor;

/** The mover's shape at the position that a move has reached so far. The world is told only at the end. */
public final class Traveller {
    private static final double MAX_SLOP_SHARE = 0.01;

    private final Body body = new Body();
    private final PartCursor cursor = new PartCursor().of(body);
    private final Pool<Part> parts = new Pool<>(Part::new);
    private final Impact landing = new Impact();
    private int partCount;

    /** Makes a traveller of no size. */
    public Traveller() {}

    /**
     * Returns how far inside a surface a game that stores floats may have left a body: two float ulps, if that is
     * little.
     */
    public static double slop(Body body) {
        double floats = 2 * Math.ulp((float) body.magnitude);
        double most = mostSlop(body);
        return floats < most ? floats : most;
    }

    /** Returns how far a body may be put back without that being seen. */
    static double mostSlop(Body body) {
        double width = body.maxX - body.minX;
        double height = body.maxY - body.minY;
        return MAX_SLOP_SHARE * (width < height ? width : height);
    }

    /** Starts as a collider, where it is. */
    void start(int id, Placements at) {
        at.loadShape(id, at.x(id), at.y(id), body);
        partCount = at.shape(id).partCount();
        placeParts();
    }

    /** Starts as a collider with another shape and position. */
    void start(int id, Shape shape, double x, double y) {
        body.id = id;
        body.setShape(shape, x, y);
        partCount = shape.partCount();
        placeParts();
    }

    /** Puts it at a position, whatever is there. */
    public void moveTo(double x, double y) {
        body.moveTo(x, y);
        placeParts();
    }

    private void placeParts() {
        parts.truncate(0);
        for (int i = 0; i < partCount; i++) parts.add().place(body, i);
    }

    /**
     * Moves it by a distance along a unit direction that leaves one of its parts touching another, exactly if it can.
     */
    void moveOut(int ownPart, Part other, double directionX, double directionY, double distance) {
        landing.part.set(other);
        landing.time = 1;
        landing.locate(body, part(ownPart), directionX * distance, directionY * distance, YAxis.DOWN);
        moveTo(landing.x, landing.y);
    }

    /** Returns its position and bounds. */
    public Body body() {
        return body;
    }

    int partCount() {
        return parts.size();
    }

    Part part(int index) {
        return parts.get(index);
    }

    PartCursor ownParts() {
        return cursor;
    }
}
