package dev.graze.engine.model;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Side;

/**
 * A collider at one moment, as plain fields. Only a copy that {@link Model#edit} has just made is ever changed, so
 * contacts and snapshots keep their moment by holding on to a body.
 */
final class Body implements Cloneable {
    Collider<Integer> handle;
    int id = -1;
    boolean isStatic;
    Integer data;
    Shape shape;
    double rotation;
    Outline outline;
    double x;
    double y;
    long layers = 1;
    long mask = -1;
    long solidMask = -1;
    Side oneWay;
    boolean sensor;
    boolean enabled = true;
    boolean removed;
    boolean swept;

    /** Where the way of a swept collider starts. */
    double startX;

    double startY;

    /** Replaced on disabling and removal. A contact belongs to one life of each of its colliders. */
    Object life = new Object();

    /** Null unless it is a tile layer. */
    Cells cells;

    /** Null unless it has a walker. */
    Gait gait;

    Body(Shape shape, double x, double y) {
        reshape(shape, 0);
        place(x, y);
    }

    Body copy() {
        try {
            return (Body) clone();
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    void reshape(Shape newShape, double radians) {
        shape = newShape;
        rotation = radians;
        outline = Outline.of(newShape, radians);
    }

    void place(double newX, double newY) {
        x = newX;
        y = newY;
    }

    void teleport(double newX, double newY) {
        place(newX, newY);
        startX = newX;
        startY = newY;
    }

    double sweptX() {
        return swept ? x - startX : 0;
    }

    double sweptY() {
        return swept ? y - startY : 0;
    }

    double minX() {
        return x + outline.minX();
    }

    double minY() {
        return y + outline.minY();
    }

    double maxX() {
        return x + outline.maxX();
    }

    double maxY() {
        return y + outline.maxY();
    }

    boolean isActive() {
        return enabled && !removed;
    }

    boolean isConvex() {
        return cells == null && outline.parts().size() == 1;
    }

    boolean isBox() {
        return isConvex() && outline.parts().get(0).isBox;
    }

    boolean canMove() {
        return cells == null && outline.hasArea();
    }

    /** Returns whether the two pair, whatever the pair filter says. */
    boolean pairsWith(Body other) {
        return id != other.id
                && isActive()
                && other.isActive()
                && !(isStatic && other.isStatic)
                && (mask & other.layers) != 0
                && (other.mask & layers) != 0;
    }

    /** Returns whether this one is {@code a()} of a contact of the two. */
    boolean comesBefore(Body other) {
        return isStatic == other.isStatic ? id < other.id : other.isStatic;
    }

    @Override
    public String toString() {
        return "id " + id + ": " + (cells != null ? "tiles" : isConvex() ? shape : outline.parts()) + " at " + x + ", "
                + y + ", turned " + rotation
                + (isStatic ? ", static" : "") + (sensor ? ", sensor" : "") + (isActive() ? "" : ", inactive")
                + (swept ? ", swept from " + startX + ", " + startY : "") + (oneWay == null ? "" : ", only " + oneWay)
                + (gait == null ? "" : ", walker " + gait.settings());
    }
}
