package dev.graze.internal;

/** How long a reused buffer is made, so that a scene's ups and downs soon stop allocating. */
public final class Room {
    private static final int LEAST = 16;
    private static final int NEVER_TOO_LONG = 1024;
    private static final int MOST_WASTE = 8;

    private Room() {}

    /** Returns the length for a buffer that must hold about so many items. */
    public static int around(int items) {
        return items + items / 2 + LEAST;
    }

    /**
     * Returns whether a buffer holds so many items without being far too long. A snapshot replaces a buffer that does
     * not suit: a game keeps many, and each would otherwise stay as large as the worst moment that it ever saved.
     */
    public static boolean suits(int length, int items) {
        return items <= length && !isFarTooLong(length, items);
    }

    /** Returns whether a buffer wastes much on so many items. */
    public static boolean isFarTooLong(int length, int items) {
        return length > NEVER_TOO_LONG && length / MOST_WASTE > items;
    }
}
