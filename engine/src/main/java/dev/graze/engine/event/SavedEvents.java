package dev.graze.engine.event;

import java.util.List;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * What the listeners had heard at a snapshot, and which ids were waiting for their ends.
 *
 * @param <T> the game's data on each collider
 */
public final class SavedEvents<T extends @Nullable Object> {
    private final List<Subscriber<T>> subscribers = new FastList<>(0);
    private final List<Hearing<T>> hearings = new FastList<>(0);
    private final IntArrayList retiring = new IntArrayList(0);

    /** Takes the state of some events. */
    public void save(Events<T> from) {
        copy(from.retiring(), retiring);
        for (int s = 0; s < subscribers.size(); s++) hearings.get(s).dropCopies();
        subscribers.clear();
        for (int s = 0; s < from.subscribers().size(); s++) {
            Subscriber<T> subscriber = from.subscribers().get(s);
            if (subscriber.isNew()) continue;
            if (hearings.size() == subscribers.size()) hearings.add(new Hearing<>());
            hearings.get(subscribers.size()).set(subscriber.hearing());
            subscribers.add(subscriber);
        }
    }

    /** Gives some events this state. Both lists of subscribers are in the order of adding. */
    public void restore(Events<T> into) {
        copy(retiring, into.retiring());
        int next = 0;
        for (int s = 0; s < into.subscribers().size(); s++) {
            Subscriber<T> subscriber = into.subscribers().get(s);
            while (next < subscribers.size()
                    && subscribers.get(next) != subscriber
                    && subscribers.get(next).isClosed()) {
                next++;
            }
            boolean isSaved = next < subscribers.size() && subscribers.get(next) == subscriber;
            subscriber.restore(isSaved ? hearings.get(next++) : null);
        }
    }

    private static void copy(IntList from, IntArrayList into) {
        into.clear();
        for (int i = 0; i < from.size(); i++) into.add(from.get(i));
    }
}
