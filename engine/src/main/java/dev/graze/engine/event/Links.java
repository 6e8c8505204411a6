package dev.graze.engine.event;

import dev.graze.engine.contact.Pairs;
import dev.graze.engine.store.Store;
import java.util.Arrays;

/** Which contact of the last step is which of this step. A pair with an interrupted collider is a new contact. */
final class Links {
    static final int NONE = -1;

    private int[] later = new int[0];
    private int[] earlier = new int[0];
    private int[] unlinked = new int[0];
    private int unlinkedCount;

    void link(Pairs last, Pairs now, Store<?> store) {
        int capacity = Math.max(last.capacity(), now.capacity());
        if (later.length < capacity) {
            later = new int[capacity];
            earlier = new int[capacity];
            unlinked = new int[capacity];
        }
        merge(last, now);
        if (store.hasInterruptions()) cutInterrupted(last, store);
        int count = 0;
        for (int before = 0, size = last.size(); before < size; before++) {
            unlinked[count] = before;
            count += later[before] >>> 31;
        }
        unlinkedCount = count;
    }

    /** Returns this step's index of a contact of the last step. */
    int later(int before) {
        return later[before];
    }

    /** Returns the last step's index of a contact of this step. */
    int earlier(int index) {
        return earlier[index];
    }

    /** Returns how many contacts of the last step do not go on. */
    int unlinkedCount() {
        return unlinkedCount;
    }

    /** Returns the last step's index of one that does not go on. */
    int unlinked(int position) {
        return unlinked[position];
    }

    private void merge(Pairs last, Pairs now) {
        int lastSize = last.size();
        int size = now.size();
        Arrays.fill(later, 0, lastSize, NONE);
        int before = 0;
        for (int index = 0; index < size; index++) {
            long key = now.get(index);
            while (before < lastSize && last.get(before) < key) before++;
            if (before < lastSize && last.get(before) == key) {
                later[before] = index;
                earlier[index] = before++;
            } else {
                earlier[index] = NONE;
            }
        }
    }

    private void cutInterrupted(Pairs last, Store<?> store) {
        for (int before = 0; before < last.size(); before++) {
            long key = last.get(before);
            if (later[before] == NONE || !store.isInterrupted(Pairs.low(key), Pairs.high(key))) continue;
            earlier[later[before]] = NONE;
            later[before] = NONE;
        }
    }
}
