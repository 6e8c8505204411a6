package dev.graze.engine.model;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;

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
    double weight = 1;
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

    /** Null unless it is a child. Its shape, rotation and being enabled above are then those in the world. */
    Attachment attachment;

    boolean mirrorsX;
    boolean mirrorsY;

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

    Shape ownShape() {
        return attachment == null ? shape : attachment.shape();
    }

    double ownRotation() {
        return attachment == null ? rotation : attachment.rotation();
    }

    boolean isSwitchedOn() {
        return attachment == null ? enabled : attachment.enabled();
    }

    /** Takes a shape and a rotation as a game sets them. */
    void setOwn(Shape newShape, double radians) {
        if (attachment == null) {
            reshape(newShape, radians);
        } else {
            attachment = attachment.withPose(newShape, radians);
        }
    }

    void setEnabled(boolean isOn) {
        if (isOn == enabled) return;
        enabled = isOn;
        life = new Object();
        teleport(x, y);
    }

    /** Returns the id of its parent, or else its own. */
    int family() {
        return attachment == null ? id : attachment.parent().id();
    }

    /** Returns the only side on which it blocks at a tile or at none, or null for all. */
    Side sideAt(int column, int row) {
        TileLayer.Kind kind = cells == null ? null : cells.kind(column, row);
        return kind != null && kind.oneWay() != null ? kind.oneWay() : oneWay;
    }

    Side sideOf(Convex part) {
        return sideAt(part.column, part.row);
    }

    int tagAt(int column, int row) {
        return cells == null ? 0 : cells.tag(column, row);
    }

    boolean hasOneWayPart() {
        return oneWay != null || (cells != null && outline.parts().stream().anyMatch(part -> sideOf(part) != null));
    }

    /** Returns it without its one-way parts. */
    Body solidParts() {
        if (!hasOneWayPart()) return this;
        Body solid = copy();
        solid.outline = outline.with(
                outline.parts().stream().filter(part -> sideOf(part) == null).toList());
        return solid;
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
        return family() != other.family()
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
                + (attachment == null ? "" : ", child of " + family())
                + (gait == null ? "" : ", walker " + gait.settings());
    }
}
