package dev.graze.engine.store;

import dev.graze.api.YAxis;

/**
 * The options that a world was built with.
 *
 * @param yAxis which way y grows
 * @param touchingCounts whether a shared boundary is a contact
 * @param cellSize the hint for the grids, or {@link #AUTOMATIC}
 * @param maxContacts the most pairs that may touch, or {@link #AUTOMATIC}
 * @param takesShortCuts false if moves and rays must take the general path, so that tests can compare the two
 */
public record Settings(YAxis yAxis, boolean touchingCounts, double cellSize, int maxContacts, boolean takesShortCuts) {
    /** Leaves an option to the world. */
    public static final int AUTOMATIC = 0;

    private static final int LEAST_CONTACT_LIMIT = 1_000_000;
    private static final int GREATEST_CONTACT_LIMIT = 1 << 28;
    private static final long CONTACTS_PER_COLLIDER = 16;
    private static final long NEIGHBOURS_PER_CONTACT = 16;

    /** Returns the most pairs that may touch among so many colliders. */
    public int contactLimit(int colliders) {
        long automatic = Math.max(LEAST_CONTACT_LIMIT, CONTACTS_PER_COLLIDER * colliders);
        return (int) Math.min(GREATEST_CONTACT_LIMIT, maxContacts != AUTOMATIC ? maxContacts : automatic);
    }

    /** Returns the most pairs that a crowd, or a search for neighbours, may have among so many colliders. */
    public int neighbourLimit(int colliders) {
        return (int) Math.min(GREATEST_CONTACT_LIMIT, NEIGHBOURS_PER_CONTACT * contactLimit(colliders));
    }
}
