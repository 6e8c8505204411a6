package dev.graze.grid.internal.index;

/**
 * A box as its block sees it, in one long, so that a search reads a block in a cache line or two. Above 28 bits of id
 * are four lanes of 9 bits: minX, minY, 255 - maxX and 255 - maxY, in whole <em>steps</em> from the block's corner. The
 * ninth bit of each lane is left free for a subtraction to borrow, which tests all four edges at once.
 */
final class PackedBoxes {
    static final int MAX_ID = (1 << 28) - 1;

    /** A block is 2^7 steps wide, and a box reaches less than another block further. */
    static final int STEP_BITS = 7;

    static final int LAST_STEP = 255;

    private static final int LANE = 9;
    private static final int FIRST_LANE = 28;
    private static final long ONES = lanes(1, 1, 1, 1);
    private static final long GUARDS = ONES << (LANE - 1);

    private PackedBoxes() {}

    static long of(int id, long minX, long minY, long maxX, long maxY) {
        return lanes(minX, minY, LAST_STEP - maxX, LAST_STEP - maxY) | id;
    }

    /** Returns what boxes are compared with to find those that meet a box, which may reach out of the block. */
    static long probe(long minX, long minY, long maxX, long maxY) {
        return lanes(clamp(maxX), clamp(maxY), LAST_STEP - clamp(minX), LAST_STEP - clamp(minY)) | GUARDS | MAX_ID;
    }

    /** Returns 1 if they may meet and else 0, without a branch. */
    static long oneIfMayMeet(long probe, long packed) {
        long failedLanes = (packed - probe - 1) & GUARDS;
        return ((failedLanes >>> 1) - 1) >>> 63;
    }

    /** Returns whether two that may meet overlap by more than a whole step, however they were rounded to steps. */
    static boolean overlapByAStep(long probe, long packed) {
        return ((probe - packed - 2 * ONES) & GUARDS) == GUARDS;
    }

    static int id(long packed) {
        return (int) packed & MAX_ID;
    }

    static int minX(long packed) {
        return lane(packed, 0);
    }

    static int minY(long packed) {
        return lane(packed, 1);
    }

    /** Returns the end of the last step that the box reaches. */
    static int maxX(long packed) {
        return LAST_STEP + 1 - lane(packed, 2);
    }

    static int maxY(long packed) {
        return LAST_STEP + 1 - lane(packed, 3);
    }

    private static int lane(long packed, int lane) {
        return (int) (packed >>> (FIRST_LANE + lane * LANE)) & LAST_STEP;
    }

    private static long lanes(long first, long second, long third, long fourth) {
        return (first | second << LANE | third << (2 * LANE) | fourth << (3 * LANE)) << FIRST_LANE;
    }

    /** By arithmetic: on longs, min and max are branches, and these would be unpredictable. */
    private static long clamp(long step) {
        long notNegative = step & ~(step >> 63);
        long onesIfPastLast = (LAST_STEP - step) >> 63;
        return (notNegative | onesIfPastLast) & LAST_STEP;
    }
}
