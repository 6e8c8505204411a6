package dev.graze.engine.attach;

import dev.graze.api.Shape;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Mirrors shapes about their origin. It keeps each image as long as its shape lives, so that a sword that flips, or
 * that goes through the frames of an animation, allocates nothing.
 */
public final class Mirror {
    /** The bit that negates x. */
    public static final int X = 1;

    /** The bit that negates y. */
    public static final int Y = 2;

    private final Map<Shape, @Nullable Shape[]> images = new WeakHashMap<>(0);

    Mirror() {}

    /** Returns -1 if some bits negate an axis, and else 1. */
    static double sign(int bits, int axis) {
        return (bits & axis) != 0 ? -1 : 1;
    }

    Shape image(Shape shape, int bits) {
        if (bits == 0) return shape;
        @Nullable Shape[] known = images.computeIfAbsent(shape, each -> new Shape[(X | Y) + 1]);
        Shape image = known[bits];
        if (image == null) {
            // A half turn is exact, and negates both axes.
            Shape turned = (bits & Y) != 0 ? shape.rotated(Math.PI) : shape;
            image = bits == (X | Y) ? turned : turned.mirroredX();
            known[bits] = image;
        }
        return image;
    }
}
