package dev.graze.api.internal;

import dev.graze.api.Shape;
import org.jspecify.annotations.Nullable;

/** The private side of {@link Shape}, where Graze's other modules can reach it and a game cannot. */
public abstract class ShapeAccess {
    private static @Nullable ShapeAccess installed;

    /** For {@link Shape}, which makes the only one. */
    protected ShapeAccess() {}

    /** Takes the access that {@link Shape} makes as its class is initialised. */
    public static void install(ShapeAccess access) {
        installed = access;
    }

    /** Returns the tree whose items are a shape's parts, or null if a loop over them is as quick. */
    public static @Nullable BoxTree treeOf(Shape shape) {
        return shape.partCount() == 1
                ? null
                : Require.present("access", installed).tree(shape);
    }

    /**
     * Returns the shape with the very numbers that a saved world holds, since normals could not be worked out again bit
     * for bit. The parts must have been checked.
     *
     * @param vertices for each part, the x, y and edge normal of each vertex
     */
    public static Shape ofStored(double[][] vertices, double[] radii) {
        Shape.box(0, 0); // A program that starts by reading a world has not initialised the class yet.
        return Require.present("access", installed).shape(vertices, radii);
    }

    /** See {@link #treeOf}. */
    protected abstract @Nullable BoxTree tree(Shape shape);

    /** See {@link #ofStored}. */
    protected abstract Shape shape(double[][] vertices, double[] radii);
}
