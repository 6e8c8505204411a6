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
        long minX = layout.quanta(boxes.minX(index));
        long minY = layout.quanta(boxes.minY(index));
        long slack = 1 + ((Math.abs(minX) | Math.abs(minY)) >> (SLACK_SHIFT - 1));
        left = (int) minX;
        top = (int) minY;
        width = (int) (layout.quanta(boxes.maxX(index)) - minX + slack);
        height = (int) (layout.quanta(boxes.maxY(index)) - minY + slack);
    }

    long lanes() {
        return Entries.lanes(Entries.twoLanes(left + width, top + height), Entries.twoLanes(left, top));
    }
}
