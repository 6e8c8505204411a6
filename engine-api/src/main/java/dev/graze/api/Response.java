package dev.graze.api;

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
    IGNORE
}
