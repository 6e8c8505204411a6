package dev.graze.api.internal;

/**
 * A bounding volume hierarchy of {@link OrientedBox}es over items that never change, such as the parts of a shape. Each
 * leaf is one item. Any number of threads may search it, and a search needs no memory.
 *
 * <p>Nodes lie in depth-first order from the root at 0. A node's first child follows it, and {@code ends} holds the
 * node after all that lie below it.
 */
public final class BoxTree {

    /** The first node. */
    public static final int ROOT = 0;

    /** Ends a search. */
    public static final int END = -1;

    /** Gives the box around each item. */
    public interface Items {
        /** Makes a box cover an item. */
        void cover(int item, OrientedBox out);
    }

    private final double[] boxes;
    private final int[] ends;
    private final int[] items;

    /** Makes the tree of one or more items, in n log n steps. */
    public BoxTree(int count, Items source) {
        int nodes = 2 * count - 1;
        boxes = new double[OrientedBox.STRIDE * nodes];
        ends = new int[nodes];
        items = new int[nodes];
        new BoxTreeBuilder(count, source, boxes, ends, items).build(ROOT, 0, count);
    }

    /** Returns the first leaf from a node on that may meet an area, or {@link #END}. A search goes on at leaf + 1. */
    public int nextLeaf(int from, OrientedBox area) {
        for (int node = from; node < ends.length; ) {
            if (isApart(node, area)) {
                node = ends[node];
            } else if (isLeaf(node)) {
                return node;
            } else {
                node++;
            }
        }
        return END;
    }

    /** Returns whether a node has no children. */
    public boolean isLeaf(int node) {
        return ends[node] == node + 1;
    }

    /** Returns a leaf's item. */
    public int item(int leaf) {
        return items[leaf];
    }

    /** Returns the node after all that lie below one. */
    public int end(int node) {
        return ends[node];
    }

    /** Returns the second child of a node. The first is node + 1. */
    public int secondChild(int node) {
        return ends[node + 1];
    }

    /** Returns true if no item below a node meets an area. */
    public boolean isApart(int node, OrientedBox area) {
        return area.isApartFrom(boxes, OrientedBox.STRIDE * node);
    }

    /** Returns no more than the distance from a point to any item below a node. */
    public double distance(int node, double x, double y) {
        int at = OrientedBox.STRIDE * node;
        double dx = x - boxes[at];
        double dy = y - boxes[at + OrientedBox.Y];
        double axisX = boxes[at + OrientedBox.AXIS_X];
        double axisY = boxes[at + OrientedBox.AXIS_Y];
        double along = Math.max(0, Math.abs(dx * axisX + dy * axisY) - boxes[at + OrientedBox.HALF_LENGTH]);
        double across = Math.max(0, Math.abs(dy * axisX - dx * axisY) - boxes[at + OrientedBox.HALF_WIDTH]);
        return Math.sqrt(along * along + across * across) - Tolerance.at(Math.abs(x) + Math.abs(y));
    }

    /** Returns no less than any item below a node reaches along a unit vector. */
    public double reach(int node, double directionX, double directionY) {
        int at = OrientedBox.STRIDE * node;
        double centre = boxes[at] * directionX + boxes[at + OrientedBox.Y] * directionY;
        return Portable.sum(centre, halfExtent(boxes, at, directionX, directionY));
    }

    /** Returns how far a stored box reaches from its centre along a unit vector. */
    static double halfExtent(double[] boxes, int at, double directionX, double directionY) {
        double axisX = boxes[at + OrientedBox.AXIS_X];
        double axisY = boxes[at + OrientedBox.AXIS_Y];
        return Math.abs(axisX * directionX + axisY * directionY) * boxes[at + OrientedBox.HALF_LENGTH]
                + Math.abs(axisX * directionY - axisY * directionX) * boxes[at + OrientedBox.HALF_WIDTH];
    }
}
