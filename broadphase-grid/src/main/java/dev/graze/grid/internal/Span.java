package dev.graze.grid.internal;

/**
 * Any one box in a layout's quanta, widened so that it meets what it touches within rounding. The corner is kept to its
 * low 32 bits. The box must fit the layout, or a finer one.
 */
final class Span {
    /** A gap of 2^-45 of the coordinates is bridged. */
    private static final int SLACK_SHIFT = 45;

    int left;
    int top;
    int width;
    int height;

    void set(BoxTable boxes, int index, Layout layout) {
        set(boxes.minX(index), boxes.minY(index), boxes.maxX(index), boxes.maxY(index), layout);
    }

    void set(double fromX, double fromY, double toX, double toY, Layout layout) {
        long minX = layout.quanta(fromX);
        long minY = layout.quanta(fromY);
        long slack = 1 + ((Math.abs(minX) | Math.abs(minY)) >> (SLACK_SHIFT - 1));
        left = (int) minX;
        top = (int) minY;
        width = (int) (layout.quanta(toX) - minX + slack);
        height = (int) (layout.quanta(toY) - minY + slack);
    }

    long lanes() {
        return Entries.lanes(Entries.twoLanes(left + width, top + height), Entries.twoLanes(left, top));
    }
}
