package dev.graze.engine.attach;

import dev.graze.api.Shape;
import dev.graze.api.internal.Require;
import dev.graze.api.internal.Rotation;
import dev.graze.engine.store.CoordinateLimit;
import dev.graze.engine.store.Placements;
import dev.graze.narrow.internal.Box;

/** A parent's frame, as it is or as a call would leave it. It says where a child is in the world. Mutable. */
final class ParentFrame {
    private final Placements at;
    private final Mirror mirror = new Mirror();
    private final Rotation turn = new Rotation();
    private final Rotation childTurn = new Rotation();
    private final Box bounds = new Box();
    private double x;
    private double y;
    private double radians;
    private int bits;

    /** Where the mirrored origin is: the image of an offset is this less the offset. */
    private double mirroredOriginX;

    private double mirroredOriginY;

    ParentFrame(Placements at) {
        this.at = at;
    }

    ParentFrame set(Shape shape, double newRadians, double newX, double newY, int mirrorBits) {
        x = newX;
        y = newY;
        radians = newRadians;
        bits = mirrorBits;
        turn.set(radians);
        mirroredOriginX = (bits & Mirror.X) != 0 ? shape.minX() + shape.maxX() : 0;
        mirroredOriginY = (bits & Mirror.Y) != 0 ? shape.minY() + shape.maxY() : 0;
        return this;
    }

    /** Refuses a child that would reach past the limit. */
    void requireAllowed(FamilyMember<?> child) {
        childTurn.set(Require.finite("the sum of the rotations", rotationOf(child)));
        bounds.setTurned(shapeOf(child), childTurn.cos(), childTurn.sin());
        CoordinateLimit.require("a child's x", shiftX(child) + x, "a child's y", shiftY(child) + y, bounds);
    }

    /** Puts a child that has been checked in its place. */
    void place(FamilyMember<?> child) {
        child.shiftX = shiftX(child);
        child.shiftY = shiftY(child);
        at.setPosition(child.id, x + child.shiftX, y + child.shiftY);
        at.setShapeIfOther(child.id, shapeOf(child), rotationOf(child));
    }

    private Shape shapeOf(FamilyMember<?> child) {
        return mirror.image(Require.present("shape", child.shape), bits);
    }

    private double rotationOf(FamilyMember<?> child) {
        return radians + Mirror.sign(bits, Mirror.X) * Mirror.sign(bits, Mirror.Y) * child.rotation;
    }

    private double shiftX(FamilyMember<?> child) {
        return turn.cos() * offsetX(child) - turn.sin() * offsetY(child);
    }

    private double shiftY(FamilyMember<?> child) {
        return turn.sin() * offsetX(child) + turn.cos() * offsetY(child);
    }

    private double offsetX(FamilyMember<?> child) {
        return mirroredOriginX + Mirror.sign(bits, Mirror.X) * child.offsetX;
    }

    private double offsetY(FamilyMember<?> child) {
        return mirroredOriginY + Mirror.sign(bits, Mirror.Y) * child.offsetY;
    }
}
