package dev.graze.grid.internal;

import dev.graze.api.internal.BoxArray;
import dev.graze.internal.ParallelFor;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * The boxes of one mask group and one class of size. A box gets an entry in each strip that it reaches, in the cell of
 * its left edge. {@code keys} holds the cell of each unsorted entry.
 *
 * <p>Nearly all boxes are <em>usual</em>: near the origin, of a middling size and in at most two strips. One loop
 * without a call enters those at their own position in the group, and leaves a <em>hole</em>, an empty entry, for every
 * other box.
 */
final class SubGrid implements ParallelFor.Job {
    /**
     * Boxes that reach more than two strips may add half an entry for each box of the group, plus this many: enough for
     * any one box that fits.
     */
    private static final int LEAST_TALL_BUDGET = 1025;

    private final ParallelFor parallel;
    private final Layout layout = new Layout();
    private final Entries unsorted = new Entries();
    private final Strips strips;
    private final BoxGroup misfits = new BoxGroup();
    private BoxArray boxes = new BoxArray();
    private BoxGroup group = misfits;
    private int[] keys = {};
    private int size;

    /** From its first position on, each share lists its entries that need a ghost. */
    private int[] crossing = {};

    private Share[] shares = {};
    private int tallBudget;
    private int widest;
    private boolean isSorted;

    SubGrid(ParallelFor parallel) {
        this.parallel = parallel;
        strips = new Strips(parallel);
    }

    /** Takes those of a group that suit the sample's median box, and returns the others. */
    BoxGroup fill(BoxArray allBoxes, BoxGroup members, Sample sample, double hint) {
        boxes = allBoxes;
        group = members;
        size = members.size();
        layout.choose(sample, size, hint);
        misfits.clear(members.layers(), members.mask());
        isSorted = false;
        widest = 0;
        tallBudget = size / 2 + LEAST_TALL_BUDGET;
        reserve(size + size / 3);
        int count = parallel.sharesFor(size);
        if (shares.length < count) {
            shares = Stream.generate(Share::new).limit(count).toArray(Share[]::new);
        }

        parallel.run(size, count, this);
        // In two passes, so that the entries' order does not depend on the number of shares.
        for (int i = 0; i < count; i++) addGhosts(shares[i]);
        for (int i = 0; i < count; i++) fillHoles(shares[i]);
        return misfits;
    }

    @Override
    public void run(int number, int from, int to) {
        Layout cells = layout;
        int hole = cells.tableSize();
        int crossings = from;
        long widths = 0;
        Share share = shares[number];
        share.hasHoles = false;
        for (int i = from; i < to; i++) {
            int index = group.get(i);
            long left = cells.biasedQuanta(boxes.minX(index));
            long top = cells.biasedQuanta(boxes.minY(index));
            // One more quantum bridges the tolerance.
            long right = cells.biasedQuanta(boxes.maxX(index)) + 1;
            long bottom = cells.biasedQuanta(boxes.maxY(index)) + 1;
            long row = cells.row(top);
            long ghosts = cells.row(bottom) - row;
            if (!Layout.isUsual(left, top, right - left, bottom - top, ghosts)) {
                keys[i] = hole;
                share.hasHoles = true;
                continue;
            }
            enter(i, index, left, top, right, bottom);
            widths |= right - left;
            // Whether a box has a ghost is unpredictable, so no branch depends on it.
            crossing[crossings] = i;
            crossings += (int) ghosts;
        }
        share.from = from;
        share.to = to;
        share.crossingEnd = crossings;
        share.widths = (int) widths;
    }

    /** Makes room for so many boxes of one size. */
    void reserveFor(int count) {
        reserve(count + count / 2);
        strips.reserve(Layout.tableSizeFor(count), keys.length);
    }

    /** Returns whether a box of this grid could pair with one of another, or of itself. */
    boolean agreesWith(SubGrid other) {
        return agreesWith(other.group.layers(), other.group.mask());
    }

    boolean agreesWith(long layers, long mask) {
        return group.agreesWith(layers, mask);
    }

    BoxArray boxes() {
        return boxes;
    }

    Layout layout() {
        return layout;
    }

    /** Returns a width in quanta that no box exceeds. */
    int widest() {
        return widest;
    }

    /** Returns the number of unsorted entries, holes included. */
    int size() {
        return size;
    }

    /** Returns the index of an unsorted entry's box, or -1 for a hole or a ghost. */
    int boxAt(int entry) {
        long label = unsorted.labelAt(entry);
        return keys[entry] == layout.tableSize() || Entries.isGhost(label) ? -1 : Entries.index(label);
    }

    /** Sorts on first use: a grid that only looks its boxes up in others is never sorted. */
    Strips sorted() {
        if (!isSorted) strips.sort(unsorted, keys, size, layout);
        isSorted = true;
        return strips;
    }

    private void enter(int entry, int index, long left, long top, long right, long bottom) {
        long row = layout.row(top);
        long column = layout.column(left);
        int key = layout.key(row, column);
        keys[entry] = key;
        long lastKey = key + layout.column(right) - column;
        unsorted.set(entry, Entries.lanes(left, top, right, bottom), Entries.label(index, lastKey, row));
    }

    private void addGhosts(Share share) {
        widest |= share.widths;
        reserve(size + share.crossingEnd - share.from);
        int first = size - share.from;
        for (int i = share.from; i < share.crossingEnd; i++) enterGhost(first + i, crossing[i]);
        size = first + share.crossingEnd;
    }

    private void fillHoles(Share share) {
        for (int i = share.from; share.hasHoles && i < share.to; i++) {
            if (keys[i] == layout.tableSize() && !enterUnusual(i, group.get(i))) misfits.add(group.get(i));
        }
    }

    /** Returns false if the box does not fit. */
    private boolean enterUnusual(int entry, int index) {
        double minX = boxes.minX(index);
        double minY = boxes.minY(index);
        if (!layout.fits(Sample.halfSize(minX, minY, boxes.maxX(index), boxes.maxY(index)))) return false;
        long left = layout.quanta(minX);
        long top = layout.quanta(minY);
        long right = layout.quanta(boxes.maxX(index)) + Layout.slack(left, top);
        long bottom = layout.quanta(boxes.maxY(index)) + Layout.slack(left, top);
        int ghosts = (int) (layout.row(bottom) - layout.row(top));
        if (ghosts > 1 && ghosts > tallBudget) return false;
        if (ghosts > 1) tallBudget -= ghosts;

        reserve(size + ghosts);
        enter(entry, index, left, top, right, bottom);
        widest |= (int) (right - left);
        for (int i = 0; i < ghosts; i++, size++) enterGhost(size, i == 0 ? entry : size - 1);
        return true;
    }

    /** Repeats an entry one strip further on. */
    private void enterGhost(int entry, int source) {
        int key = layout.keyInNextRow(keys[source]);
        keys[entry] = key;
        unsorted.set(entry, unsorted.lanesAt(source), Entries.inNextRow(unsorted.labelAt(source), key - keys[source]));
    }

    /** Grows by an eighth more than is needed, so that a scene's ups and downs soon stop allocating. */
    private void reserve(int entries) {
        if (entries <= keys.length) return;
        int capacity = entries + entries / 8 + 64;
        unsorted.reserve(capacity);
        crossing = Arrays.copyOf(crossing, capacity);
        keys = Arrays.copyOf(keys, capacity);
    }

    /** What one thread's part of the loop leaves for the caller. */
    private static final class Share {
        int from;
        int to;
        int crossingEnd;
        /** The union of the bits of all widths: cheaper than their maximum, and less than twice that. */
        int widths;

        boolean hasHoles;
    }
}
