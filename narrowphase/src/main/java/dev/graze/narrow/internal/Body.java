package dev.graze.narrow.internal;

import dev.graze.api.ConvexPart;
import dev.graze.api.Shape;
import dev.graze.api.internal.Require;
import org.jspecify.annotations.Nullable;

/**
 * Anything that is tested, at its place in the world: a shape, a grid of tiles, or a query's box or circle. Mutable.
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

    @Nullable
    Shape shape;

    @Nullable
    Tiles tiles;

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
        kind = SHAPE;
        // Storing a reference costs a write barrier.
        if (shape != newShape) shape = newShape;
        setBounds(
                positionX + newShape.minX(),
                positionY + newShape.minY(),
                positionX + newShape.maxX(),
                positionY + newShape.maxY());
        setPosition(positionX, positionY);
    }

    /** Makes a box that covers all tiles into the grid of those tiles. */
    public void fillWith(Tiles newTiles) {
        kind = TILES;
        if (tiles != newTiles) tiles = newTiles;
    }

    /** Returns whether it fills its bounds. */
    public boolean isBox() {
        return kind == BOX || (kind == SHAPE && shape != null && shape.isBox());
    }

    /** Returns whether it is a grid of tiles. */
    public boolean isTiles() {
        return kind == TILES;
    }

    /** Returns the number of convex parts of a body that is no grid of tiles. */
    int partCount() {
        return (kind == SHAPE && shape != null) ? shape.partCount() : 1;
    }

    /** Returns whether it may have more than one part, and so seams. */
    public boolean hasManyParts() {
        return kind == TILES || (kind == SHAPE && shape != null && shape.partCount() > 1);
    }

    /** Returns the tolerance between this and something with another magnitude. */
    public double tolerance(double otherMagnitude) {
        return Tolerance.at(magnitude > otherMagnitude ? magnitude : otherMagnitude);
    }

    /** Gives a part's bounds relative to the position: for a shape, free of the rounding of adding that. */
    void localBounds(Part part, Box out) {
        if (kind == SHAPE && shape != null) {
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
