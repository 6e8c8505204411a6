package dev.graze.narrow.internal;

import dev.graze.api.ConvexPart;
import dev.graze.api.Shape;
import dev.graze.api.internal.BoxTree;
import dev.graze.api.internal.ShapeAccess;

/** How far a shape reaches in a direction. It needs no buffers, so any number of threads may ask at once. */
final class Support {

    private Support() {}

    /** Takes a unit vector in the shape's own coordinates. */
    static double of(Shape shape, double directionX, double directionY) {
        double most = Double.NEGATIVE_INFINITY;
        BoxTree tree = ShapeAccess.treeOf(shape);
        if (tree != null) return below(shape, tree, BoxTree.ROOT, directionX, directionY, most);
        for (int i = 0; i < shape.partCount(); i++) most = Math.max(most, of(shape.part(i), directionX, directionY));
        return most;
    }

    private static double of(ConvexPart part, double directionX, double directionY) {
        return Part.reach(part, 1, 0, directionX, directionY) + part.radius();
    }

    /** Returns the greater of {@code most} and the reach of the parts below a node. */
    private static double below(Shape shape, BoxTree tree, int node, double x, double y, double most) {
        if (tree.isLeaf(node)) return Math.max(most, of(shape.part(tree.item(node)), x, y));
        double first = tree.reach(node + 1, x, y);
        double second = tree.reach(tree.secondChild(node), x, y);
        if (Math.max(first, second) <= most) return most;
        double found = below(shape, tree, first >= second ? node + 1 : tree.secondChild(node), x, y, most);
        if (Math.min(first, second) <= found) return found;
        return below(shape, tree, first >= second ? tree.secondChild(node) : node + 1, x, y, found);
    }
}
