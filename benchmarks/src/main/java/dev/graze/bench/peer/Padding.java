package dev.graze.bench.peer;

/**
 * How far a box's entry in an index reaches beyond the box. More means fewer updates, and more pairs to test.
 *
 * @param lead the reach ahead of its motion, on its faster axis
 * @param margin the reach on all sides, which only a box that steers needs
 */
record Padding(double lead, double margin) {
    /** For boxes that keep their course. */
    static final Padding STRAIGHT = new Padding(16, 0);

    /** For boxes that steer. A few that leave their padding force a rebuild of the tree, so the margin is wide. */
    static final Padding FOR_PACKED_TREE = new Padding(16, 16);

    /** For boxes that steer. A reinsertion costs as much as many pair tests. */
    static final Padding FOR_DYNAMIC_TREES = new Padding(32, 12);

    /** For boxes that steer. An update is cheap, so fewer pairs are worth more. */
    static final Padding FOR_GRID = new Padding(16, 6);

    /** Writes the padded form of a box that has a velocity. */
    void apply(Rects exact, int box, double vx, double vy, Rects padded) {
        double speed = Math.max(Math.abs(vx), Math.abs(vy));
        double steps = speed == 0 ? 0 : lead / speed;
        double dx = vx * steps;
        double dy = vy * steps;
        padded.set(
                box,
                exact.minX(box) + Math.min(dx, 0) - margin,
                exact.minY(box) + Math.min(dy, 0) - margin,
                exact.maxX(box) + Math.max(dx, 0) + margin,
                exact.maxY(box) + Math.max(dy, 0) + margin);
    }
}
