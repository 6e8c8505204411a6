package dev.graze.api;

import dev.graze.api.internal.Require;

/** What a move does when it meets a collider. */
public enum Response {
    /** Projects the rest of the move onto the surface. The default for what is solid. */
    SLIDE,
    /** Ends the move there. */
    STOP,
    /** Mirrors the rest of the move in the surface. */
    BOUNCE,
    /** Passes through, and lists a hit. The default for sensors and for what is outside the solid mask. */
    CROSS,
    /** Passes through, and lists nothing. */
    IGNORE;

    /** Returns what a move without a filter does, for a filter to fall back on: {@link #SLIDE} or {@link #CROSS}. */
    public static Response byDefault(Collider<?> mover, Collider<?> other) {
        long solidLayers = Require.present("mover", mover).solidMask()
                & Require.present("other", other).layers();
        return solidLayers != 0 && !other.isSensor() ? SLIDE : CROSS;
    }
}
