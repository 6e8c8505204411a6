package dev.graze.engine.event;

import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.Subscription;
import dev.graze.api.internal.Require;
import dev.graze.engine.contact.Frame;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** One listener's place in a world. Its serial gives the order of adding. */
final class Subscriber<T extends @Nullable Object> implements Subscription {
    final long serial;
    final boolean isLayered;
    final long layersA;
    final long layersB;
    final boolean wantsStays;
    private final LongConsumer adopter;

    private @Nullable ContactListener<T> listener;
    private @Nullable ListenerGroup<T> group;
    private int position;

    Subscriber(
            long serial,
            ContactListener<T> listener,
            boolean isLayered,
            long layersA,
            long layersB,
            LongConsumer adopter) {
        this.serial = serial;
        this.adopter = adopter;
        this.listener = listener;
        this.isLayered = isLayered;
        this.layersA = layersA;
        this.layersB = layersB;
        wantsStays = overridesStay(listener);
    }

    @Override
    public void close() {
        if (group != null) group.close(position);
        group = null;
        listener = null;
    }

    @Override
    public boolean isClosed() {
        return listener == null;
    }

    @Override
    public void adoptOpenContacts() {
        if (!isClosed()) adopter.accept(serial);
    }

    ContactListener<T> listener() {
        return Require.present("listener", listener);
    }

    void join(ListenerGroup<T> newGroup, int newPosition) {
        group = newGroup;
        position = newPosition;
    }

    /** Returns whether a contact that matches its layers must be swapped to put {@code a()} on {@code layersA}. */
    boolean swaps(Frame<T> frame, long key) {
        return isLayered
                && ((frame.layers(frame.a(key)) & layersA) == 0 || (frame.layers(frame.b(key)) & layersB) == 0);
    }

    /** Most contacts stay and most listeners do not care, so a step passes over them. In doubt, they are delivered. */
    private static boolean overridesStay(ContactListener<?> listener) {
        try {
            return listener.getClass().getMethod("stay", Contact.class).getDeclaringClass() != ContactListener.class;
        } catch (NoSuchMethodException | SecurityException | LinkageError renamedOrHidden) {
            return true;
        }
    }
}
