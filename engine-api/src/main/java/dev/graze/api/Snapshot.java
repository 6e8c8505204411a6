package dev.graze.api;

/**
 * The state of one world at one moment, for {@link World#restore}. It lives in memory only, and may be restored any
 * number of times. It keeps the colliders of that moment, and so their data, from being collected.
 *
 * <p>Graze implements this interface, and it may gain methods.
 */
public interface Snapshot {}
