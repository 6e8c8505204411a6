package dev.graze.engine.event;

import dev.graze.api.Contact;
import dev.graze.engine.contact.ContactView;
import dev.graze.engine.contact.Frame;
import dev.graze.engine.contact.Manifolds;
import dev.graze.engine.store.Store;
import org.eclipse.collections.api.list.primitive.LongList;
import org.jspecify.annotations.Nullable;

/**
 * Tells the listeners of one step's events: all ends, then begins and stays, then the begins of swept colliders by
 * time.
 *
 * <p>Nothing is stored for each listener and contact. A listener has heard a contact of the last step if it took part
 * in that step and its layers matched, apart from the {@link MissedEvents}. So a contact that merely goes on is not
 * even looked at, unless someone wants stays, is new, or is affected by a change.
 */
final class Delivery<T extends @Nullable Object> {
    private final Store<T> store;
    private final Listeners<T> listeners;
    private final MissedEvents<T> missed;
    private final ImpactOrder impacts = new ImpactOrder();
    private final ContactView<T> view = new ContactView<>(true);
    private final ListenerFailures failures = new ListenerFailures();

    /** The groups that take part. A listener that is added meanwhile waits for the next step. */
    private int groupCount;
    /** Whether a collider with a contact has other layers than in the last step. */
    private boolean layersChanged;

    private boolean visitsAllContacts;

    Delivery(Store<T> store, Listeners<T> listeners, MissedEvents<T> missed) {
        this.store = store;
        this.listeners = listeners;
        this.missed = missed;
    }

    void prepare(Frame<T> now, ContactDiff diff) {
        impacts.list(now, diff);
    }

    /** Listeners below {@code lastSerialLimit} took part in the last step. The {@code adopters} count as such too. */
    void start(Frame<T> last, long lastSerialLimit, LongList adopters) {
        groupCount = listeners.groupCount();
        layersChanged = last.formerSettings().hasOtherLayersThan(store.filters());
        visitsAllContacts = layersChanged;
        for (int g = 0; g < groupCount; g++) {
            ListenerGroup<T> group = listeners.group(g);
            group.startStep(lastSerialLimit, adopters);
            visitsAllContacts |= (group.inThisStep & (group.wantingStays() | ~group.inBothSteps)) != 0;
        }
    }

    void deliverEnds(Frame<T> last, Frame<T> now, ContactDiff diff) {
        if (groupCount == 0) return;
        missed.startEnds();
        int n = 0;
        for (int index = layersChanged ? 0 : diff.ended(0); index < last.pairs().size(); ) {
            boolean hasEnded = index == diff.ended(n);
            if (hasEnded) n++;
            long key = last.pairs().get(index);
            for (int g = 0; g < groupCount; g++) {
                ListenerGroup<T> group = listeners.group(g);
                long owed = group.inBothSteps & group.matching(last, key);
                // A contact that goes on ends for those whose layers match it no more.
                end(group, hasEnded ? owed : owed & ~group.matching(now, key), last, index);
            }
            index = layersChanged ? index + 1 : diff.ended(n);
        }
    }

    void deliverBeginsAndStays(Frame<T> last, Frame<T> now, ContactDiff diff) {
        if (groupCount == 0) return;
        int n = 0;
        for (int index = next(-1, diff.begun(0)); index < now.pairs().size(); index = next(index, diff.begun(n))) {
            boolean isNew = index == diff.begun(n);
            if (isNew) n++;
            boolean beginsLater = impacts.size() > 0 && now.manifolds().timeOfImpact(index) != Manifolds.NO_IMPACT;

            tell(last, now, index, isNew, !beginsLater, true);
        }
        for (int i = 0; i < impacts.size(); i++) tell(last, now, impacts.get(i), impacts.isNew(i), true, false);
    }

    /** Rethrows the first exception of a listener. */
    void finish() {
        view.hide();
        failures.rethrow();
    }

    /** Once a listener has removed or disabled a collider, every contact is visited, to note the missed stays. */
    private int next(int index, int nextBegun) {
        return visitsAllContacts || store.hasInterruptions() ? index + 1 : nextBegun;
    }

    private void end(ListenerGroup<T> group, long owed, Frame<T> last, int index) {
        for (long rest = owed & group.open(); rest != 0; rest &= (rest - 1) & group.open()) {
            Subscriber<T> subscriber = group.get(Long.numberOfTrailingZeros(rest));
            MissedEvents.Missed<T> event = missed.find(index, subscriber.serial);
            if (event != null && !event.wasOpen) continue;
            try {
                subscriber
                        .listener()
                        .end(event != null ? event.lastHeard.asEndOf(last) : show(subscriber, last, index, true));
            } catch (Throwable thrown) {
                failures.add(thrown);
            }
        }
    }

    private void tell(Frame<T> last, Frame<T> now, int index, boolean isNew, boolean begins, boolean stays) {
        long key = now.pairs().get(index);
        for (int g = 0; g < groupCount; g++) {
            ListenerGroup<T> group = listeners.group(g);
            long matching = group.inThisStep & group.matching(now, key);
            long staying = isNew ? 0 : matching & group.inBothSteps & (layersChanged ? group.matching(last, key) : -1);
            long owed = (begins ? matching & ~staying : 0) | (stays ? staying : 0);
            while (owed != 0 && !(store.hasInterruptions() && store.isPairInterrupted(key))) {
                long wanting = owed & group.open() & (~staying | group.wantingStays());
                int position = Long.numberOfTrailingZeros(wanting);
                owed &= wanting == 0 ? 0 : -2L << position;
                if (wanting != 0) call(group.get(position), (staying >>> position & 1) != 0, now, index);
            }
            if (owed != 0) noteMissed(group, owed, staying, last, key, index);
        }
    }

    private void call(Subscriber<T> subscriber, boolean isStay, Frame<T> now, int index) {
        Contact<T> contact = show(subscriber, now, index, false);
        try {
            if (isStay) {
                subscriber.listener().stay(contact);
            } else {
                subscriber.listener().begin(contact);
            }
        } catch (Throwable thrown) {
            failures.add(thrown);
        }
    }

    private void noteMissed(ListenerGroup<T> group, long owed, long staying, Frame<T> last, long key, int index) {
        for (long rest = owed & group.open(); rest != 0; rest &= rest - 1) {
            Subscriber<T> subscriber = group.get(Long.numberOfTrailingZeros(rest));
            boolean wasOpen = (staying & Long.lowestOneBit(rest)) != 0;
            try {
                missed.add(
                        index,
                        subscriber.serial,
                        wasOpen ? show(subscriber, last, last.pairs().indexOf(key), false) : null);
            } catch (OutOfMemoryError full) {
                failures.add(full);
            }
        }
    }

    private Contact<T> show(Subscriber<T> subscriber, Frame<T> frame, int index, boolean isEnd) {
        return view.show(frame, index, subscriber.swaps(frame, frame.pairs().get(index)), isEnd);
    }
}
