package dev.graze.engine.event;

import dev.graze.engine.contact.Pairs;
import dev.graze.engine.store.Store;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Which contacts of the last step have ended, and which of this step have begun. A pair with an interrupted collider is
 * a new contact. Which of the others is which is worked out only for listeners that need to know.
 */
final class Links {
    static final int NONE = -1;

    private int[] ended = {};
    private int[] begun = {};
    private int endedCount;
    private int begunCount;
    private int[] later = {};
    private int[] earlier = {};
    private int lastSize;
    private int size;
    private boolean isMapped;

    void link(Pairs last, Pairs now, Store<?> store) {
        int capacity = Math.max(last.capacity(), now.capacity());
        if (ended.length < capacity) {
            ended = new int[capacity];
            begun = new int[capacity];
            later = new int[capacity];
            earlier = new int[capacity];
        }
        lastSize = last.size();
        size = now.size();
        isMapped = false;
        endedCount = 0;
        begunCount = 0;
        if (last != now) merge(last, now, store.hasInterruptions() ? store : null);
    }

    int endedCount() {
        return endedCount;
    }

    /** Returns the last step's index of a contact that does not go on. */
    int ended(int position) {
        return ended[position];
    }

    int begunCount() {
        return begunCount;
    }

    /** Returns this step's index of a contact that is new. */
    int begun(int position) {
        return begun[position];
    }

    /** Must run before {@link #later} and {@link #earlier}. */
    void map() {
        if (isMapped) return;
        isMapped = true;
        Arrays.fill(later, 0, lastSize, 0);
        Arrays.fill(earlier, 0, size, 0);
        for (int i = 0; i < endedCount; i++) later[ended[i]] = NONE;
        for (int i = 0; i < begunCount; i++) earlier[begun[i]] = NONE;
        for (int index = 0, before = 0; index < size; index++) {
            if (earlier[index] == NONE) continue;
            while (later[before] == NONE) before++;
            later[before] = index;
            earlier[index] = before++;
        }
    }

    /** Returns this step's index of a contact of the last step. */
    int later(int before) {
        return later[before];
    }

    /** Returns the last step's index of a contact of this step. */
    int earlier(int index) {
        return earlier[index];
    }

    private void merge(Pairs last, Pairs now, @Nullable Store<?> interrupted) {
        int before = 0;
        int index = 0;
        int ends = 0;
        int begins = 0;
        while (before < lastSize && index < size) {
            long old = last.get(before);
            long key = now.get(index);
            if (old == key && (interrupted == null || !interrupted.isInterrupted(Pairs.low(key), Pairs.high(key)))) {
                before++;
                index++;
                continue;
            }
            // By arithmetic: whether the difference is an end or a begin is a coin flip.
            int isEnd = (int) ((old - key - 1) >>> 63);
            ended[ends] = before;
            begun[begins] = index;
            ends += isEnd;
            before += isEnd;
            begins += 1 - isEnd;
            index += 1 - isEnd;
        }
        while (before < lastSize) ended[ends++] = before++;
        while (index < size) begun[begins++] = index++;
        endedCount = ends;
        begunCount = begins;
    }
}
