package dev.graze.grid.internal;

import java.util.Arrays;

/**
 * The boxes of one mask group and one class of size. A box gets an entry in each strip that it reaches, in the cell of
 * its left edge. {@code keys} holds the cell of each unsorted entry.
 */
final class Band {
    /** Tall boxes may add half an entry per box, and this many: enough for any one box that fits. */
    private static final int LEAST_TALL_BUDGET = 1025;

    private final Layout layout = new Layout();
    private final Span span = new Span();
    private final Entries unsorted = new Entries();
    private final Strips strips = new Strips();
    private final Members misfits = new Members();
    private int[] keys = new int[0];

    private int tallBudget;

    private boolean isSorted;
    private int widest;

    /** Takes the members that suit the sample's median box, and returns the others. */
    Members fill(BoxTable boxes, Members members, Sample sample, double hint, Batch batch) {
        int count = members.size();
        layout.choose(sample, count, hint);
        misfits.clear(members.layers(), members.mask());
        isSorted = false;
        widest = -1;

        tallBudget = count / 2 + LEAST_TALL_BUDGET;
        unsorted.setSize(0);
        reserve(count + count / 3);
        for (int from = 0; from < count; from += Batch.SIZE) {
            int size = Math.min(Batch.SIZE, count - from);
            if (batch.load(boxes, members, from, size, layout)) {
                reserve(unsorted.size() + 2 * size);
                if (enterUsual(batch, members, from, size) < size) enterOdd(batch, boxes, members, from, size);
            } else {
                for (int i = 0; i < size; i++) enterAny(boxes, members.get(from + i));
            }
        }
        return misfits;
    }

    /** Returns whether a box of this band could pair with one of another, or of itself. */
    boolean agreesWith(Band other) {
        return agreesWith(other.misfits.layers(), other.misfits.mask());
    }

    boolean agreesWith(long layers, long mask) {
        return (misfits.layers() & mask) != 0 && (layers & misfits.mask()) != 0;
    }

    void reserveFor(int boxes) {
        reserve(boxes + boxes / 3);
        strips.reserve(Layout.tableSizeFor(boxes), unsorted.capacity());
    }

    Layout layout() {
        return layout;
    }

    /** Returns the greatest width of a box, in quanta. */
    int widest() {
        if (widest >= 0) return widest;
        int most = 0;
        for (int e = 0; e < unsorted.size(); e++) most = Math.max(most, Entries.width(unsorted.lanesAt(e)));
        widest = most;
        return most;
    }

    Entries unsorted() {
        return unsorted;
    }

    /** Sorts on first use: a band that only looks its boxes up in others is never sorted. */
    Strips sorted() {
        if (!isSorted) strips.sort(unsorted, keys, layout);
        isSorted = true;
        return strips;
    }

    /** Returns how many it has entered. Whether a box has a ghost is a coin flip, so no branch depends on it. */
    private int enterUsual(Batch batch, Members members, int from, int size) {
        int[] crossing = batch.crossing();
        int first = unsorted.size();
        int at = first;
        int crossings = 0;
        for (int i = 0; i < size; i++) {
            if (batch.ghosts(i) > 1) continue;
            keys[at] = batch.key(i);
            unsorted.set(at, batch.lanes(i), batch.label(i, members.get(from + i)));
            crossing[crossings] = at++;
            crossings += batch.ghosts(i);
        }
        for (int i = 0; i < crossings; i++) enterGhost(at + i, crossing[i]);
        unsorted.setSize(at + crossings);
        return at - first;
    }

    private void enterOdd(Batch batch, BoxTable boxes, Members members, int from, int size) {
        for (int i = 0; i < size; i++) {
            if (batch.ghosts(i) > 1) enterAny(boxes, members.get(from + i));
        }
    }

    private void enterAny(BoxTable boxes, int index) {
        if (!layout.fits(boxes.halfSize(index))) {
            misfits.add(index);
            return;
        }
        span.set(boxes, index, layout);
        int ghosts = layout.rowsCrossed(span.top, span.height);
        if (ghosts > 1 && ghosts > tallBudget) {
            misfits.add(index);
            return;
        }
        if (ghosts > 1) tallBudget -= ghosts;
        int first = unsorted.size();
        reserve(first + ghosts + 1);
        int row = layout.row(span.top);
        keys[first] = layout.key(row, layout.column(span.left));
        int lastKey = keys[first] + layout.columnsCrossed(span.left, span.width);
        unsorted.set(first, span.lanes(), Entries.label(index, lastKey, row));
        for (int at = first; at < first + ghosts; at++) enterGhost(at + 1, at);
        unsorted.setSize(first + ghosts + 1);
    }

    /** Repeats an entry one strip further on. */
    private void enterGhost(int at, int source) {
        int key = layout.keyInNextRow(keys[source]);
        keys[at] = key;
        unsorted.set(at, unsorted.lanesAt(source), Entries.inNextRow(unsorted.labelAt(source), key - keys[source]));
    }

    /** Grows by an eighth and a batch more than is needed, so that a scene's ups and downs soon stop allocating. */
    private void reserve(int entries) {
        if (entries <= keys.length) return;
        keys = Arrays.copyOf(keys, entries + entries / 8 + Batch.SIZE);
        unsorted.reserve(keys.length);
    }
}
