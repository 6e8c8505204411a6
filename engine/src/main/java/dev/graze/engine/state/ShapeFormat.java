package dev.graze.engine.state;

import dev.graze.api.ConvexPart;
import dev.graze.api.Shape;
import dev.graze.api.internal.Require;
import dev.graze.api.internal.ShapeAccess;
import java.io.IOException;

/** A shape in a saved world: its parts with their normals, or only the size of a box at the origin. */
final class ShapeFormat {
    /** In place of the number of parts. */
    private static final int PLAIN_BOX = 0;

    private static final int VERTEX = 4;
    private static final int NORMAL_X = 2;
    private static final int NORMAL_Y = 3;
    private static final int VERTEX_BYTES = VERTEX * Double.BYTES;

    private ShapeFormat() {}

    static void write(Shape shape, BodyOutput out) throws IOException {
        boolean isPlainBox = shape.isBox() && shape.minX() == 0 && shape.minY() == 0 && isExactBox(shape.part(0));
        out.putInt(isPlainBox ? PLAIN_BOX : shape.partCount());
        if (isPlainBox) out.putNumbers(shape.maxX(), shape.maxY());
        for (int index = 0; !isPlainBox && index < shape.partCount(); index++) {
            ConvexPart part = shape.part(index);
            out.putNumber(part.radius());
            out.putInt(part.vertexCount());
            for (int i = 0; i < part.vertexCount(); i++) {
                out.putNumbers(part.x(i), part.y(i));
                out.putNumbers(part.normalX(i), part.normalY(i));
            }
        }
    }

    static Shape read(BodyInput in) throws IOException {
        int count = in.getCount(VERTEX_BYTES);
        if (count == PLAIN_BOX) return Shape.box(in.getNumber(), in.getNumber());
        double[][] vertices = new double[count][];
        double[] radii = new double[count];
        for (int index = 0; index < count; index++) {
            radii[index] = Require.size("radius", in.getNumber());
            double[] values = new double[VERTEX * in.getCount(VERTEX_BYTES)];
            for (int i = 0; i < values.length; i++) values[i] = Require.finite("a vertex", in.getNumber());
            requireSound(values, radii[index]);
            vertices[index] = values;
        }
        return ShapeAccess.ofStored(vertices, radii);
    }

    /** Returns whether a box at the origin has the very numbers that {@link Shape#box} gives. */
    private static boolean isExactBox(ConvexPart box) {
        return box.x(0) == box.maxX()
                && box.y(0) == 0
                && box.normalX(0) == 1
                && box.x(1) == box.maxX()
                && box.y(1) == box.maxY()
                && box.normalY(1) == 1
                && box.x(2) == 0
                && box.y(2) == box.maxY()
                && box.normalX(2) == -1
                && box.x(3) == 0
                && box.y(3) == 0
                && box.normalY(3) == -1;
    }

    /** The vertices are not held to be convex: rounding in a game's own transforms may have bent them by any amount. */
    private static void requireSound(double[] values, double radius) throws IOException {
        int count = values.length / VERTEX;
        BodyInput.require(count > 0 && (count <= 2 || radius == 0), "a part of a shape");
        for (int at = 0; at < values.length; at += VERTEX) {
            double squared =
                    values[at + NORMAL_X] * values[at + NORMAL_X] + values[at + NORMAL_Y] * values[at + NORMAL_Y];
            // An edge as short as the least double has a normal that is far from unit length.
            BodyInput.require(count == 1 ? squared == 0 : squared >= 0.5 && squared <= 2, "a normal");
        }
    }
}
