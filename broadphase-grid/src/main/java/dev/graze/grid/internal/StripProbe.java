package dev.graze.grid.internal;

import dev.graze.api.internal.BoxArray;
import dev.graze.internal.PairList;

/** Looks a box of any size up in a {@link SubGrid} that it is not in. Each pair is found once. */
final class StripProbe {
    /** Finding a strip's run takes as long as testing this many entries. */
    private static final int ENTRIES_PER_ROW = 4;
    /** Quanta stay below this, so that they and their differences fit a long. */
    private static final double MOST_QUANTA = 0x1p60;

    private StripProbe() {}

    /** Returns about how many entries a box's look-up would test. */
    static double cost(SubGrid target, double width, double height) {
        Layout layout = target.layout();
        double rows = layout.rowsFor(height);
        return Math.min(target.size(), rows * ENTRIES_PER_ROW + layout.shareUnder(width, height) * target.size());
    }

    /** Adds the pairs of a box, under an index, and returns how many entries and rows it has looked at. */
    static int addPairs(SubGrid target, int index, BoxArray boxes, int box, PairList out) {
        Layout layout = target.layout();
        double minX = boxes.minX(box);
        double minY = boxes.minY(box);
        double maxX = boxes.maxX(box);
        double maxY = boxes.maxY(box);
        double halfSize = Sample.halfSize(minX, minY, maxX, maxY);
        boolean fitsLanes = !layout.isTooLarge(halfSize);
        if (!fitsLanes && !paysToSearchRows(target, boxes, box)) {
            for (int entry = 0; entry < target.size(); entry++) {
                int other = target.boxAt(entry);
                if (other >= 0 && areNear(target, other, boxes, box)) out.add(PairList.key(index, other));
            }
            return target.size();
        }

        double pad = fitsLanes ? 0 : 2 * boxes.margin(box);
        long left = layout.quanta(minX - pad);
        long top = layout.quanta(minY - pad);
        long right = layout.quanta(maxX + pad) + Layout.slack(left, top);
        long bottom = layout.quanta(maxY + pad) + Layout.slack(left, top);
        long lanes = Entries.lanes(left, top, right, bottom);
        Strips strips = target.sorted();
        // Entries lie in the cell of their left edge, so the run starts as far back as the widest box reaches.
        long column = layout.column(left - target.widest());
        int run = (int) Math.min(layout.column(right) - column, strips.tableSize() - 1);
        long label = Entries.label(index, 0, layout.row(top));
        int work = 0;
        for (long row = layout.row(top); row <= layout.row(bottom); row++) {
            int key = layout.key(row, column);
            int wrapped = key + run - strips.tableSize();
            int start = strips.start(key);
            int end = wrapped < 0 ? strips.end(key + run) : strips.size();
            int wrappedEnd = wrapped < 0 ? 0 : strips.end(wrapped);
            if (fitsLanes) {
                strips.addPairs(lanes, label, start, end, out);
                strips.addPairs(lanes, label, 0, wrappedEnd, out);
            } else {
                addByBounds(target, label, boxes, box, start, end, out);
                addByBounds(target, label, boxes, box, 0, wrappedEnd, out);
            }
            work += 1 + end - start + wrappedEnd;
            label = Entries.inNextRow(label, 0);
        }
        return work;
    }

    /** Returns whether a box that is too large for the lanes still covers few enough cells. NaN counts as no. */
    private static boolean paysToSearchRows(SubGrid target, BoxArray boxes, int box) {
        double pad = 4 * boxes.margin(box);
        double height = boxes.maxY(box) - boxes.minY(box) + pad;
        return (Math.abs(boxes.minX(box)) + Math.abs(boxes.minY(box)))
                                * target.layout().scale()
                        < MOST_QUANTA
                && target.layout().rowsFor(height) < Entries.DISTINCT_ROWS / 2.0
                && cost(target, boxes.maxX(box) - boxes.minX(box) + pad, height) < target.size();
    }

    private static void addByBounds(
            SubGrid target, long label, BoxArray boxes, int box, int from, int to, PairList out) {
        Strips strips = target.sorted();
        for (int q = from; q < to; q++) {
            long other = strips.labelAt(q);
            if (Entries.ownsPair(label, other) != 0 && areNear(target, Entries.index(other), boxes, box)) {
                out.add(Entries.pair(label, other));
            }
        }
    }

    private static boolean areNear(SubGrid target, int other, BoxArray boxes, int box) {
        return target.boxes()
                .comesNear(
                        other, boxes.minX(box), boxes.minY(box), boxes.maxX(box), boxes.maxY(box), boxes.margin(box));
    }
}
