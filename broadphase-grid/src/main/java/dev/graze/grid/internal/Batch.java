package dev.graze.grid.internal;

/**
 * A few boxes on their way into a band, with one array per quantity. The arithmetic then runs across the boxes in plain
 * loops that the JIT vectorises; one loop that does it all per box runs out of registers. Only the
 * low 32 bits of the quanta are kept, which is all that keys and lanes use.
 */
final class Batch {
    static final int SIZE = 128;

    /** Boxes that span 2^12 quanta or more are odd. */
    private static final int USUAL_SPAN_BITS = 12;

    private final int[] lefts = new int[SIZE];
    private final int[] tops = new int[SIZE];
    private final int[] widths = new int[SIZE];
    private final int[] heights = new int[SIZE];
    private final int[] keys = new int[SIZE];
    private final int[] lastKeys = new int[SIZE];
    private final int[] rows = new int[SIZE];
    private final int[] ghosts = new int[SIZE];
    private final int[] maxLanes = new int[SIZE];
    private final int[] minLanes = new int[SIZE];

    private final int[] crossing = new int[SIZE];

    /** Returns room for a list of the batch's entries that need a ghost. */
    int[] crossing() {
        return crossing;
    }

    /** Works out some members' entries. Returns false if one is so large or so far out that ints will not do. */
    boolean load(BoxTable boxes, Members members, int from, int count, Layout layout) {
        long far = 0;
        long spans = 0;
        for (int i = 0; i < count; i++) {
            int index = members.get(from + i);
            long left = layout.biasedQuanta(boxes.minX(index));
            long top = layout.biasedQuanta(boxes.minY(index));
            // One more quantum bridges the tolerance.
            long width = layout.biasedQuanta(boxes.maxX(index)) - left + 1;
            long height = layout.biasedQuanta(boxes.maxY(index)) - top + 1;
            far |= Layout.farBits(left) | Layout.farBits(top);
            spans |= width | height;
            lefts[i] = (int) left;
            tops[i] = (int) top;
            widths[i] = (int) width;
            heights[i] = (int) height;
        }
        if (Layout.isFar(far) || spans >>> (Integer.SIZE - 2) != 0) return false;
        findKeys(layout);
        findRuns(layout);
        findGhosts(layout);
        findLanes();
        return true;
    }

    /** Returns 0 or 1 for a usual box, which surely fits and reaches at most two strips, and more for an odd one. */
    int ghosts(int i) {
        return ghosts[i];
    }

    int key(int i) {
        return keys[i];
    }

    long lanes(int i) {
        return Entries.lanes(maxLanes[i], minLanes[i]);
    }

    long label(int i, int index) {
        return Entries.label(index, lastKeys[i], rows[i]);
    }

    private void findKeys(Layout layout) {
        for (int i = 0; i < SIZE; i++) rows[i] = layout.row(tops[i]);
        for (int i = 0; i < SIZE; i++) keys[i] = layout.key(rows[i], layout.column(lefts[i]));
    }

    private void findRuns(Layout layout) {
        for (int i = 0; i < SIZE; i++) lastKeys[i] = keys[i] + layout.columnsCrossed(lefts[i], widths[i]);
    }

    private void findGhosts(Layout layout) {
        for (int i = 0; i < SIZE; i++) {
            int tooSmall = widths[i] + heights[i] - Layout.LEAST_USUAL_SPANS;
            int odd = (widths[i] | heights[i] | tooSmall) >>> USUAL_SPAN_BITS;
            ghosts[i] = layout.rowsCrossed(tops[i], heights[i]) | odd << 1;
        }
    }

    private void findLanes() {
        for (int i = 0; i < SIZE; i++) minLanes[i] = Entries.twoLanes(lefts[i], tops[i]);
        for (int i = 0; i < SIZE; i++) maxLanes[i] = minLanes[i] + Entries.twoLanes(widths[i], heights[i]);
    }
}
