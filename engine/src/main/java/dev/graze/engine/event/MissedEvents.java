package dev.graze.engine.event;

import dev.graze.api.Contact;
import dev.graze.engine.contact.ContactCopy;
import dev.graze.internal.Pool;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * The begins and stays of the last step that listeners did not get, because an earlier listener had removed or disabled
 * one of the two. They are the only exceptions to the rule that a listener has heard what its layers match. A missed
 * begin gets no end. A missed stay gets an end with the geometry that the listener last heard.
 */
final class MissedEvents<T extends @Nullable Object> {
    private final Pool<Missed<T>> missed = new Pool<>(Missed::new);
    private final Comparator<Missed<T>> inOrderOfEnds = (one, other) -> one.contact != other.contact
            ? Integer.compare(one.contact, other.contact)
            : Long.compare(one.serial, other.serial);
    private int next;

    /** Takes what the listener last heard of the contact, or null for a missed begin. */
    void add(int contact, long serial, @Nullable Contact<T> lastHeard) {
        Missed<T> event = missed.add();
        event.contact = contact;
        event.serial = serial;
        event.wasOpen = lastHeard != null;
        if (lastHeard != null) event.lastHeard.set(lastHeard);
    }

    /** Must run before the first {@link #find}. */
    void startEnds() {
        missed.sort(0, missed.size(), inOrderOfEnds);
        next = 0;
    }

    /** Returns what a listener has missed of a contact, or null. It must be asked in the order of the ends. */
    @Nullable
    Missed<T> find(int contact, long serial) {
        for (; next < missed.size(); next++) {
            Missed<T> event = missed.get(next);
            if (event.contact > contact || (event.contact == contact && event.serial > serial)) break;
            if (event.contact == contact && event.serial == serial) return event;
        }
        return null;
    }

    /** Lets go of the colliders, so that their data can be collected. */
    void clear() {
        for (int i = 0; i < missed.size(); i++) missed.get(i).lastHeard.clear();
        missed.truncate(0);
    }

    void set(MissedEvents<T> other) {
        clear();
        for (int i = 0; i < other.missed.size(); i++) {
            Missed<T> event = other.missed.get(i);
            add(event.contact, event.serial, event.wasOpen ? event.lastHeard : null);
        }
    }

    static final class Missed<T extends @Nullable Object> {
        final ContactCopy<T> lastHeard = new ContactCopy<>();
        int contact;
        long serial;
        boolean wasOpen;
    }
}
