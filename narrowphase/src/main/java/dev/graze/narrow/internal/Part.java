package dev.graze.narrow.internal;

import dev.graze.api.ConvexPart;
import dev.graze.api.Region;
import dev.graze.api.YAxis;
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
        index = other.index;
        magnitude = other.magnitude;
        kind = other.kind;
        x = other.x;
        y = other.y;
        radius = other.radius;
        if (kind == GENERAL) setConvex(Require.present("convex", other.convex), other.cos, other.sin);
    }

    /** Returns whether it is a circle or a capsule. */
    public boolean isRound() {
        return radius > 0;
    }

    boolean hasArea() {
        if (kind == BOX) return minX < maxX && minY < maxY;
        return radius > 0
                || (kind == GENERAL && Require.present("convex", convex).vertexCount() > 2);
    }

    /** Returns whether both show the same tile, or the same collider if it has none. */
    public boolean isSameTile(Part other) {
        return owner == other.owner && column == other.column && row == other.row;
    }

    /** Returns whether this part's bounds are nearer to a point than another's, or else its centre is. */
    public boolean isNearerThan(Part other, double pointX, double pointY) {
        double mine = doubledGaps(pointX, pointY);
        double its = other.doubledGaps(pointX, pointY);
        if (mine != its) return mine < its;
        return Math.abs(centreX() - pointX) + Math.abs(centreY() - pointY)
                < Math.abs(other.centreX() - pointX) + Math.abs(other.centreY() - pointY);
    }

    /** Returns where a centre is, seen from this part's bounds. */
    public Region region(double centreX, double centreY, YAxis axis) {
        return Sides.region(centreX, centreY, minX, minY, maxX, maxY, axis);
    }

    /** Makes this a part of a body that is no grid of tiles. */
    public void place(Body body, int partIndex) {
        owner = body.id;
        magnitude = body.magnitude;
        column = NO_TILE;
        row = NO_TILE;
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
        x = kind == CIRCLE ? body.x + (body.cos * part.x(0) - body.sin * part.y(0)) : body.x;
        y = kind == CIRCLE ? body.y + (body.sin * part.x(0) + body.cos * part.y(0)) : body.y;
        if (kind == GENERAL) setConvex(part, body.cos, body.sin);
    }

    private void setConvex(ConvexPart part, double newCos, double newSin) {
        if (convex != part) convex = part;
        cos = newCos;
        sin = newSin;
    }

    /** Returns the square of twice the distance to a point: enough to compare, and it needs no root and no branch. */
    private double doubledGaps(double pointX, double pointY) {
        double dx = (minX - pointX) + Math.abs(minX - pointX) + ((pointX - maxX) + Math.abs(pointX - maxX));
        double dy = (minY - pointY) + Math.abs(minY - pointY) + ((pointY - maxY) + Math.abs(pointY - maxY));
        return dx * dx + dy * dy;
    }
}
