package dev.graze.engine.event;

import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.Subscription;
import dev.graze.engine.contact.ContactView;
import dev.graze.engine.contact.Frame;
import dev.graze.engine.contact.Pairs;
import dev.graze.engine.store.Filters;
import org.jspecify.annotations.Nullable;

/** One listener, with what it has {@code heard} of the last step and is {@code hearing} of this one. */
final class Subscriber<T extends @Nullable Object> implements Subscription {
    private final ContactListener<T> listener;
    private final boolean hearsStays;
    private final boolean layered;
    private final long layersA;
    private final long layersB;
    private final ContactView<T> view = new ContactView<>();
    private Hearing<T> heard = new Hearing<>();
    private Hearing<T> hearing = new Hearing<>();
    private int copiesRead;
    /** It has heard nothing of the newest frame. */
    private boolean isNew = true;

    private int nextEvent;
    private boolean closed;

    Subscriber(ContactListener<T> listener, boolean layered, long layersA, long layersB) {
        this.listener = listener;
        this.layered = layered;
        hearsStays = overridesStay(listener);
        this.layersA = layersA;
        this.layersB = layersB;
    }

    @Override
    public void close() {
        closed = true;
    }

    @Override
    public boolean isClosed() {
        return closed;
    }

    boolean isLayered() {
        return layered;
    }

    /** Returns whether the contacts that go on are nothing to it: it has heard them all, and wants no stays. */
    boolean wantsOnlyChanges() {
        return !layered && !hearsStays && !isNew;
    }

    boolean isNew() {
        return isNew;
    }

    Hearing<T> hearing() {
        return hearing;
    }

    /** Goes back to what it had heard at a snapshot, or to nothing. */
    void restore(@Nullable Hearing<T> saved) {
        isNew = saved == null;
        hearing.dropCopies();
        if (saved != null) hearing.set(saved);
    }

    /** Decides which of this step's contacts concern the listener, before any listener can change a layer. */
    void startStep(Frame<T> last, Frame<T> now, Filters filters) {
        Hearing<T> spare = heard;
        heard = hearing;
        hearing = spare;
        if (isNew) heard.reset(last.pairs(), Hearing.UNHEARD);
        hearing.reset(now.pairs(), Hearing.DEFAULT_ORDER);
        nextEvent = -1;
        copiesRead = 0;
        for (int i = 0; layered && i < now.pairs().size(); i++) {
            hearing.setState(i, match(now, now.pairs().get(i), filters));
        }
    }

    void finishStep() {
        view.hide();
        heard.dropCopies();
        isNew = false;
    }

    /** Ends a contact of the last step, unless it goes on for this listener as this step's {@code index}. */
    void endIfOver(Frame<T> last, int before, int index) {
        if ((index != Links.NONE && hearing.state(index) != Hearing.UNHEARD)
                || heard.state(before) == Hearing.UNHEARD
                || closed) {
            return;
        }
        if (heard.state(before) != Hearing.SAVED) {
            listener.end(show(last, before, heard.state(before)));
            return;
        }
        listener.end(heard.copy(copiesRead++));
    }

    /** Returns the first contact from an index on that has a begin or a stay to deliver, or else {@code size}. */
    int nextEvent(int from, int size, Links links) {
        if (nextEvent >= from) return nextEvent;
        int index = from;
        while (index < size
                && (hearing.state(index) == Hearing.UNHEARD || (!hearsStays && isOpen(links.earlier(index))))) {
            index++;
        }
        nextEvent = index;
        return index;
    }

    /** Returns whether a contact has yet to begin for this listener. */
    boolean awaitsBegin(int index, int before) {
        return hearing.state(index) != Hearing.UNHEARD && !isOpen(before);
    }

    void beginOrStay(Frame<T> now, int index, int before) {
        if (hearing.state(index) == Hearing.UNHEARD || closed) return;
        Contact<T> contact = show(now, index, hearing.state(index));
        if (isOpen(before)) {
            listener.stay(contact);
        } else {
            listener.begin(contact);
        }
    }

    /** Leaves out the event of a contact that a listener has just interrupted. If it is open, it ends next step. */
    void skip(Frame<T> last, int index, int before) {
        if (hearing.state(index) == Hearing.UNHEARD) return;
        hearing.setState(index, isOpen(before) ? Hearing.SAVED : Hearing.UNHEARD);
        if (isOpen(before)) hearing.addCopy(show(last, before, heard.state(before)));
    }

    /** Most contacts stay and most listeners do not care, so a step passes over them. In doubt, they are delivered. */
    private static boolean overridesStay(ContactListener<?> listener) {
        try {
            return listener.getClass().getMethod("stay", Contact.class).getDeclaringClass() != ContactListener.class;
        } catch (NoSuchMethodException | SecurityException | LinkageError renamedOrHidden) {
            return true;
        }
    }

    private boolean isOpen(int before) {
        return before != Links.NONE && heard.state(before) != Hearing.UNHEARD;
    }

    private Contact<T> show(Frame<T> frame, int index, byte order) {
        return view.show(frame, index, order == Hearing.SWAPPED);
    }

    private byte match(Frame<T> frame, long key, Filters filters) {
        boolean highIsMover = frame.isHighMover(key);
        long mover = filters.layers(highIsMover ? Pairs.high(key) : Pairs.low(key));
        long obstacle = filters.layers(highIsMover ? Pairs.low(key) : Pairs.high(key));
        if ((mover & layersA) != 0 && (obstacle & layersB) != 0) return Hearing.DEFAULT_ORDER;
        return (obstacle & layersA) != 0 && (mover & layersB) != 0 ? Hearing.SWAPPED : Hearing.UNHEARD;
    }
}
