package dev.graze.engine.event;

import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.api.list.primitive.LongList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;
import org.jspecify.annotations.Nullable;

/**
 * What the listeners were owed at a snapshot, and which ids were waiting for their ends.
 *
 * @param <T> the game's data on each collider
 */
public final class SavedEvents<T extends @Nullable Object> {
    private final MissedEvents<T> missed = new MissedEvents<>();
    private final IntArrayList retiring = new IntArrayList(0);
    private final LongArrayList adopters = new LongArrayList(0);
    private long lastSerialLimit;

    /** Takes the state of some events. */
    public void save(Events<T> from) {
        missed.set(from.missed);
        copy(from.retiring, retiring);
        copy(from.adopters, adopters);
        lastSerialLimit = from.lastSerialLimit;
    }

    /** Gives some events this state. */
    public void restore(Events<T> into) {
        into.missed.set(missed);
        copy(retiring, into.retiring);
        copy(adopters, into.adopters);
        into.lastSerialLimit = lastSerialLimit;
    }

    private static void copy(IntList from, IntArrayList into) {
        while (into.notEmpty()) into.removeAtIndex(into.size() - 1);
        for (int i = 0; i < from.size(); i++) into.add(from.get(i));
    }

    private static void copy(LongList from, LongArrayList into) {
        into.clear();
        for (int i = 0; i < from.size(); i++) into.add(from.get(i));
    }
}
