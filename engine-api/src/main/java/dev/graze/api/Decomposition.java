package dev.graze.api;

import java.util.ArrayList;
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

    private final Ring ring;
    private final int[] origin;
    private final int[] next;
    private final int[] previous;
    private int count;

    Decomposition(Ring ring) {
        this.ring = ring;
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

    /** Moves on past each ear, since clipping its neighbour next would make a fan of slivers. */
    private void clipEars() {
        int edge = 0;
        for (int left = ring.size(), tried = 0; left > 3; edge = next[edge]) {
            if (isEar(edge)) {
                edge = next[clip(previous[edge], edge)];
                left--;
                tried = 0;
            } else if (++tried > left) {
                throw new IllegalStateException("a simple outline always has an ear");
            }
        }
    }

    private boolean isEar(int edge) {
        if (turnAtStartOf(edge) <= 0) return false;
        int a = origin[previous[edge]];
        int b = origin[edge];
        int c = origin[next[edge]];
        for (int other = next[next[edge]]; other != previous[edge]; other = next[other]) {
            int p = origin[other];
            if (ring.turn(c, a, p) >= 0 && ring.turn(a, b, p) >= 0 && ring.turn(b, c, p) >= 0) return false;
        }
        return true;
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
        join(previous[side], next[twin]);
        join(previous[twin], next[side]);
        origin[side] = GONE;
        origin[twin] = GONE;
    }

    private boolean staysConvex(int side, int twin) {
        return ring.turn(origin[previous[side]], origin[side], origin[next[next[twin]]]) >= 0;
    }

    private Ring takePiece(int start) {
        IntStream.Builder vertices = IntStream.builder();
        for (int edge = start; origin[edge] != GONE; edge = next[edge]) {
            vertices.add(origin[edge]);
            origin[edge] = GONE;
        }
        return ring.select(vertices.build().toArray());
    }

    private int turnAtStartOf(int edge) {
        return ring.turn(origin[previous[edge]], origin[edge], origin[next[edge]]);
    }

    private void join(int edge, int following) {
        next[edge] = following;
        previous[following] = edge;
    }
}
