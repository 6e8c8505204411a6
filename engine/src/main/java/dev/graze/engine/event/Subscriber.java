package dev.graze.engine.event;

import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.Subscription;
import dev.graze.engine.contact.ContactCopy;
import dev.graze.engine.contact.ContactView;
import dev.graze.engine.contact.Frame;
import dev.graze.engine.contact.Pairs;
import dev.graze.engine.store.Filters;
import java.util.Arrays;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;

/**
 * One listener, and what it has heard. {@code heard} has a byte for each contact of the last step and {@code hearing}
 * one for each of this step: whether the contact is open for this listener, and in which order.
 */
final class Subscriber<T extends @Nullable Object> implements Subscription {
    private static final byte UNHEARD = 0;
    private static final byte DEFAULT_ORDER = 1;
    private static final byte SWAPPED = 2;

    /** Its stay was skipped, so its end must repeat an older step: that is the next of {@code saved}. */
    private static final byte SAVED = 3;

    private final ContactListener<T> listener;
    private final boolean hearsStays;
    private final boolean layered;
    private final long layersA;
    private final long layersB;
    private final ContactView<T> view = new ContactView<>();
    private final List<ContactCopy<T>> saved = new FastList<>();
    private int savedWritten;
    private int savedRead;
    private byte[] heard = new byte[0];
    private byte[] hearing = new byte[0];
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

    /** Decides which of this step's contacts concern the listener, before any listener can change a layer. */
    void startStep(Frame<T> last, Frame<T> now, Filters filters) {
        byte[] spare = heard;
        heard = hearing;
        hearing = spare;
        int capacity = Math.max(last.pairs().capacity(), now.pairs().capacity());
        if (heard.length < capacity) heard = Arrays.copyOf(heard, capacity);
        if (hearing.length < capacity) hearing = new byte[capacity];
        nextEvent = -1;
        savedRead = 0;
        savedWritten = 0;
        if (layered) {
            for (int i = 0; i < now.pairs().size(); i++) {
                hearing[i] = match(now, now.pairs().get(i), filters);
            }
        } else {
            Arrays.fill(hearing, 0, now.pairs().size(), DEFAULT_ORDER);
        }
    }

    void finishStep() {
        view.hide();
    }

    /** Ends a contact of the last step, unless it goes on for this listener as this step's {@code index}. */
    void endIfOver(Frame<T> last, int before, int index) {
        if ((index != Links.NONE && hearing[index] != UNHEARD) || heard[before] == UNHEARD || closed) return;
        if (heard[before] != SAVED) {
            listener.end(show(last, before, heard[before]));
            return;
        }
        ContactCopy<T> contact = saved.get(savedRead++);
        try {
            listener.end(contact);
        } finally {
            contact.clear();
        }
    }

    /** Returns the first contact from an index on that has a begin or a stay to deliver, or else {@code size}. */
    int nextEvent(int from, int size, Links links) {
        if (nextEvent >= from) return nextEvent;
        int index = from;
        while (index < size && (hearing[index] == UNHEARD || (!hearsStays && isOpen(links.earlier(index))))) index++;
        nextEvent = index;
        return index;
    }

    /** Returns whether a contact has yet to begin for this listener. */
    boolean awaitsBegin(int index, int before) {
        return hearing[index] != UNHEARD && !isOpen(before);
    }

    void beginOrStay(Frame<T> now, int index, int before) {
        if (hearing[index] == UNHEARD || closed) return;
        Contact<T> contact = show(now, index, hearing[index]);
        if (isOpen(before)) {
            listener.stay(contact);
        } else {
            listener.begin(contact);
        }
    }

    /** Leaves out the event of a contact that a listener has just interrupted. If it is open, it ends next step. */
    void skip(Frame<T> last, int index, int before) {
        if (hearing[index] == UNHEARD) return;
        hearing[index] = isOpen(before) ? SAVED : UNHEARD;
        if (hearing[index] == UNHEARD) return;
        if (savedWritten == saved.size()) {
            for (int i = 0; i < savedWritten + 8; i++) saved.add(new ContactCopy<>());
        }
        saved.get(savedWritten++).set(show(last, before, heard[before]));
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
        return before != Links.NONE && heard[before] != UNHEARD;
    }

    private Contact<T> show(Frame<T> frame, int index, byte order) {
        return view.show(frame, index, order == SWAPPED);
    }

    private byte match(Frame<T> frame, long key, Filters filters) {
        boolean highIsMover = frame.isHighMover(key);
        long mover = filters.layers(highIsMover ? Pairs.high(key) : Pairs.low(key));
        long obstacle = filters.layers(highIsMover ? Pairs.low(key) : Pairs.high(key));
        if ((mover & layersA) != 0 && (obstacle & layersB) != 0) return DEFAULT_ORDER;
        return (obstacle & layersA) != 0 && (mover & layersB) != 0 ? SWAPPED : UNHEARD;
    }
}
