package dev.graze.narrow.internal;

import dev.graze.api.ConvexPart;
import dev.graze.api.Shape;
import dev.graze.api.internal.Require;

/**
 * A convex shape as the tests of {@link PairTests} read it: a point, and what lies around that. The point is a
 * polygon's position, and the centre of any other. Mutable.
 */
public final class Primitive {
    /** The kinds, in the order in which a test takes its two. */
    static final int BOX = 0;

    static final int CAPSULE = 1;
    static final int CIRCLE = 2;
    static final int POLYGON = 3;
    /** A polygon of so many vertices that the general path, which is linear in them, is quicker. */
    static final int OTHER = 4;

    static final int MOST_VERTICES = 12;

    /** The outline of every box, before it is scaled. */
    private static final ConvexPart SQUARE = Shape.box(2, 2).translated(-1, -1).part(0);

    int kind;
    double x;
    double y;

    /** Half of a box's size along its own axes, or the way from a capsule's centre to one end. 1 for a polygon. */
    double halfX;

    double halfY;

    /** The rotation of a box or a polygon. */
    double cos;

    double sin;

    /** Of a circle or a capsule. */
    double radius;

    /** How far another shape is outside each edge, which a test leaves here. */
    final double[] separations = new double[MOST_VERTICES];

    private ConvexPart polygon = SQUARE;
    private double magnitude;

    /** Makes a box of no size. */
    public Primitive() {}

    /** Makes this the box, or the circle, that fills some bounds. */
    public void set(double minX, double minY, double maxX, double maxY, boolean isCircle) {
        kind = isCircle ? CIRCLE : BOX;
        x = Sides.centre(minX, maxX);
        y = Sides.centre(minY, maxY);
        halfX = (maxX - minX) / 2;
        halfY = (maxY - minY) / 2;
        radius = halfX;
        magnitude = Math.abs(x) + Math.abs(y) + halfX + halfY;
        cos = 1;
        sin = 0;
    }

    /** Makes this a turned part at a position. */
    public void set(ConvexPart part, double newCos, double newSin, double positionX, double positionY) {
        double localX = Sides.centre(part.minX(), part.maxX());
        double localY = Sides.centre(part.minY(), part.maxY());
        cos = newCos;
        sin = newSin;
        // It adds the width and the height, in a form that TeaVM does not regroup.
        magnitude = Math.abs(positionX)
                + Math.abs(positionY)
                + Math.abs(localX)
                + Math.abs(localY)
                - (part.minX() - part.maxX())
                - (part.minY() - part.maxY());
        if (part.vertexCount() > 2 && !part.isBox()) {
            kind = part.vertexCount() <= MOST_VERTICES ? POLYGON : OTHER;
            polygon = part;
            x = positionX;
            y = positionY;
            halfX = 1;
            halfY = 1;
            return;
        }
        x = toWorldX(localX, localY) + positionX;
        y = toWorldY(localX, localY) + positionY;
        radius = part.radius();
        if (part.isBox()) {
            kind = BOX;
            halfX = (part.maxX() - part.minX()) / 2;
            halfY = (part.maxY() - part.minY()) / 2;
        } else if (part.vertexCount() == 2) {
            kind = CAPSULE;
            double alongX = (part.x(1) - part.x(0)) / 2;
            double alongY = (part.y(1) - part.y(0)) / 2;
            halfX = toWorldX(alongX, alongY);
            halfY = toWorldY(alongX, alongY);
        } else {
            kind = CIRCLE;
        }
    }

    /** Returns a number that no coordinate of its position or its bounds exceeds. */
    public double magnitude() {
        return magnitude;
    }

    /** Takes a body of one part. */
    void set(Body body) {
        if (body.kind == Body.SHAPE) {
            set(body.shape().part(0), body.cos, body.sin, body.x, body.y);
        } else {
            set(body.minX, body.minY, body.maxX, body.maxY, body.kind == Body.CIRCLE);
        }
    }

    /** Takes a part that is placed in the world. */
    void set(Part part) {
        if (part.kind == Part.GENERAL) {
            set(Require.present("convex", part.convex), part.cos, part.sin, part.x, part.y);
        } else {
            set(part.minX, part.minY, part.maxX, part.maxY, part.kind == Part.CIRCLE);
        }
    }

    /** Returns whether it has an {@link #outline}. */
    boolean hasCorners() {
        return kind == BOX || kind == POLYGON;
    }

    /** Returns its edges along its own axes. The vertices are yet to be scaled by {@code halfX} and {@code halfY}. */
    ConvexPart outline() {
        return kind == POLYGON ? polygon : SQUARE;
    }

    /** Returns a bit for each edge whose entry in {@code separations} is above a limit. */
    int edgesAbove(double limit) {
        int edges = 0;
        for (int edge = outline().vertexCount() - 1; edge >= 0; edge--) {
            // The sign bit, as a branch here would be a coin flip.
            edges = edges << 1 | (int) (Double.doubleToRawLongBits(limit - separations[edge]) >>> 63);
        }
        return edges;
    }

    /** Returns a vector's part along its own x. */
    double alongX(double dx, double dy) {
        return cos * dx + sin * dy;
    }

    double alongY(double dx, double dy) {
        return cos * dy - sin * dx;
    }

    /** Returns the world's x of a vector that is given along its own axes. */
    double toWorldX(double localX, double localY) {
        return cos * localX - sin * localY;
    }

    double toWorldY(double localX, double localY) {
        return sin * localX + cos * localY;
    }
}
