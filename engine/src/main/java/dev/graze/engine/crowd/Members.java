package dev.graze.engine.crowd;

import dev.graze.api.internal.BoxArray;
import dev.graze.api.internal.FilterArray;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Store;
import dev.graze.internal.Room;
import dev.graze.narrow.internal.Sides;

/**
 * The enabled members of the call under way, numbered in the game's order. {@code values} holds, in one cache line for
 * each, all that a pair of circles needs.
 */
final class Members {

    private static final int STRIDE = 8;
    private static final int Y = 1;
    private static final int RADIUS = 2;
    private static final int WEIGHT = 3;
    private static final int HEADING_X = 4;
    private static final int HEADING_Y = 5;
    private static final int PER_RADIUS = 6;
    private static final int SPEED = 7;

    final BoxArray bounds = new BoxArray();
    final FilterArray filters = new FilterArray();

    private final Store<?> store;
    private final Placements at;
    private int[] ids = {};
    private double[] values = {};

    /** Each one's wish, as x and y side by side, and later the end of its move. */
    private double[] goals = {};

    private int count;

    Members(Store<?> store) {
        this.store = store;
        at = store.placements();
    }

    /** Starts over, with room for so many. */
    void clear(int room) {
        count = 0;
        if (room > ids.length) {
            int capacity = Room.around(room);
            bounds.reserve(capacity);
            values = new double[STRIDE * capacity];
            goals = new double[2 * capacity];
            ids = new int[capacity];
        }
        if (hasFilters()) filters.reserve(ids.length);
    }

    void add(int id, double dx, double dy) {
        setGoal(count, dx, dy);
        ids[count++] = id;
    }

    /** Reads a range of the members from the world. Threads may take different ranges at once. */
    void load(int from, int to) {
        boolean hasFilters = hasFilters();
        for (int member = from; member < to; member++) {
            int id = ids[member];
            int start = STRIDE * member;
            bounds.set(member, at.minX(id), at.minY(id), at.maxX(id), at.maxY(id));
            if (at.isCircle(id)) {
                values[start] = at.x(id);
                values[start + Y] = at.y(id);
                values[start + RADIUS] = at.radius(id);
            } else {
                values[start] = Sides.centre(at.minX(id), at.maxX(id));
                values[start + Y] = Sides.centre(at.minY(id), at.maxY(id));
                values[start + RADIUS] = Math.min(at.maxX(id) - at.minX(id), at.maxY(id) - at.minY(id)) / 2;
            }
            double speed = Math.sqrt(goalX(member) * goalX(member) + goalY(member) * goalY(member));
            double perSpeed = speed == 0 ? 0 : 1 / speed;
            values[start + WEIGHT] = store.solidity().weight(id);
            values[start + HEADING_X] = goalX(member) * perSpeed;
            values[start + HEADING_Y] = goalY(member) * perSpeed;
            values[start + PER_RADIUS] = 1 / values[start + RADIUS];
            values[start + SPEED] = speed;
            if (hasFilters) {
                filters.set(member, store.filters().layers(id), store.filters().mask(id));
            }
        }
    }

    /** Returns whether {@link #filters} is filled. If not, all masks agree. */
    boolean hasFilters() {
        return store.filters().arrayIfInUse() != null;
    }

    int count() {
        return count;
    }

    int id(int member) {
        return ids[member];
    }

    double centreX(int member) {
        return values[STRIDE * member];
    }

    double centreY(int member) {
        return values[STRIDE * member + Y];
    }

    /** For any other shape than a circle, returns half the lesser of its width and its height. */
    double radius(int member) {
        return values[STRIDE * member + RADIUS];
    }

    double perRadius(int member) {
        return values[STRIDE * member + PER_RADIUS];
    }

    double weight(int member) {
        return values[STRIDE * member + WEIGHT];
    }

    /** Returns x of its wish as a unit vector, or 0 if it wishes to stay. */
    double headingX(int member) {
        return values[STRIDE * member + HEADING_X];
    }

    double headingY(int member) {
        return values[STRIDE * member + HEADING_Y];
    }

    /** Returns the length of its wish. */
    double speed(int member) {
        return values[STRIDE * member + SPEED];
    }

    double goalX(int member) {
        return goals[2 * member];
    }

    double goalY(int member) {
        return goals[2 * member + 1];
    }

    void setGoal(int member, double x, double y) {
        goals[2 * member] = x;
        goals[2 * member + 1] = y;
    }
}
