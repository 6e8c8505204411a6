package dev.graze.api;

import dev.graze.api.internal.BoxTree;
import dev.graze.api.internal.OrientedBox;

/**
 * The vertices that can spoil an ear: those of what is left of a ring at which it is not convex. They are found through
 * the edges that start at them.
 */
final class ReflexVertices {

    private final Ring ring;
    private final EdgeTree edges;
    private final BoxTree tree;

    /** By run: a bit for each of its vertices, and its leaf. */
    private final int[] bits;

    private final int[] leaves;

    /** By node: how many runs below it have a bit. */
    private final int[] counts;

    private final double[] corners = new double[6];
    private final OrientedBox area = new OrientedBox();

    ReflexVertices(Ring ring, EdgeTree edges) {
        this.ring = ring;
        this.edges = edges;
        tree = edges.treeOfVertices();
        bits = new int[edges.runs()];
        leaves = new int[edges.runs()];
        counts = new int[2 * edges.runs() - 1];
        for (int vertex = 0; vertex < ring.size(); vertex++) {
            if (ring.turn(ring.previous(vertex), vertex, ring.next(vertex)) <= 0) {
                bits[edges.runOf(vertex)] |= bitOf(vertex);
            }
        }
        for (int node = counts.length - 1; node >= 0; node--) {
            if (tree.isLeaf(node)) {
                leaves[tree.item(node)] = node;
                counts[node] = bits[tree.item(node)] == 0 ? 0 : 1;
            } else {
                counts[node] = counts[node + 1] + counts[tree.secondChild(node)];
            }
        }
    }

    boolean contains(int vertex) {
        return (bits[edges.runOf(vertex)] & bitOf(vertex)) != 0;
    }

    void remove(int vertex) {
        int run = edges.runOf(vertex);
        bits[run] &= ~bitOf(vertex);
        if (bits[run] != 0) return;
        int leaf = leaves[run];
        for (int node = BoxTree.ROOT;
                node != leaf;
                node = leaf < tree.secondChild(node) ? node + 1 : tree.secondChild(node)) {
            counts[node]--;
        }
        counts[leaf] = 0;
    }

    /** Returns whether any but its own corners is in a triangle or on its edge. */
    boolean anyIn(int a, int b, int c) {
        put(0, a);
        put(1, b);
        put(2, c);
        area.setAround(corners, 3);
        for (int node = BoxTree.ROOT; node < counts.length; ) {
            if (counts[node] == 0 || tree.isApart(node, area)) {
                node = tree.end(node);
            } else if (tree.isLeaf(node) && anyOfRunIn(tree.item(node), a, b, c)) {
                return true;
            } else {
                node++;
            }
        }
        return false;
    }

    private boolean anyOfRunIn(int run, int a, int b, int c) {
        for (int rest = bits[run]; rest != 0; rest &= rest - 1) {
            int p = edges.start(run) + Integer.numberOfTrailingZeros(rest);
            if (p != a && p != c && ring.turn(c, a, p) >= 0 && ring.turn(a, b, p) >= 0 && ring.turn(b, c, p) >= 0) {
                return true;
            }
        }
        return false;
    }

    private int bitOf(int vertex) {
        return 1 << (vertex - edges.start(edges.runOf(vertex)));
    }

    private void put(int corner, int vertex) {
        corners[2 * corner] = ring.x(vertex);
        corners[2 * corner + 1] = ring.y(vertex);
    }
}
