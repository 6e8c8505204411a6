package dev.graze.api;

/**
 * One of nine places around the obstacle where the mover's centre can be. It tells a clean landing from one on the
 * edge. A centre on or beyond both a vertical and a horizontal edge is in that corner; otherwise one strictly beyond an
 * edge is at that side; otherwise it is in the {@link #CENTER}.
 */
public enum Region {
    /** Above the obstacle, between its left and right edges. */
    TOP(1),
    /** Left of the obstacle, between its top and bottom edges. */
    LEFT(2),
    /** Right of the obstacle, between its top and bottom edges. */
    RIGHT(3),
    /** Below the obstacle, between its left and right edges. */
    BOTTOM(4),
    /** On or beyond both the top and the left edge. */
    TOP_LEFT(5),
    /** On or beyond both the top and the right edge. */
    TOP_RIGHT(6),
    /** On or beyond both the bottom and the left edge. */
    BOTTOM_LEFT(7),
    /** On or beyond both the bottom and the right edge. */
    BOTTOM_RIGHT(8),
    /** Inside the obstacle, or on one of its edges. */
    CENTER(9);

    private final int code;

    Region(int code) {
        this.code = code;
    }

    /** Returns this region's number, 1 to 9 in the order of declaration. */
    public int code() {
        return code;
    }
}
