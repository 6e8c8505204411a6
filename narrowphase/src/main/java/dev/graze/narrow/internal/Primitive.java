package dev.graze.narrow.internal;

import dev.graze.api.ConvexPart;
import dev.graze.api.internal.Require;

/** A convex shape as the tests of {@link PairTests} read it: a centre, and what lies evenly around that. Mutable. */
public final class Primitive {
    /** The kinds, in the order in which a test takes its two. */
    static final int BOX = 0;

    static final int CAPSULE = 1;
    static final int CIRCLE = 2;
    static final int POLYGON = 3;
    /** A polygon of so many vertices that the general path, which is linear in them, is quicker. */
    static final int OTHER = 4;

    static final int MOST_VERTICES = 12;

    int kind;
    double x;
    double y;

    /** Half of a box's size along its own axes, or the way from a capsule's centre to one end. */
    double halfX;

    double halfY;

    /** The rotation of a box. */
    double cos;

    double sin;

    /** Of a circle or a capsule. */
    double radius;

    /** The vertices of a polygon, relative to the centre, with the normal of the edge that starts at each. */
    final double[] xs = new double[MOST_VERTICES];

    final double[] ys = new double[MOST_VERTICES];
    final double[] normalXs = new double[MOST_VERTICES];
    final double[] normalYs = new double[MOST_VERTICES];
    /** How far another shape is outside each edge, which a test leaves here. */
    final double[] separations = new double[MOST_VERTICES];

    int vertexCount;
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

    /** Makes this a turned part at a position. All but polygons are symmetric about the centre of their bounds. */
    public void set(ConvexPart part, double newCos, double newSin, double positionX, double positionY) {
        double localX = Sides.centre(part.minX(), part.maxX());
        double localY = Sides.centre(part.minY(), part.maxY());
        cos = newCos;
        sin = newSin;
        x = positionX + (cos * localX - sin * localY);
        y = positionY + (sin * localX + cos * localY);
        radius = part.radius();
        magnitude = Math.abs(positionX)
                + Math.abs(positionY)
                + Math.abs(localX)
                + Math.abs(localY)
                + (part.maxX() - part.minX())
                + (part.maxY() - part.minY());
        if (part.isBox()) {
            kind = BOX;
            halfX = (part.maxX() - part.minX()) / 2;
            halfY = (part.maxY() - part.minY()) / 2;
        } else if (part.vertexCount() == 2) {
            kind = CAPSULE;
            double alongX = (part.x(1) - part.x(0)) / 2;
            double alongY = (part.y(1) - part.y(0)) / 2;
            halfX = cos * alongX - sin * alongY;
            halfY = sin * alongX + cos * alongY;
        } else {
            kind = part.vertexCount() == 1 ? CIRCLE : part.vertexCount() <= MOST_VERTICES ? POLYGON : OTHER;
            if (kind != POLYGON) return;
            vertexCount = part.vertexCount();
            for (int i = 0; i < vertexCount; i++) {
                setVertex(i, part.x(i) - localX, part.y(i) - localY, part.normalX(i), part.normalY(i));
            }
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

    /** Returns whether it can be read {@link #asPolygon}. */
    boolean hasCorners() {
        return kind == BOX || kind == POLYGON;
    }

    /** Returns this polygon, or this box with its vertices worked out. */
    Primitive asPolygon() {
        if (kind == POLYGON) return this;
        vertexCount = 4;
        setVertex(0, halfX, -halfY, 1, 0);
        setVertex(1, halfX, halfY, 0, 1);
        setVertex(2, -halfX, halfY, -1, 0);
        setVertex(3, -halfX, -halfY, 0, -1);
        return this;
    }

    private void setVertex(int i, double localX, double localY, double normalX, double normalY) {
        xs[i] = cos * localX - sin * localY;
        ys[i] = sin * localX + cos * localY;
        normalXs[i] = cos * normalX - sin * normalY;
        normalYs[i] = sin * normalX + cos * normalY;
    }

    /** Returns a vector's part along a box's own x. */
    double alongX(double dx, double dy) {
        return cos * dx + sin * dy;
    }

    double alongY(double dx, double dy) {
        return cos * dy - sin * dx;
    }
}
