package dev.graze.engine.event;

import dev.graze.api.ContactListener;
import dev.graze.api.Subscription;
import dev.graze.engine.contact.Frame;
import dev.graze.engine.contact.Pairs;
import dev.graze.engine.store.Store;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The second half of a step: compares two frames and tells the listeners. It also holds back the id of a removed
 * collider until its ends have been heard.
 *
 * @param <T> the game's data on each collider
 */
public final class Events<T extends @Nullable Object> {
    private final Store<T> store;
    private final List<Subscriber<T>> subscribers = new FastList<>();
    private final Arrivals arrivals = new Arrivals();
    private final Links links = new Links();
    private final IntArrayList retiring = new IntArrayList();

    /** The frame whose ends are being delivered. */
    private @Nullable Frame<T> ending;

    /** How many subscribers take part in this step. One that a listener adds waits for the next. */
    private int audience;

    private @Nullable Throwable failure;

    /** Makes the events of a store. */
    public Events(Store<T> store) {
        this.store = store;
    }

    /** Adds a listener for all contacts. */
    public Subscription add(ContactListener<T> listener) {
        return subscribe(new Subscriber<>(listener, false, 0, 0));
    }

    /** Adds a listener for contacts between two sets of layers. */
    public Subscription add(long layersA, long layersB, ContactListener<T> listener) {
        return subscribe(new Subscriber<>(listener, true, layersA, layersB));
    }

    /** Frees the id of a collider that was just removed: now, or after its ends if it has a contact. */
    public void retire(int id, Frame<T> current) {
        if (current.involves(id) || (ending != null && ending.involves(id))) {
            retiring.add(id);
        } else {
            store.release(id);
        }
    }

    /** Delivers all events between two frames, then rethrows the first exception of a listener. */
    public void deliver(Frame<T> last, Frame<T> now) {
        dropClosed();
        audience = subscribers.size();
        if (audience > 0) links.link(last.pairs(), now.pairs(), store);
        store.clearInterruptions();
        for (int s = 0; s < audience; s++) subscribers.get(s).startStep(last, now, store.filters());

        int retiredBefore = retiring.size();
        ending = last;
        if (audience > 0) deliverEnds(last);
        ending = null;
        releaseRetired(retiredBefore, now);
        if (audience > 0) deliverBeginsAndStays(last, now);

        for (int s = 0; s < audience; s++) subscribers.get(s).finishStep();
        audience = 0;
        Throwable first = failure;
        failure = null;
        if (first != null) Events.<RuntimeException>rethrow(first);
    }

    List<Subscriber<T>> subscribers() {
        return subscribers;
    }

    IntArrayList retiring() {
        return retiring;
    }

    private Subscription subscribe(Subscriber<T> subscriber) {
        if (audience == 0) dropClosed();
        subscribers.add(subscriber);
        return subscriber;
    }

    private void dropClosed() {
        for (int s = subscribers.size() - 1; s >= 0; s--) {
            if (subscribers.get(s).isClosed()) subscribers.remove(s);
        }
    }

    /** A contact that goes on can end for a listener only if that listener is layered. */
    private void deliverEnds(Frame<T> last) {
        boolean anyLayered = false;
        for (int s = 0; s < audience; s++) anyLayered |= subscribers.get(s).isLayered();
        if (anyLayered) links.map();
        for (int i = 0, count = anyLayered ? last.pairs().size() : links.endedCount(); i < count; i++) {
            int before = anyLayered ? i : links.ended(i);
            int index = anyLayered ? links.later(before) : Links.NONE;
            for (int s = 0; s < audience; s++) {
                try {
                    subscribers.get(s).endIfOver(last, before, index);
                } catch (Throwable thrown) {
                    remember(thrown);
                }
            }
        }
    }

    /**
     * Returns from which contact on each must be looked at: the quick way ends when a listener interrupts a collider.
     */
    private int deliverOnlyBegins(Frame<T> last, Frame<T> now) {
        boolean isEnough = !now.hasImpacts();
        for (int s = 0; s < audience; s++) isEnough &= subscribers.get(s).wantsOnlyChanges();
        if (!isEnough) return 0;
        int next = 0;
        for (int i = 0; i < links.begunCount() && !store.hasInterruptions(); i++) {
            next = links.begun(i) + 1;
            for (int s = 0; s < audience; s++) beginOrStay(subscribers.get(s), last, now, next - 1, Links.NONE);
        }
        return store.hasInterruptions() ? next : now.pairs().size();
    }

    private void deliverBeginsAndStays(Frame<T> last, Frame<T> now) {
        int size = now.pairs().size();
        int from = deliverOnlyBegins(last, now);
        if (from == size) return;
        links.map();
        for (int index = nextEvent(from, size); index < size; index = nextEvent(index + 1, size)) {
            for (int s = 0; s < audience; s++) {
                Subscriber<T> subscriber = subscribers.get(s);
                boolean waits = now.isImpact(index) && subscriber.awaitsBegin(index, links.earlier(index));
                if (!waits) beginOrStay(subscriber, last, now, index, links.earlier(index));
            }
        }
        arrivals.list(now);
        for (int i = 0; i < arrivals.size(); i++) {
            int index = arrivals.get(i);
            for (int s = 0; s < audience; s++) {
                Subscriber<T> subscriber = subscribers.get(s);
                int before = links.earlier(index);
                if (subscriber.awaitsBegin(index, before)) beginOrStay(subscriber, last, now, index, before);
            }
        }
    }

    /** Once a collider is interrupted, each contact must be looked at, heard or not. */
    private int nextEvent(int from, int size) {
        if (store.hasInterruptions()) return from;
        int next = size;
        for (int s = 0; s < audience && next > from; s++) {
            next = Math.min(next, subscribers.get(s).nextEvent(from, size, links));
        }
        return next;
    }

    private void beginOrStay(Subscriber<T> subscriber, Frame<T> last, Frame<T> now, int index, int before) {
        try {
            if (store.hasInterruptions() && isInterrupted(now.pairs().get(index))) {
                subscriber.skip(last, index, before);
            } else {
                subscriber.beginOrStay(now, index, before);
            }
        } catch (Throwable thrown) {
            remember(thrown);
        }
    }

    private boolean isInterrupted(long key) {
        return store.isInterrupted(Pairs.low(key), Pairs.high(key));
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

    private void remember(Throwable thrown) {
        if (failure == null) failure = thrown;
    }

    /** Listeners in other JVM languages throw checked exceptions too; the game gets back the very one. */
    @SuppressWarnings("unchecked")
    private static <E extends Throwable> void rethrow(Throwable thrown) throws E {
        throw (E) thrown;
    }
}
