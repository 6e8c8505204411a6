package dev.graze.api;

/**
 * The side of the obstacle that the mover touches: landing on a platform is {@link #TOP}. It follows from the normal,
 * and tells which way to push. Ties go up, down, left, right.
 */
public enum Side {
    /** The mover is on top of the obstacle. */
    TOP,
    /** The mover is at the obstacle's side of minimum x. */
    LEFT,
    /** The mover is at the obstacle's side of maximum x. */
    RIGHT,
    /** The mover is under the obstacle. */
    BOTTOM
}
