package dev.graze.engine.event;

import dev.graze.api.Contact;
import dev.graze.engine.contact.ContactCopy;
import dev.graze.engine.contact.Pairs;
import java.util.Arrays;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;

/**
 * What one listener has heard of a frame: a byte for each contact that says whether it is open, and in which order, and
 * the copies that the ends of some must repeat.
 */
final class Hearing<T extends @Nullable Object> {
    static final byte UNHEARD = 0;
    static final byte DEFAULT_ORDER = 1;
    static final byte SWAPPED = 2;
    /** Its stay was skipped, so its end must repeat an older step: that is the next of the copies. */
    static final byte SAVED = 3;

    private final List<ContactCopy<T>> copies = new FastList<>(0);
    private int copyCount;
    private byte[] states = {};
    private int size;

    /** Starts over with a frame's contacts, all in one state. */
    void reset(Pairs pairs, byte state) {
        reset(pairs.size(), pairs.capacity());
        Arrays.fill(states, 0, size, state);
    }

    byte state(int index) {
        return states[index];
    }

    void setState(int index, byte state) {
        states[index] = state;
    }

    void addCopy(Contact<T> contact) {
        if (copyCount == copies.size()) {
            for (int i = 0; i < copyCount + 8; i++) copies.add(new ContactCopy<>());
        }
        copies.get(copyCount++).set(contact);
    }

    Contact<T> copy(int position) {
        return copies.get(position);
    }

    /** Lets go of the copies' colliders, so that their data can be collected. */
    void dropCopies() {
        while (copyCount > 0) copies.get(--copyCount).clear();
    }

    void set(Hearing<T> other) {
        reset(other.size, other.states.length);
        System.arraycopy(other.states, 0, states, 0, size);
        for (int i = 0; i < other.copyCount; i++) addCopy(other.copy(i));
    }

    private void reset(int newSize, int capacity) {
        if (states.length < capacity) states = new byte[capacity];
        size = newSize;
        dropCopies();
    }
}
