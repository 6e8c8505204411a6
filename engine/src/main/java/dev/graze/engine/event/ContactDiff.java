package dev.graze.engine.event;

import dev.graze.engine.store.Store;
import dev.graze.internal.PairList;
import dev.graze.internal.Room;

/**
 * Which contacts of the last step have ended, and which of this step have begun, as rising indices. A pair with an
 * interrupted collider is both. Each list is closed by {@link #END}.
 */
public final class ContactDiff {
    private static final int END = Integer.MAX_VALUE;

    private int[] ended = {};
    private int[] begun = {};

    /** Makes the buffers. */
    public ContactDiff() {}

    /** Merges two sorted lists. */
    public void compare(PairList last, PairList now, Store<?> store) {
        int room = Math.max(last.size(), now.size()) + 1;
        if (begun.length < room) {
            ended = new int[Room.around(room)];
            begun = new int[ended.length];
        }
        int lastSize = last == now ? 0 : last.size();
        int size = last == now ? 0 : now.size();
        boolean anyInterrupted = store.hasInterruptions();
        int before = 0;
        int index = 0;
        int ends = 0;
        int begins = 0;
        while (before < lastSize && index < size) {
            long old = last.get(before);
            long key = now.get(index);
            if (old == key && !(anyInterrupted && store.isPairInterrupted(key))) {
                before++;
                index++;
                continue;
            }
            // No branch, since whether the difference is an end or a begin is unpredictable.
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
        ended[ends] = END;
        begun[begins] = END;
    }

    /** Returns the last step's index of the nth contact that has ended. */
    int ended(int n) {
        return ended[n];
    }

    /** Returns this step's index of the nth contact that has begun. */
    int begun(int n) {
        return begun[n];
    }
}
