package dev.graze.examples.scene;

import java.util.Arrays;

/**
 * The boxes of a scene as plain arrays, by index: first the movers, then the statics. Only the scene writes them. Two
 * boxes can pair if one is a mover and each one's mask has a bit of the other's layers.
 */
public final class BoxArrays {
    /** The number of boxes, and the length of each array. */
    public final int count;

    /** Boxes below this index are movers, and the rest static. */
    public final int movers;

    /** The minimum corner. */
    public final double[] x, y;

    /** The size, which never changes. */
    public final double[] width, height;

    /** The velocity, in units a step. */
    public final double[] vx, vy;

    /** The filter, which never changes. */
    public final long[] layers, mask;

    BoxArrays(int movers, int statics) {
        this.movers = movers;
        count = Math.addExact(movers, statics);
        x = new double[count];
        y = new double[count];
        width = new double[count];
        height = new double[count];
        vx = new double[count];
        vy = new double[count];
        layers = new long[count];
        mask = new long[count];
        Arrays.fill(layers, 1);
        Arrays.fill(mask, -1);
    }

    /** Returns whether the box at an index is static. */
    public boolean isStatic(int index) {
        return index >= movers;
    }

    /** Returns x of a box's middle. */
    public double centreX(int index) {
        return x[index] + width[index] / 2;
    }

    /** Returns y of a box's middle. */
    public double centreY(int index) {
        return y[index] + height[index] / 2;
    }

    /** Returns whether two boxes are a contact when they touch. */
    public boolean canPair(int first, int second) {
        return Math.min(first, second) < movers
                && (layers[first] & mask[second]) != 0
                && (layers[second] & mask[first]) != 0;
    }

    void setSize(int index, double newWidth, double newHeight) {
        width[index] = newWidth;
        height[index] = newHeight;
    }
}
