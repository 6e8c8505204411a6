package dev.graze.api.internal;

import static dev.graze.api.internal.OrientedBox.AXIS_X;
import static dev.graze.api.internal.OrientedBox.AXIS_Y;
import static dev.graze.api.internal.OrientedBox.HALF_LENGTH;
import static dev.graze.api.internal.OrientedBox.HALF_WIDTH;
import static dev.graze.api.internal.OrientedBox.STRIDE;
import static dev.graze.api.internal.OrientedBox.Y;

/**
 * Fills the arrays of a {@link BoxTree} from the top down. It splits items where their centres are furthest apart,
 * unless they are long that way: the spikes of a star are split by their angle, and not by their length.
 */
final class BoxTreeBuilder {

    /** No child gets less than one in so many of the items, which keeps the tree shallow. */
    private static final int LEAST_SHARE = 8;

    private final double[] nodeBoxes;
    private final int[] ends;
    private final int[] nodeItems;

    /** The items and their boxes, which are reordered together. */
    private final int[] items;

    private final double[] boxes;
    private final OrientedBox box = new OrientedBox();

    /** The second moments of a range's centres, and of its boxes about their own centres. */
    private final Spread centres = new Spread();

    private final Spread sizes = new Spread();
    private final Spread whole = new Spread();

    BoxTreeBuilder(int count, BoxTree.Items source, double[] nodeBoxes, int[] ends, int[] nodeItems) {
        this.nodeBoxes = nodeBoxes;
        this.ends = ends;
        this.nodeItems = nodeItems;
        items = new int[count];
        boxes = new double[STRIDE * count];
        for (int item = 0; item < count; item++) {
            items[item] = item;
            source.cover(item, box);
            box.store(boxes, STRIDE * item);
        }
    }

    /** Makes the subtree of a range of the items at a node. */
    void build(int node, int from, int to) {
        int count = to - from;
        ends[node] = node + 2 * count - 1;
        if (count == 1) {
            nodeItems[node] = items[from];
            System.arraycopy(boxes, STRIDE * from, nodeBoxes, STRIDE * node, STRIDE);
            return;
        }
        measure(from, to);
        cover(node, from, to);
        int least = Math.max(1, count / LEAST_SHARE);
        int middle = count == 2 ? from + 1 : Math.max(from + least, Math.min(to - least, split(from, to)));
        build(node + 1, from, middle);
        build(ends[node + 1], middle, to);
    }

    private void measure(int from, int to) {
        // Relative to one centre, so that far-out coordinates keep their precision.
        double originX = boxes[STRIDE * from];
        double originY = boxes[STRIDE * from + Y];
        double sumX = 0;
        double sumY = 0;
        centres.set(0, 0, 0);
        sizes.set(0, 0, 0);
        for (int at = STRIDE * from; at < STRIDE * to; at += STRIDE) {
            double x = boxes[at] - originX;
            double y = boxes[at + Y] - originY;
            sumX += x;
            sumY += y;
            centres.add(x, y, 1);
            sizes.add(boxes[at + AXIS_X], boxes[at + AXIS_Y], boxes[at + HALF_LENGTH] * boxes[at + HALF_LENGTH]);
            sizes.add(-boxes[at + AXIS_Y], boxes[at + AXIS_X], boxes[at + HALF_WIDTH] * boxes[at + HALF_WIDTH]);
        }
        centres.add(sumX, sumY, -1.0 / (to - from));
        centres.meanX = originX + sumX / (to - from);
        centres.meanY = originY + sumY / (to - from);
        whole.set(centres.xx + sizes.xx, centres.xy + sizes.xy, centres.yy + sizes.yy);
    }

    private void cover(int node, int from, int to) {
        whole.aimAlongMost(box);
        double axisX = box.axisX();
        double axisY = box.axisY();
        double back = Double.POSITIVE_INFINITY;
        double front = Double.NEGATIVE_INFINITY;
        double left = back;
        double right = front;
        for (int at = STRIDE * from; at < STRIDE * to; at += STRIDE) {
            double along = boxes[at] * axisX + boxes[at + Y] * axisY;
            double across = boxes[at + Y] * axisX - boxes[at] * axisY;
            double halfLength = BoxTree.halfExtent(boxes, at, axisX, axisY);
            double halfWidth = BoxTree.halfExtent(boxes, at, -axisY, axisX);
            back = Math.min(back, along - halfLength);
            front = Math.max(front, along + halfLength);
            left = Math.min(left, across - halfWidth);
            right = Math.max(right, across + halfWidth);
        }
        box.setExtents(back, left, front, right);
        box.store(nodeBoxes, STRIDE * node);
    }

    /** Puts the items on one side of their mean first, and returns where the others start. */
    private int split(int from, int to) {
        centres.aimAlongMost(box);
        if (centres.along(box) < sizes.along(box)) centres.aimAlongMostBeside(whole, box);
        double axisX = box.axisX();
        double axisY = box.axisY();
        double mean = centres.meanX * axisX + centres.meanY * axisY;
        int low = from;
        int high = to - 1;
        while (true) {
            while (low <= high && boxes[STRIDE * low] * axisX + boxes[STRIDE * low + Y] * axisY < mean) low++;
            while (low < high && !(boxes[STRIDE * high] * axisX + boxes[STRIDE * high + Y] * axisY < mean)) high--;
            if (low >= high) return low;
            swap(low++, high--);
        }
    }

    private void swap(int one, int other) {
        int item = items[one];
        items[one] = items[other];
        items[other] = item;
        for (int i = 0; i < STRIDE; i++) {
            double value = boxes[STRIDE * one + i];
            boxes[STRIDE * one + i] = boxes[STRIDE * other + i];
            boxes[STRIDE * other + i] = value;
        }
    }

    /** A symmetric matrix of second moments. */
    private static final class Spread {
        double xx;
        double xy;
        double yy;
        double meanX;
        double meanY;

        void set(double newXx, double newXy, double newYy) {
            xx = newXx;
            xy = newXy;
            yy = newYy;
        }

        void add(double x, double y, double weight) {
            xx += weight * x * x;
            xy += weight * x * y;
            yy += weight * y * y;
        }

        double along(OrientedBox axis) {
            double x = axis.axisX();
            double y = axis.axisY();
            return xx * x * x + 2 * xy * x * y + yy * y * y;
        }

        void aimAlongMost(OrientedBox out) {
            aimAlongEigenvector(xx, xy, xy, yy, out);
        }

        /**
         * Finds the direction in which this is the greatest share of another: that of the other's inverse times this.
         */
        void aimAlongMostBeside(Spread other, OrientedBox out) {
            aimAlongEigenvector(
                    other.yy * xx - other.xy * xy,
                    other.yy * xy - other.xy * yy,
                    other.xx * xy - other.xy * xx,
                    other.xx * yy - other.xy * xy,
                    out);
        }

        /** Takes the rows of a matrix, and finds the vector of its greater eigenvalue. */
        private static void aimAlongEigenvector(double a, double b, double c, double d, OrientedBox out) {
            double half = (a - d) / 2;
            double root = Math.sqrt(Math.abs(half * half + b * c));
            if (half >= 0) {
                out.aim(half + root, c);
            } else {
                out.aim(b, root - half);
            }
        }
    }
}
