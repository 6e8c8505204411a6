package dev.graze.grid.internal;

import java.util.Arrays;

/**
 * A band's entries, counting-sorted by cell. The entries of cell {@code key} end at {@code ends[key]}. Keys past the
 * table, which a run reaches before it is wrapped, all end where the entries do.
 */
final class Strips {
    /** A scan tests this many entries after each one, unasked; so many are readable past the end. */
    static final int LOOKAHEAD = 3;

    private final Entries entries = new Entries();
    private int[] ends = new int[0];
    private int tableSize;
    private int maxRun;

    void sort(Entries unsorted, int[] keys, Layout layout) {
        int size = unsorted.size();
        tableSize = layout.tableSize();
        maxRun = layout.maxRun();
        reserve(tableSize, unsorted.capacity());
        entries.setSize(size);

        countCells(keys, size);
        turnCountsIntoStarts();
        scatter(unsorted, keys, size);
        Arrays.fill(ends, tableSize, tableSize + maxRun + 1, size);
    }

    /** Makes room for the longest run of any layout with a table, so that a change of layout allocates nothing. */
    void reserve(int cells, int capacity) {
        int length = cells + Math.min(cells / 2, Layout.MAX_SPAN) + 1;
        if (ends.length < length) ends = new int[length];
        entries.reserve(capacity + LOOKAHEAD);
    }

    Entries entries() {
        return entries;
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
        return ends[Entries.lastKey(entries.labelAt(entry))];
    }

    /** Returns the first entry whose run may pass the end of the table. */
    int firstThatMayWrap() {
        return start(tableSize - maxRun);
    }

    private void countCells(int[] keys, int size) {
        int[] counts = ends;
        Arrays.fill(counts, 0, tableSize, 0);
        for (int e = 0; e < size; e++) counts[keys[e]]++;
    }

    private void turnCountsIntoStarts() {
        int[] counts = ends;
        int sum = 0;
        for (int key = 0, limit = tableSize; key < limit; key++) {
            int count = counts[key];
            counts[key] = sum;
            sum += count;
        }
    }

    private void scatter(Entries unsorted, int[] keys, int size) {
        int[] cursors = ends;
        for (int e = 0; e < size; e++) entries.set(cursors[keys[e]]++, unsorted.lanesAt(e), unsorted.labelAt(e));
    }
}
