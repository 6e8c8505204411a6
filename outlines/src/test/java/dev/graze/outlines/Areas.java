package dev.graze.outlines;

import dev.graze.api.ConvexPart;
import dev.graze.api.Shape;
import java.util.stream.IntStream;

/** Reads shapes by their vertices alone. */
final class Areas {

    private Areas() {}

    /** Returns how many parts hold a point that is on no edge. */
    static int partsAt(Shape shape, double x, double y) {
        int count = 0;
        for (int i = 0; i < shape.partCount(); i++) count += isInside(vertices(shape.part(i)), x, y) ? 1 : 0;
        return count;
    }

    /** Counts the edges that a ray towards +x crosses. */
    static boolean isInside(double[] ring, double x, double y) {
        boolean isOdd = false;
        for (int end = 0, start = ring.length - 2; end < ring.length; start = end, end += 2) {
            if (ring[start + 1] > y == ring[end + 1] > y) continue;
            isOdd ^= x
                    < ring[start]
                            + (ring[end] - ring[start]) * (y - ring[start + 1]) / (ring[end + 1] - ring[start + 1]);
        }
        return isOdd;
    }

    static double of(Shape shape) {
        double twice = 0;
        for (int i = 0; i < shape.partCount(); i++) {
            double[] xy = vertices(shape.part(i));
            for (int at = 4; at < xy.length; at += 2) {
                twice += (xy[at - 2] - xy[0]) * (xy[at + 1] - xy[1]) - (xy[at - 1] - xy[1]) * (xy[at] - xy[0]);
            }
        }
        return twice / 2;
    }

    private static double[] vertices(ConvexPart part) {
        return IntStream.range(0, 2 * part.vertexCount())
                .mapToDouble(i -> i % 2 == 0 ? part.x(i / 2) : part.y(i / 2))
                .toArray();
    }
}
