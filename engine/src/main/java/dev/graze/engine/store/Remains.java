package dev.graze.engine.store;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import org.jspecify.annotations.Nullable;

/** The last settings of a removed collider, kept with its handle because its id will serve another. */
public record Remains(
        Shape shape,
        Shape placedShape,
        double rotation,
        double x,
        double y,
        long layers,
        long mask,
        long solidMask,
        @Nullable Side oneWay,
        boolean swept,
        boolean sensor,
        boolean enabled,
        boolean isStatic) {
    /** Returns the settings that a collider has now. */
    public static Remains of(Collider<?> last, Shape placedShape) {
        return new Remains(
                last.shape(),
                placedShape,
                last.rotation(),
                last.x(),
                last.y(),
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
