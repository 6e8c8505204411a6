package dev.graze.grid.internal;

import dev.graze.api.internal.BoxArray;

/**
 * The sizes and places of a few boxes, from which a grid chooses its cells. Each column is kept sorted. All lengths are
 * halved, so that no difference of finite coordinates overflows.
 */
public final class Sample {
    private static final int MOST = 48;
    private static final int FEWEST = 7;
    private static final double POINT_SHARE = 0x1p-42;
    private static final long GOLDEN_RATIO = 0x9E3779B9L;

    private final double[] widths = new double[MOST];
    private final double[] heights = new double[MOST];
    private final double[] sizes = new double[MOST];
    private final double[] xs = new double[MOST];
    private final double[] ys = new double[MOST];
    private int count;

    /** Makes an empty sample. */
    public Sample() {}

    /** Returns how many of a population to draw: few enough that a small world does not notice. */
    public static int countFor(int population) {
        return Math.min(population, Math.max(FEWEST, Math.min(MOST, population / 64)));
    }

    /** Returns which to draw as the nth. An even stride would fall in step with patterns in the order of adding. */
    public static int pick(int n, int population) {
        return population <= FEWEST ? n : (int) (((((n + 1) * GOLDEN_RATIO) & 0xFFFFFFFFL) * population) >>> 32);
    }

    void draw(BoxArray boxes, BoxGroup members) {
        clear();
        for (int n = 0, wanted = countFor(members.size()); n < wanted; n++) {
            int i = members.get(pick(n, members.size()));
            add(boxes.minX(i), boxes.minY(i), boxes.maxX(i), boxes.maxY(i));
        }
    }

    /** Empties the sample. */
    public void clear() {
        count = 0;
    }

    /** Adds a box, as one of no more than {@link #countFor} allows. */
    public void add(double minX, double minY, double maxX, double maxY) {
        insert(widths, half(minX, maxX));
        insert(heights, half(minY, maxY));
        insert(sizes, halfSize(minX, minY, maxX, maxY));
        insert(xs, minX);
        insert(ys, minY);
        count++;
    }

    double medianHalfWidth() {
        return widths[count / 2];
    }

    double medianHalfHeight() {
        return heights[count / 2];
    }

    /** Returns half the longer edge that a share of the boxes, from 0 to below 1, does not exceed. */
    public double halfSize(double share) {
        return sizes[(int) (share * count)];
    }

    /** Returns an estimate of half the population's extent along x. */
    public double halfExtentX() {
        return half(xs[0], xs[count - 1]) * unseenShare();
    }

    /** Returns an estimate of half the population's extent along y. */
    public double halfExtentY() {
        return half(ys[0], ys[count - 1]) * unseenShare();
    }

    /** Returns the largest magnitude of a coordinate of the boxes' minimum corners. */
    public double magnitude() {
        return Math.max(Math.max(-xs[0], xs[count - 1]), Math.max(-ys[0], ys[count - 1]));
    }

    /** Returns half a box's longer edge. A point counts as a little larger than the rounding of its coordinates. */
    static double halfSize(double minX, double minY, double maxX, double maxY) {
        double rounding = Math.max(Math.abs(minX), Math.abs(minY)) * POINT_SHARE;
        return Math.max(rounding, Math.max(half(minX, maxX), half(minY, maxY)));
    }

    private static double half(double min, double max) {
        return 0.5 * max - 0.5 * min;
    }

    /** The extremes of an even sample fall short of the population's by about this factor. */
    private double unseenShare() {
        return 1 + 2.0 / count;
    }

    /** An insertion sort, because {@code Arrays.sort} may allocate. */
    private void insert(double[] sorted, double value) {
        int at = count;
        for (; at > 0 && sorted[at - 1] > value; at--) sorted[at] = sorted[at - 1];
        sorted[at] = value;
    }
}
