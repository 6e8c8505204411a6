package dev.graze.api;

/** A listener's place in a world. Graze implements this interface, and it may gain methods. */
public interface Subscription extends AutoCloseable {
    /** Stops all events to the listener at once, the ends of its open contacts too. A second call does nothing. */
    @Override
    void close();

    /** Returns whether {@link #close()} has been called. */
    boolean isClosed();

    /**
     * Makes a listener that has not been through a step take the contacts that are open now as begun: it hears no begin
     * for them, only their stays and ends. That suits a world that was just read. After the listener's first step, this
     * does nothing.
     */
    void adoptOpenContacts();
}
