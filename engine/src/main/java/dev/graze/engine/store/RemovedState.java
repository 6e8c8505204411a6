package dev.graze.engine.store;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import org.jspecify.annotations.Nullable;

/** The last settings of a removed collider, kept with its handle because its id will serve another. */
public record RemovedState(
        Shape shape,
        double rotation,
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
        boolean swept,
        boolean sensor,
        boolean enabled,
        boolean isStatic) {
    /** Returns the settings that a collider has now. */
    public static RemovedState of(Collider<?> last) {
        return new RemovedState(
                last.shape(),
                last.rotation(),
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
                last.isSwept(),
                last.isSensor(),
                last.isEnabled(),
                last.isStatic());
    }
}
