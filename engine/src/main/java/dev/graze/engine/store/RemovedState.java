package dev.graze.engine.store;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.Walker;
import org.jspecify.annotations.Nullable;

/**
 * The last settings of a removed collider, kept with its handle because its id will serve another. The placed shape and
 * rotation are those in the world, which for a child are not the ones that were set.
 */
public record RemovedState<T extends @Nullable Object>(
        Shape shape,
        double rotation,
        Shape placedShape,
        double placedRotation,
        double x,
        double y,
        double minX,
        double minY,
        double maxX,
        double maxY,
        long layers,
        long mask,
        long solidMask,
        @Nullable Side oneWay,
        double weight,
        boolean swept,
        boolean sensor,
        boolean enabled,
        boolean isStatic,
        @Nullable Walker<T> walker,
        @Nullable Collider<T> parent,
        double offsetX,
        double offsetY,
        boolean childrenMirroredX,
        boolean childrenMirroredY) {

    /** Returns the settings that a collider has now. */
    public static <T extends @Nullable Object> RemovedState<T> of(Collider<T> last, Placements at) {
        return new RemovedState<>(
                last.shape(),
                last.rotation(),
                at.shape(last.id()),
                at.rotation(last.id()),
                last.x(),
                last.y(),
                last.minX(),
                last.minY(),
                last.maxX(),
                last.maxY(),
                last.layers(),
                last.mask(),
                last.solidMask(),
                last.oneWay(),
                last.weight(),
                last.isSwept(),
                last.isSensor(),
                last.isEnabled(),
                last.isStatic(),
                last.walker(),
                last.parent(),
                last.offsetX(),
                last.offsetY(),
                last.childrenMirroredX(),
                last.childrenMirroredY());
    }

    /** Returns these settings for a collider that was a child, with what the game had set on it. */
    public RemovedState<T> asChild(
            @Nullable Collider<T> itsParent, Shape ownShape, double ownRotation, double ownX, double ownY) {
        return new RemovedState<>(
                ownShape,
                ownRotation,
                placedShape,
                placedRotation,
                x,
                y,
                minX,
                minY,
                maxX,
                maxY,
                layers,
                mask,
                solidMask,
                oneWay,
                weight,
                swept,
                sensor,
                enabled,
                isStatic,
                walker,
                itsParent,
                ownX,
                ownY,
                childrenMirroredX,
                childrenMirroredY);
    }
}
