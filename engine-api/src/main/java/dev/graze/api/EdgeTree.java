package dev.graze.api;

import dev.graze.api.internal.BoxTree;
import dev.graze.api.internal.OrientedBox;

/**
 * A ring's edges in a {@link BoxTree} whose items are runs of consecutive edges. Making one proves that the ring is
 * simple.
 */
final class EdgeTree {

    /** A long run has 2 to the power of this many edges. */
    private static final int LONG_RUN_BITS = 3;

    /**
     * Where long runs overlap more than this many others on average, as in a square spiral, single edges are quicker.
     */
    private static final int MOST_OVERLAPS = 16;

    private final BoxTree tree;
    private final Ring ring;
    private final int runBits;
    private final double[] points = new double[2 * ((1 << LONG_RUN_BITS) + 1)];

    private EdgeTree(Ring ring, int runBits) {
        this.ring = ring;
        this.runBits = runBits;
        tree = new BoxTree(runs(), this::cover);
    }

    /** Returns the tree of a ring, or refuses one that crosses or touches itself. */
    static EdgeTree ofSimple(Ring ring) {
        EdgeTree edges = new EdgeTree(ring, LONG_RUN_BITS);
        if (edges.compareRuns((long) MOST_OVERLAPS * edges.runs())) return edges;
        edges = new EdgeTree(ring, 0);
        edges.compareRuns(Long.MAX_VALUE);
        return edges;
    }

    /**
     * Returns a tree of the runs that covers the vertices at which their edges start. With runs of one edge it is a new
     * tree, since a vertex has a far smaller box than its edge.
     */
    BoxTree treeOfVertices() {
        if (runBits > 0) return tree;
        return new BoxTree(
                runs(), (vertex, out) -> out.setBounds(ring.x(vertex), ring.y(vertex), ring.x(vertex), ring.y(vertex)));
    }

    int runs() {
        return runOf(ring.size() - 1) + 1;
    }

    int runOf(int edge) {
        return edge >> runBits;
    }

    int start(int run) {
        return run << runBits;
    }

    /** Returns the edge after a run's last. */
    int end(int run) {
        return Math.min(ring.size(), start(run + 1));
    }

    private void cover(int run, OrientedBox out) {
        int count = end(run) - start(run) + 1;
        for (int i = 0, vertex = start(run); i < count; i++, vertex = ring.next(vertex)) {
            points[2 * i] = ring.x(vertex);
            points[2 * i + 1] = ring.y(vertex);
        }
        out.setAround(points, count);
    }

    /** Returns false if it gives up, after so many pairs of runs. */
    private boolean compareRuns(long mostPairs) {
        OrientedBox area = new OrientedBox();
        long pairs = 0;
        for (int run = 0; run < runs() && pairs <= mostPairs; run++) {
            cover(run, area);
            for (int leaf = tree.nextLeaf(BoxTree.ROOT, area);
                    leaf != BoxTree.END;
                    leaf = tree.nextLeaf(leaf + 1, area)) {
                if (tree.item(leaf) >= run) requireApart(run, tree.item(leaf));
                pairs++;
            }
        }
        return pairs <= mostPairs;
    }

    private void requireApart(int run, int laterRun) {
        for (int a = start(run); a < end(run); a++) {
            for (int b = Math.max(a + 2, start(laterRun)), end = end(laterRun); b < end; b++) {
                if (!ring.edgesMeet(a, b) || ring.next(b) == a) continue;
                throw new IllegalArgumentException("the outline crosses itself: the edge from " + ring.describe(a)
                        + " to " + ring.describe(ring.next(a)) + " meets that from " + ring.describe(b) + " to "
                        + ring.describe(ring.next(b)));
            }
        }
    }
}
