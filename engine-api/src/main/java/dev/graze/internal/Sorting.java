package dev.graze.internal;

import java.util.Comparator;

/** Sorts that never allocate, as the JDK's and Eclipse Collections' may. Shell sorts: short, and quick on a few. */
public final class Sorting {
    private Sorting() {}

    /** Sorts the first so many ids, lowest first. */
    public static void sort(int[] ids, int count) {
        for (int gap = firstGap(count); gap > 0; gap /= 3) {
            for (int i = gap; i < count; i++) {
                int id = ids[i];
                int at = i;
                for (; at >= gap && ids[at - gap] > id; at -= gap) ids[at] = ids[at - gap];
                ids[at] = id;
            }
        }
    }

    /** Sorts a range of an array. */
    static <E> void sort(E[] array, int from, int to, Comparator<? super E> order) {
        for (int gap = firstGap(to - from); gap > 0; gap /= 3) {
            for (int i = from + gap; i < to; i++) {
                E element = array[i];
                int at = i;
                for (; at >= from + gap && order.compare(array[at - gap], element) > 0; at -= gap) {
                    array[at] = array[at - gap];
                }
                if (at != i) array[at] = element;
            }
        }
    }

    private static int firstGap(int size) {
        int gap = 1;
        while (gap < size / 9) gap = 3 * gap + 1;
        return gap;
    }
}
