package dev.graze.engine.contact;

import dev.graze.narrow.internal.BoxPairs;

/** A frame's contacts in a snapshot. {@code edges} holds the bounds of each one's lower and then its higher id. */
public final class SavedContacts {
    private static final int EDGES = BoxPairs.EDGES;

    private final Pairs pairs = new Pairs();
    private final Manifolds manifolds = new Manifolds();
    private double[] edges = {};

    /** Takes the contacts of a frame. */
    public void save(Frame<?> frame) {
        pairs.reserve(frame.pairs().capacity());
        pairs.setSize(0);
        pairs.addAll(frame.pairs());
        manifolds.copy(frame.manifolds(), pairs);
        if (edges.length < 2 * EDGES * pairs.capacity()) edges = new double[2 * EDGES * pairs.capacity()];
        for (int i = 0; i < pairs.size(); i++) {
            copy(frame.edges(), Pairs.low(pairs.get(i)), edges, 2 * i);
            copy(frame.edges(), Pairs.high(pairs.get(i)), edges, 2 * i + 1);
        }
    }

    void restore(Frame<?> frame) {
        frame.reset();
        frame.pairs().addAll(pairs);
        frame.manifolds().copy(manifolds, frame.pairs());
        for (int i = 0; i < pairs.size(); i++) {
            restoreBounds(2 * i, frame, Pairs.low(pairs.get(i)));
            restoreBounds(2 * i + 1, frame, Pairs.high(pairs.get(i)));
        }
    }

    /** The frame may then be wrong about where the collider is, so that must not sleep. */
    private void restoreBounds(int box, Frame<?> frame, int id) {
        if (copy(edges, box, frame.edges(), id)) frame.store().changes().touch(id);
    }

    /** Returns whether that changed the target. */
    private static boolean copy(double[] from, int fromBox, double[] to, int toBox) {
        long difference = 0;
        for (int edge = 0; edge < EDGES; edge++) {
            double value = from[EDGES * fromBox + edge];
            difference |= Double.doubleToRawLongBits(value) ^ Double.doubleToRawLongBits(to[EDGES * toBox + edge]);
            to[EDGES * toBox + edge] = value;
        }
        return difference != 0;
    }
}
