package dev.graze.bench.peer;

/** Closed rectangles by index, in one array: minX, minY, maxX and maxY lie side by side, for one cache miss. */
final class Rects {
    private static final int STRIDE = 4;

    private final double[] edges;

    Rects(int count) {
        edges = new double[count * STRIDE];
    }

    double minX(int i) {
        return edges[i * STRIDE];
    }

    double minY(int i) {
        return edges[i * STRIDE + 1];
    }

    double maxX(int i) {
        return edges[i * STRIDE + 2];
    }

    double maxY(int i) {
        return edges[i * STRIDE + 3];
    }

    double centreX(int i) {
        return (minX(i) + maxX(i)) / 2;
    }

    double centreY(int i) {
        return (minY(i) + maxY(i)) / 2;
    }

    double halfWidth(int i) {
        return (maxX(i) - minX(i)) / 2;
    }

    void set(int i, double minX, double minY, double maxX, double maxY) {
        edges[i * STRIDE] = minX;
        edges[i * STRIDE + 1] = minY;
        edges[i * STRIDE + 2] = maxX;
        edges[i * STRIDE + 3] = maxY;
    }

    void copy(int i, Rects from) {
        set(i, from.minX(i), from.minY(i), from.maxX(i), from.maxY(i));
    }

    /** Makes a rectangle that meets and contains nothing. */
    void clear(int i) {
        set(i, Double.NaN, Double.NaN, Double.NaN, Double.NaN);
    }

    @SuppressWarnings("ShortCircuitBoolean") // One branch instead of four that are hard to predict.
    boolean meet(int a, int b) {
        return minX(a) <= maxX(b) & minX(b) <= maxX(a) & minY(a) <= maxY(b) & minY(b) <= maxY(a);
    }

    @SuppressWarnings("ShortCircuitBoolean")
    boolean contains(int i, Rects inner) {
        return minX(i) <= inner.minX(i)
                & minY(i) <= inner.minY(i)
                & inner.maxX(i) <= maxX(i)
                & inner.maxY(i) <= maxY(i);
    }
}
