package dev.graze.engine.event;

import dev.graze.api.ContactListener;
import dev.graze.api.Subscription;
import dev.graze.engine.contact.Frame;
import dev.graze.engine.store.Store;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;
import org.jspecify.annotations.Nullable;

/**
 * A world's listeners, and what they are still owed. It also holds back the id of a removed collider until its ends
 * have been heard.
 *
 * @param <T> the game's data on each collider
 */
public final class Events<T extends @Nullable Object> {
    final MissedEvents<T> missed = new MissedEvents<>();
    /** The removed colliders that still hold their id. */
    final IntArrayList retiring = new IntArrayList(0);
    /** The listeners with a lower serial took part in the last step. */
    long lastSerialLimit;

    /** The serials of the newer listeners that have adopted the last step's contacts, lowest first. */
    final LongArrayList adopters = new LongArrayList(0);

    private final Store<T> store;
    private final Listeners<T> listeners = new Listeners<>();
    private final Delivery<T> delivery;
    /** The frame before the current one, during a delivery. */
    private @Nullable Frame<T> last;

    private boolean isEnding;

    /** Makes the events of a store. */
    public Events(Store<T> store) {
        this.store = store;
        delivery = new Delivery<>(store, listeners, missed);
    }

    /** Adds a listener for all contacts or, if it is layered, for those between two sets of layers. */
    public Subscription add(ContactListener<T> listener, boolean isLayered, long layersA, long layersB) {
        if (last == null) listeners.dropClosedNowAndThen();
        return listeners.add(listener, isLayered, layersA, layersB, this::adopt);
    }

    /** Returns whether a delivery would read its {@link ContactDiff}. */
    public boolean hasListeners() {
        return listeners.groupCount() > 0;
    }

    /** Returns the previous step's frame during a delivery, which still reads it, and else null. */
    public @Nullable Frame<T> previousFrame() {
        return last;
    }

    /** Returns the ids that removed colliders still hold, until their ends are delivered. */
    public IntList retiring() {
        return retiring;
    }

    /** Makes room for one more {@link #retire}. */
    public void reserveRetiring() {
        retiring.ensureCapacity(retiring.size() + 1);
    }

    /** Frees the id of a collider that was just removed: now, or after its ends if it has a contact. */
    public void retire(int id, Frame<T> current) {
        if (current.involves(id) || (isEnding && last != null && last.involves(id))) {
            retiring.add(id);
        } else {
            store.release(id);
        }
    }

    /** Takes the memory that a delivery needs, while the step can still fail. */
    public void prepare(Frame<T> now, ContactDiff diff) {
        if (hasListeners()) delivery.prepare(now, diff);
        listeners.dropClosed();
    }

    /** Delivers all events between two frames, then rethrows the first exception of a listener. */
    public void deliver(Frame<T> before, Frame<T> now, ContactDiff diff) {
        store.clearInterruptions();
        delivery.start(before, lastSerialLimit, adopters);
        adopters.clear();
        lastSerialLimit = listeners.serialLimit();
        int retiredBefore = retiring.size();
        last = before;

        isEnding = true;
        delivery.deliverEnds(before, now, diff);
        isEnding = false;
        missed.clear();
        releaseRetired(retiredBefore, now);
        delivery.deliverBeginsAndStays(before, now, diff);

        last = null;
        if (before != now) before.formerSettings().clear();
        delivery.finish();
    }

    private void adopt(long serial) {
        store.guard().requireChangeable();
        int place = adopters.binarySearch(serial);
        if (serial >= lastSerialLimit && place < 0) adopters.addAtIndex(-place - 1, serial);
    }

    /** Those removed before the step have no contact in it. Those that an end listener removed may have. */
    private void releaseRetired(int retiredBefore, Frame<T> now) {
        int kept = 0;
        for (int i = 0; i < retiring.size(); i++) {
            int id = retiring.get(i);
            if (i >= retiredBefore && now.involves(id)) {
                retiring.set(kept++, id);
            } else {
                store.release(id);
            }
        }
        while (retiring.size() > kept) retiring.removeAtIndex(retiring.size() - 1);
    }
}
