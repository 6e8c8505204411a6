package dev.graze.engine.contact;

import java.util.Arrays;

/**
 * Pairs of a mover and a static near it. {@code ids} holds the two ids of each, and {@code edges} a copy of the
 * static's bounds, so that testing them all reads memory in order.
 */
final class NearPairs {
    private static final int EDGES = 4;

    private int[] ids = {};
    private double[] edges = {};
    private int size;

    int size() {
        return size;
    }

    void setSize(int newSize) {
        size = newSize;
    }

    int mover(int pair) {
        return ids[2 * pair];
    }

    int obstacle(int pair) {
        return ids[2 * pair + 1];
    }

    /** Adds a pair, with the static's bounds in a frame widened by a margin. */
    void add(int mover, int obstacle, Frame<?> frame, double margin) {
        reserve(size + 1);
        ids[2 * size] = mover;
        ids[2 * size + 1] = obstacle;
        edges[EDGES * size] = frame.minX(obstacle) - margin;
        edges[EDGES * size + 1] = frame.minY(obstacle) - margin;
        edges[EDGES * size + 2] = frame.maxX(obstacle) + margin;
        edges[EDGES * size + 3] = frame.maxY(obstacle) + margin;
        size++;
    }

    void reserve(int pairs) {
        if (2 * pairs <= ids.length) return;
        ids = Arrays.copyOf(ids, 2 * (2 * pairs));
        edges = Arrays.copyOf(edges, EDGES * (2 * pairs));
    }

    void copy(int from, int to) {
        ids[2 * to] = ids[2 * from];
        ids[2 * to + 1] = ids[2 * from + 1];
        for (int edge = 0; edge < EDGES; edge++) edges[EDGES * to + edge] = edges[EDGES * from + edge];
    }

    /** Returns whether the mover's bounds in a frame meet the static's. One branch, as each gap is a coin flip. */
    boolean meets(int pair, Frame<?> frame) {
        int mover = mover(pair);
        return (Double.doubleToRawLongBits(frame.maxX(mover) - edges[EDGES * pair] + 0.0)
                        | Double.doubleToRawLongBits(frame.maxY(mover) - edges[EDGES * pair + 1] + 0.0)
                        | Double.doubleToRawLongBits(edges[EDGES * pair + 2] - frame.minX(mover) + 0.0)
                        | Double.doubleToRawLongBits(edges[EDGES * pair + 3] - frame.minY(mover) + 0.0))
                >= 0;
    }
}
