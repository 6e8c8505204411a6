package dev.graze.narrow.internal;

import dev.graze.api.ConvexPart;
import dev.graze.api.Shape;
import dev.graze.api.internal.BoxTree;
import dev.graze.api.internal.ShapeAccess;

/** The distance from a point to a shape. It needs no buffers, so any number of threads may ask at once. */
public final class Distances {
    private Distances() {}

    /** Returns the distance from a point, in the shape's local coordinates, to the shape: 0 on or inside it. */
    public static double toShape(Shape shape, double x, double y) {
        double least = Double.POSITIVE_INFINITY;
        BoxTree tree = ShapeAccess.treeOf(shape);
        if (tree != null) return below(shape, tree, BoxTree.ROOT, x, y, least);
        for (int i = 0; i < shape.partCount() && least > 0; i++) least = lesser(least, shape.part(i), x, y);
        return least;
    }

    /** Returns the lesser of {@code least} and the distance to the parts below a node. */
    private static double below(Shape shape, BoxTree tree, int node, double x, double y, double least) {
        if (tree.isLeaf(node)) return lesser(least, shape.part(tree.item(node)), x, y);
        double first = tree.distance(node + 1, x, y);
        double second = tree.distance(tree.secondChild(node), x, y);
        if (Math.min(first, second) >= least) return least;
        double found = below(shape, tree, first <= second ? node + 1 : tree.secondChild(node), x, y, least);
        if (found == 0 || Math.max(first, second) >= found) return found;
        return below(shape, tree, first <= second ? tree.secondChild(node) : node + 1, x, y, found);
    }

    private static double lesser(double least, ConvexPart part, double x, double y) {
        double toBounds = toBox(part.minX(), part.minY(), part.maxX(), part.maxY(), x, y);
        return toBounds < least ? Math.min(least, part.isBox() ? toBounds : toPart(part, x, y)) : least;
    }

    /** Like {@link #toShape(Shape, double, double)}, for a shape that is turned about its origin. */
    public static double toShape(Shape shape, double cos, double sin, double x, double y) {
        return toShape(shape, cos * x + sin * y, cos * y - sin * x);
    }

    /** Returns the distance from a point to the line from (-halfX, -halfY) to (halfX, halfY). */
    static double toSegment(double halfX, double halfY, double x, double y) {
        double squared = halfX * halfX + halfY * halfY;
        double along = squared == 0 ? 0 : Math.max(-1, Math.min(1, (x * halfX + y * halfY) / squared));
        return length(x - along * halfX, y - along * halfY);
    }

    /** Returns the distance from a point to a box. */
    public static double toBox(double minX, double minY, double maxX, double maxY, double x, double y) {
        return length(Math.max(0, Math.max(minX - x, x - maxX)), Math.max(0, Math.max(minY - y, y - maxY)));
    }

    static double toPart(ConvexPart part, double x, double y) {
        int count = part.vertexCount();
        if (count == 1) return Math.max(0, length(x - part.x(0), y - part.y(0)) - part.radius());
        double least = Double.POSITIVE_INFINITY;
        boolean inside = count > 2;
        for (int edge = count - 1, end = 0; end < count; edge = end++) {
            double normalX = part.normalX(edge);
            double normalY = part.normalY(edge);
            double across = normalX * (x - part.x(edge)) + normalY * (y - part.y(edge));
            double pastStart = normalX * (y - part.y(edge)) - normalY * (x - part.x(edge));
            double pastEnd = normalX * (y - part.y(end)) - normalY * (x - part.x(end));
            int corner = pastStart <= 0 ? edge : end;
            // From the corner itself, so that equal distances to a shared corner are equal to the last bit.
            boolean isBeside = pastStart > 0 && pastEnd < 0;
            least = Math.min(least, isBeside ? Math.abs(across) : length(x - part.x(corner), y - part.y(corner)));
            inside &= across <= 0;
        }
        return inside ? 0 : Math.max(0, least - part.radius());
    }

    static double length(double dx, double dy) {
        return Math.sqrt(dx * dx + dy * dy);
    }
}
