package dev.graze.engine.event;

import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * What the listeners were owed at a snapshot, and which ids were waiting for their ends.
 *
 * @param <T> the game's data on each collider
 */
public final class SavedEvents<T extends @Nullable Object> {
    private final MissedEvents<T> missed = new MissedEvents<>();
    private final IntArrayList retiring = new IntArrayList(0);
    private long audienceLimit;

    /** Takes the state of some events. */
    public void save(Events<T> from) {
        missed.set(from.missed);
        copy(from.retiring, retiring);
        audienceLimit = from.audienceLimit;
    }

    /** Gives some events this state. */
    public void restore(Events<T> into) {
        into.missed.set(missed);
        copy(retiring, into.retiring);
        into.audienceLimit = audienceLimit;
    }

    private static void copy(IntList from, IntArrayList into) {
        while (into.notEmpty()) into.removeAtIndex(into.size() - 1);
        for (int i = 0; i < from.size(); i++) into.add(from.get(i));
    }
}
