package dev.graze.engine.store;

import java.util.Comparator;
import org.eclipse.collections.api.list.primitive.MutableIntList;

/** Sorts that never allocate, as the JDK's and Eclipse Collections' may. Shell sorts: short, and quick on a few. */
public final class Sorting {
    private Sorting() {}

    /** Sorts ids, lowest first. */
    public static void sort(MutableIntList ids) {
        for (int gap = firstGap(ids.size()); gap > 0; gap /= 3) {
            for (int i = gap; i < ids.size(); i++) {
                int id = ids.get(i);
                int at = i;
                for (; at >= gap && ids.get(at - gap) > id; at -= gap) ids.set(at, ids.get(at - gap));
                ids.set(at, id);
            }
        }
    }

    /** Sorts a range of an array. */
    public static <E> void sort(E[] array, int from, int to, Comparator<? super E> order) {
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
