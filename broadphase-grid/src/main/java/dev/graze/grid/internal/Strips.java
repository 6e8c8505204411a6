package dev.graze.grid.internal;

import dev.graze.internal.PairList;
import dev.graze.internal.ParallelFor;
import java.util.Arrays;

/**
 * A {@link SubGrid}'s entries, counting-sorted by cell. The entries of cell {@code key} end at {@code ends[key]}. Keys
 * past the table, which a run reaches before it is wrapped, all end where the entries do. Lanes and labels have an
 * array each, since a scan reads mostly lanes.
 */
final class Strips implements ParallelFor.Job {
    /** A scan tests this many entries at a time; so many are readable past the end. */
    static final int LOOKAHEAD = 3;

    private final ParallelFor parallel;
    private Entries unsorted = new Entries();
    private long[] lanes = {};
    private long[] labels = {};
    /** Which unsorted entry goes to each position. */
    private int[] order = {};

    private int[] ends = {};
    private int size;
    private int tableSize;
    private int maxRun;

    Strips(ParallelFor parallel) {
        this.parallel = parallel;
    }

    /** Holes have the key after the table's last, and so are sorted to the end and cut off. */
    void sort(Entries entries, int[] keys, int count, Layout layout) {
        unsorted = entries;
        tableSize = layout.tableSize();
        maxRun = layout.maxRun();
        reserve(tableSize, keys.length);
        countCells(keys, count);
        turnCountsIntoStarts();
        assignPositions(keys, count);
        size = ends[tableSize - 1];
        Arrays.fill(ends, tableSize, tableSize + maxRun + 1, size);
        parallel.run(size, parallel.sharesFor(size), this);
    }

    @Override
    public void run(int share, int from, int to) {
        for (int position = from; position < to; position++) {
            int entry = order[position];
            lanes[position] = unsorted.lanesAt(entry);
            labels[position] = unsorted.labelAt(entry);
        }
    }

    /** Makes room for the longest run of any layout with a table, so that a change of layout allocates nothing. */
    void reserve(int cells, int capacity) {
        int length = cells + Math.min(cells / 2, Layout.MAX_SPAN) + 1;
        if (ends.length < length) ends = new int[length];
        if (order.length >= capacity) return;
        lanes = new long[capacity + LOOKAHEAD];
        labels = new long[capacity + LOOKAHEAD];
        order = new int[capacity];
    }

    int size() {
        return size;
    }

    long lanesAt(int entry) {
        return lanes[entry];
    }

    long labelAt(int entry) {
        return labels[entry];
    }

    int tableSize() {
        return tableSize;
    }

    int start(int key) {
        return key == 0 ? 0 : ends[key - 1];
    }

    int end(int key) {
        return ends[key];
    }

    /** Returns where the entries up to the column of an entry's right edge end. */
    int runEnd(int entry) {
        return ends[Entries.lastKey(labels[entry])];
    }

    /** Returns the first entry whose run may pass the end of the table. */
    int firstThatMayWrap() {
        return start(tableSize - maxRun);
    }

    /** Adds the pairs that an entry, of this grid or of none, owns with a range. */
    void addPairs(long itsLanes, long label, int from, int to, PairList out) {
        long turned = Entries.turned(itsLanes);
        for (int q = from; q < to; q++) {
            if ((Entries.mayMeet(turned, lanes[q]) & Entries.ownsPair(label, labels[q])) != 0) {
                out.add(Entries.pair(label, labels[q]));
            }
        }
    }

    private void countCells(int[] keys, int count) {
        int[] counts = ends;
        Arrays.fill(counts, 0, tableSize + 1, 0);
        for (int e = 0; e < count; e++) counts[keys[e]]++;
    }

    private void turnCountsIntoStarts() {
        int[] counts = ends;
        int sum = 0;
        for (int key = 0, limit = tableSize + 1; key < limit; key++) {
            int count = counts[key];
            counts[key] = sum;
            sum += count;
        }
    }

    private void assignPositions(int[] keys, int count) {
        int[] cursors = ends;
        int[] out = order;
        for (int e = 0; e < count; e++) out[cursors[keys[e]]++] = e;
    }
}
