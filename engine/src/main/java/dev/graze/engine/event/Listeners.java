package dev.graze.engine.event;

import dev.graze.api.ContactListener;
import dev.graze.api.Subscription;
import java.util.List;
import java.util.function.LongConsumer;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;

/** A world's listeners in the order of adding, in groups of 64. */
final class Listeners<T extends @Nullable Object> {
    private List<ListenerGroup<T>> groups = new FastList<>(0);
    private long nextSerial;
    private int size;
    private int sizeAtReview;

    Subscription add(ContactListener<T> listener, boolean isLayered, long layersA, long layersB, LongConsumer adopter) {
        Subscriber<T> subscriber = new Subscriber<>(nextSerial++, listener, isLayered, layersA, layersB, adopter);
        ListenerGroup<T> group = append(groups, subscriber);
        subscriber.join(group, group.size() - 1);
        size++;
        return subscriber;
    }

    /** Returns a serial above those of all listeners so far. */
    long serialLimit() {
        return nextSerial;
    }

    int groupCount() {
        return groups.size();
    }

    ListenerGroup<T> group(int index) {
        return groups.get(index);
    }

    /** Like {@link #dropClosed}, but only so often that it adds a constant to the cost of adding. */
    void dropClosedNowAndThen() {
        if (size > 2 * sizeAtReview) dropClosed();
    }

    /** Packs the open listeners together once half are closed. It must not run during a delivery. */
    void dropClosed() {
        int open = 0;
        for (int g = 0; g < groups.size(); g++) {
            open += Long.bitCount(groups.get(g).open());
        }
        if (size >= Long.SIZE && 2 * open <= size) {
            List<ListenerGroup<T>> packed = new FastList<>();
            for (ListenerGroup<T> group : groups) {
                for (long rest = group.open(); rest != 0; rest &= rest - 1) {
                    append(packed, group.get(Long.numberOfTrailingZeros(rest)));
                }
            }
            // Only now, when nothing more is allocated, do the listeners learn their new places.
            for (int i = 0; i < open; i++) {
                ListenerGroup<T> group = packed.get(i / Long.SIZE);
                group.get(i % Long.SIZE).join(group, i % Long.SIZE);
            }
            groups = packed;
            size = open;
        }
        sizeAtReview = size;
    }

    private ListenerGroup<T> append(List<ListenerGroup<T>> list, Subscriber<T> subscriber) {
        if (list.isEmpty() || list.get(list.size() - 1).isFull()) list.add(new ListenerGroup<>());
        ListenerGroup<T> last = list.get(list.size() - 1);
        last.add(subscriber);
        return last;
    }
}
