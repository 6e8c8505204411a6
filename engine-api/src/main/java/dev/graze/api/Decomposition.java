package dev.graze.api;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Cuts a simple outline, which runs from +x towards +y, into convex pieces. It clips ears, then takes out each cut
 * whose two ends stay convex without it (Hertel and Mehlhorn), which leaves at most four times the fewest pieces.
 *
 * <p>Pieces are cycles of half-edges. Half-edge i below the ring's size is the outline's edge from vertex i; after them
 * come the two sides of each cut, next to each other.
 */
final class Decomposition {
    private static final int GONE = -1;

    /** A test against a piece reads all its edges, so pieces are not joined beyond this many. */
    private static final int MOST_EDGES = 64;

    private final Ring ring;
    private final EdgeTree edges;
    private final int[] origin;
    private final int[] next;
    private final int[] previous;
    private int count;

    /** Takes a ring with the tree of its edges. */
    Decomposition(Ring ring, EdgeTree edges) {
        this.ring = ring;
        this.edges = edges;
        count = ring.size();
        origin = IntStream.range(0, 3 * count).toArray();
        next = new int[origin.length];
        previous = new int[origin.length];
        for (int edge = 0; edge < count; edge++) join(edge, ring.next(edge));
    }

    List<Ring> pieces() {
        if (IntStream.range(0, ring.size()).allMatch(edge -> turnAtStartOf(edge) > 0)) return List.of(ring);
        clipEars();
        for (int cut = ring.size(); cut < count; cut += 2) removeIfNeedless(cut, cut + 1);
        List<Ring> pieces = new ArrayList<>();
        for (int edge = 0; edge < count; edge++) {
            if (origin[edge] != GONE) pieces.add(takePiece(edge));
        }
        return pieces;
    }

    /**
     * Goes round and round, and tries a vertex again only once a neighbour is gone. It moves on past each ear, since
     * clipping its neighbour next would make a fan of slivers.
     */
    private void clipEars() {
        ReflexVertices reflex = new ReflexVertices(ring, edges);
        int[] edgeFrom = IntStream.range(0, ring.size()).toArray();
        Deque<Integer> untried = new ArrayDeque<>(ring.size());
        for (int vertex : edgeFrom) untried.add(vertex);
        for (int left = ring.size(); left > 3; ) {
            int tip = untried.remove();
            int edge = edgeFrom[tip];
            int before = origin[previous[edge]];
            int after = origin[next[edge]];
            if (reflex.contains(tip) || reflex.anyIn(before, tip, after)) continue;
            edgeFrom[before] = clip(previous[edge], edge);
            left--;
            if (reflex.contains(before) && turnAtStartOf(edgeFrom[before]) > 0) reflex.remove(before);
            if (reflex.contains(after) && turnAtStartOf(edgeFrom[after]) > 0) reflex.remove(after);
            // The queue is in the ring's order, so the two can only be at its ends.
            if (!untried.isEmpty() && untried.getFirst() == after) untried.remove();
            if (untried.isEmpty() || untried.getLast() != before) untried.add(before);
            untried.add(after);
        }
    }

    /** Cuts off the triangle of two edges, and returns the cut's side that belongs to the rest. */
    private int clip(int first, int second) {
        int inner = count++;
        int outer = count++;
        origin[inner] = origin[next[second]];
        origin[outer] = origin[first];
        join(previous[first], outer);
        join(outer, next[second]);
        join(second, inner);
        join(inner, first);
        return outer;
    }

    private void removeIfNeedless(int side, int twin) {
        if (!staysConvex(side, twin) || !staysConvex(twin, side)) return;
        if (edgesOfPiece(side) + edgesOfPiece(twin) - 2 > MOST_EDGES) return;
        join(previous[side], next[twin]);
        join(previous[twin], next[side]);
        origin[side] = GONE;
        origin[twin] = GONE;
    }

    private boolean staysConvex(int side, int twin) {
        return ring.turn(origin[previous[side]], origin[side], origin[next[next[twin]]]) >= 0;
    }

    private int edgesOfPiece(int start) {
        int length = 1;
        for (int edge = next[start]; edge != start; edge = next[edge]) length++;
        return length;
    }

    private Ring takePiece(int start) {
        int[] vertices = new int[edgesOfPiece(start)];
        for (int i = 0, edge = start; i < vertices.length; i++, edge = next[edge]) {
            vertices[i] = origin[edge];
            origin[edge] = GONE;
        }
        return ring.select(vertices);
    }

    private int turnAtStartOf(int edge) {
        return ring.turn(origin[previous[edge]], origin[edge], origin[next[edge]]);
    }

    private void join(int edge, int following) {
        next[edge] = following;
        previous[following] = edge;
    }
}
