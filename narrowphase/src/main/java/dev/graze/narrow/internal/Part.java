package dev.graze.narrow.internal;

import dev.graze.api.ConvexPart;
import dev.graze.api.Side;
import dev.graze.api.internal.Require;
import org.jspecify.annotations.Nullable;

/** One convex part at its place in the world. It is mutable, and shows one part after another. */
@SuppressWarnings("ReferenceEquality") // Identity only spares a store.
public final class Part extends Box {
    /** The column and the row of a part that is no tile. */
    public static final int NO_TILE = -1;

    static final int BOX = 0;
    static final int CIRCLE = 1;
    static final int GENERAL = 2;

    /** The id of the body that it belongs to. */
    public int owner;

    public int column = NO_TILE;
    public int row = NO_TILE;

    /** The tag of its tile, and that tile's own one-way side. */
    public int tag;

    public @Nullable Side oneWay;

    /** Its index within its shape or tile. */
    public int index;

    /** The largest coordinate of its body, which sets the tolerance. */
    public double magnitude;

    /** A box is its bounds, and a circle its centre and radius. Only the others need {@code convex}. */
    int kind;

    /** The centre of a circle, and else the origin of the local coordinates. */
    double x;

    double y;
    public double radius;

    @Nullable
    ConvexPart convex;

    /** How {@code convex} is turned. */
    double cos = 1;

    double sin;

    /** Makes a box of no size. */
    public Part() {}

    /** Copies another part. */
    public void set(Part other) {
        setAround(other, 0);
        owner = other.owner;
        column = other.column;
        row = other.row;
        setTileKind(other.tag, other.oneWay);
        index = other.index;
        magnitude = other.magnitude;
        kind = other.kind;
        x = other.x;
        y = other.y;
        radius = other.radius;
        if (kind == GENERAL) setConvex(Require.present("convex", other.convex), other.cos, other.sin);
    }

    /** Returns whether it fills its bounds. */
    public boolean isBox() {
        return kind == BOX;
    }

    /** Returns whether it is a circle or a capsule. */
    public boolean isRound() {
        return radius > 0;
    }

    /** Returns whether it has faces: it is not round, and no lone point. */
    public boolean isPolygon() {
        return radius == 0 && (minX < maxX || minY < maxY);
    }

    /** Returns how far it reaches along a unit vector. */
    public double reach(double directionX, double directionY) {
        if (kind == BOX) return reachOfBounds(directionX, directionY);
        double most = kind == CIRCLE ? 0 : reach(Require.present("convex", convex), cos, sin, directionX, directionY);
        return x * directionX + y * directionY + most + radius;
    }

    /** Returns how far the vertices of a turned part reach from its origin. */
    static double reach(ConvexPart part, double cos, double sin, double directionX, double directionY) {
        double localX = cos * directionX + sin * directionY;
        double localY = cos * directionY - sin * directionX;
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < part.vertexCount(); i++) most = Math.max(most, part.x(i) * localX + part.y(i) * localY);
        return most;
    }

    void setNoTile() {
        column = NO_TILE;
        row = NO_TILE;
        setTileKind(0, null);
    }

    void setTileKind(int newTag, @Nullable Side side) {
        tag = newTag;
        if (oneWay != side) oneWay = side;
    }

    void setPoint(double pointX, double pointY) {
        setBounds(pointX, pointY, pointX, pointY);
        kind = CIRCLE;
        radius = 0;
        x = pointX;
        y = pointY;
    }

    /** Makes this a part of a body that is no grid of tiles. */
    public void place(Body body, int partIndex) {
        owner = body.id;
        magnitude = body.magnitude;
        setNoTile();
        index = partIndex;
        if (body.isTurned()) {
            placeTurned(body.shape().part(partIndex), body);
            return;
        }
        if (body.kind == Body.SHAPE) {
            place(body.shape().part(partIndex), body.x, body.y);
            return;
        }
        setAround(body, 0);
        kind = body.kind == Body.BOX ? BOX : CIRCLE;
        radius = body.kind == Body.BOX ? 0 : body.radius;
        x = body.x;
        y = body.y;
    }

    void place(ConvexPart part, double originX, double originY) {
        setBounds(originX + part.minX(), originY + part.minY(), originX + part.maxX(), originY + part.maxY());
        radius = part.radius();
        kind = part.isBox() ? BOX : part.vertexCount() == 1 ? CIRCLE : GENERAL;
        x = kind == CIRCLE ? originX + part.x(0) : originX;
        y = kind == CIRCLE ? originY + part.y(0) : originY;
        if (kind == GENERAL) setConvex(part, 1, 0);
    }

    private void placeTurned(ConvexPart part, Body body) {
        setTurned(part, body.cos, body.sin);
        setMoved(this, body.x, body.y);
        radius = part.radius();
        kind = part.isBox() && (body.sin == 0 || body.cos == 0) ? BOX : part.vertexCount() == 1 ? CIRCLE : GENERAL;
        x = kind == CIRCLE ? body.cos * part.x(0) - body.sin * part.y(0) + body.x : body.x;
        y = kind == CIRCLE ? body.sin * part.x(0) + body.cos * part.y(0) + body.y : body.y;
        if (kind == GENERAL) setConvex(part, body.cos, body.sin);
    }

    private void setConvex(ConvexPart part, double newCos, double newSin) {
        if (convex != part) convex = part;
        cos = newCos;
        sin = newSin;
    }
}
