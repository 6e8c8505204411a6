package dev.graze.narrow.internal;

import dev.graze.api.ConvexPart;
import dev.graze.api.Shape;
import dev.graze.api.internal.Require;
import dev.graze.api.internal.Tolerance;
import org.jspecify.annotations.Nullable;

/**
 * Anything that is tested, at its place in the world: a shape, a grid of tiles, or a query's box or circle. Mutable.
 *
 * <p>Here and in other scratch objects, {@code if (field != value) field = value} spares the collector's write barrier,
 * which costs far more than the comparison. Mostly the reference is the same as last time.
 */
@SuppressWarnings("ReferenceEquality") // Identity only spares a store.
public final class Body extends Box {
    static final int BOX = 0;
    static final int CIRCLE = 1;
    static final int SHAPE = 2;
    static final int TILES = 3;

    /** The collider's id, which its parts carry. */
    public int id;

    /** The position. */
    public double x;

    public double y;

    /** The largest coordinate of its position and bounds, which sets the tolerance. */
    public double magnitude;

    int kind;
    double radius;

    private @Nullable Shape shape;

    /** The rotation of a shape. */
    double cos = 1;

    double sin;

    /** A shape's bounds, turned and relative to the position. */
    private final Box local = new Box();

    private @Nullable TileSlot tiles;

    /** Makes a box of no size. */
    public Body() {}

    /** Makes this a box, with a position within its bounds. */
    public void setBox(double positionX, double positionY, double left, double top, double right, double bottom) {
        kind = BOX;
        setBounds(left, top, right, bottom);
        setPosition(positionX, positionY);
    }

    /** Makes this a game's box of any finite size, checked, and cut off where no collider can be. */
    public void setArea(double left, double top, double width, double height) {
        double right = cutOff(Require.finite("x", left) + Require.size("width", width));
        double bottom = cutOff(Require.finite("y", top) + Require.size("height", height));
        setBox(cutOff(left), cutOff(top), cutOff(left), cutOff(top), right, bottom);
    }

    private static double cutOff(double coordinate) {
        double limit = 2 * Require.MAX_COORDINATE;
        return Math.abs(coordinate) <= limit ? coordinate : Math.copySign(limit, coordinate);
    }

    /** Makes this a circle, or a point. */
    public void setCircle(double centreX, double centreY, double newRadius) {
        kind = CIRCLE;
        radius = newRadius;
        setBounds(centreX - radius, centreY - radius, centreX + radius, centreY + radius);
        setPosition(centreX, centreY);
    }

    /** Makes this a shape at a position. */
    public void setShape(Shape newShape, double positionX, double positionY) {
        setShape(newShape, 1, 0, positionX, positionY);
    }

    /** Makes this a turned shape at a position. */
    public void setShape(Shape newShape, double newCos, double newSin, double positionX, double positionY) {
        turn(newShape, newCos, newSin).setTurned(newShape, newCos, newSin);
        moveTo(positionX, positionY);
    }

    /** Makes this a turned shape whose local bounds are known, at the position that {@link #moveTo} then gives. */
    public void setShape(
            Shape newShape, double newCos, double newSin, double left, double top, double right, double bottom) {
        turn(newShape, newCos, newSin).setBounds(left, top, right, bottom);
    }

    /** Puts a shape at another position. */
    public void moveTo(double positionX, double positionY) {
        assert kind == SHAPE;
        setMoved(local, positionX, positionY);
        setPosition(positionX, positionY);
    }

    /** Makes this another shape, displaced. */
    void setDisplaced(Body other, double dx, double dy) {
        id = other.id;
        turn(other.shape(), other.cos, other.sin).setAround(other.local, 0);
        moveTo(dx + other.x, dy + other.y);
    }

    /** Makes a box, or the shape of one, that covers all tiles into the grid of those tiles. */
    public void fillWith(TileSlot slot) {
        kind = TILES;
        if (tiles != slot) tiles = slot;
    }

    /** Returns its bounds relative to the position, if it is a shape. */
    public Box localBounds() {
        return local;
    }

    /** Returns whether it fills its bounds. */
    public boolean isBox() {
        return kind == BOX || (kind == SHAPE && shape().isBox() && (sin == 0 || cos == 0));
    }

    /** Returns whether it is more than points and lines. */
    public boolean hasArea() {
        return kind == SHAPE ? shape().hasArea() : minX < maxX && minY < maxY;
    }

    /** Returns how far a body that is no grid of tiles reaches along a unit vector. */
    public double reach(double directionX, double directionY) {
        if (kind == CIRCLE) return x * directionX + y * directionY + radius;
        if (kind == BOX || directionX == 0 || directionY == 0) return reachOfBounds(directionX, directionY);
        double most = Support.of(shape(), cos * directionX + sin * directionY, cos * directionY - sin * directionX);
        return most + x * directionX + y * directionY;
    }

    /** Returns the middle of its extent along a unit vector. */
    public double middle(double directionX, double directionY) {
        return (reach(directionX, directionY) - reach(-directionX, -directionY)) / 2;
    }

    /** Returns whether it is a shape with a rotation. */
    boolean isTurned() {
        return kind == SHAPE && (sin != 0 || cos != 1);
    }

    Shape shape() {
        return Require.present("shape", shape);
    }

    Tiles tiles() {
        return Require.present("tiles", tiles).get();
    }

    /** Returns the local bounds, for the caller to set. */
    private Box turn(Shape newShape, double newCos, double newSin) {
        kind = SHAPE;
        if (shape != newShape) shape = newShape;
        cos = newCos;
        sin = newSin;
        return local;
    }

    /** Returns whether it is a grid of tiles. */
    public boolean isTiles() {
        return kind == TILES;
    }

    /** Returns the number of convex parts of a body that is no grid of tiles. */
    public int partCount() {
        return (kind == SHAPE && shape != null) ? shape.partCount() : 1;
    }

    /** Returns whether it may have more than one part, and so joints. */
    public boolean hasManyParts() {
        return kind == TILES || (kind == SHAPE && shape != null && shape.partCount() > 1);
    }

    /** Returns the tolerance between this and something with another magnitude. */
    public double tolerance(double otherMagnitude) {
        return Tolerance.at(magnitude > otherMagnitude ? magnitude : otherMagnitude);
    }

    /** Returns how far from a surface a game that keeps positions in floats may have left it. */
    public double floatError() {
        return Tolerance.ofFloats(magnitude, thickness());
    }

    /** Returns the lesser of its width and its height. */
    public double thickness() {
        return maxX - minX < maxY - minY ? maxX - minX : maxY - minY;
    }

    /** Gives a part's bounds relative to the position: for a shape, free of the rounding of adding that. */
    public void localBounds(Part part, Box out) {
        if (isTurned()) {
            out.setTurned(shape().part(part.index), cos, sin);
        } else if (kind == SHAPE && shape != null) {
            ConvexPart convex = shape.part(part.index);
            out.setBounds(convex.minX(), convex.minY(), convex.maxX(), convex.maxY());
        } else {
            out.setBounds(part.minX - x, part.minY - y, part.maxX - x, part.maxY - y);
        }
    }

    private void setPosition(double positionX, double positionY) {
        x = positionX;
        y = positionY;
        // A giant query gets no wider a tolerance than the furthest collider could.
        double alongX = larger(Math.abs(positionX), larger(-minX, maxX));
        double largest = larger(alongX, larger(Math.abs(positionY), larger(-minY, maxY)));
        magnitude = largest < Require.MAX_COORDINATE ? largest : Require.MAX_COORDINATE;
    }

    /** Quicker than {@code Math.max}, which must look out for NaN and -0.0. */
    private static double larger(double one, double other) {
        return one > other ? one : other;
    }
}
