package dev.graze.engine.crowd;

import dev.graze.api.internal.BoxArray;
import dev.graze.api.internal.FilterArray;
import dev.graze.api.internal.Portable;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Store;
import dev.graze.internal.ParallelFor;
import dev.graze.internal.Room;
import dev.graze.narrow.internal.Sides;
import java.util.Arrays;

/**
 * The members of the call under way, numbered so that neighbours in the world are neighbours in memory. That changes
 * only the speed. {@code values} holds, in one cache line for each, all that a pair of circles needs.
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

    /** Members are numbered block by block. A block is so many members across, and the blocks wrap round a table. */
    private static final int BLOCK_SIDE = 8;

    final BoxArray bounds = new BoxArray();
    final FilterArray filters = new FilterArray();

    private final Store<?> store;
    private final Placements at;
    private final Wishes wishes;
    private final ParallelFor.Job findBlocks = this::findBlocks;
    private final ParallelFor.Job load = this::load;
    private double[] values = {};

    /** Each wish's member, and each member's wish. */
    private int[] membersByWish = {};

    private int[] wishesByMember = {};
    private int[] blockStarts = {};
    private int side;
    private volatile boolean areCircles;

    Members(Store<?> store, Wishes wishes) {
        this.store = store;
        this.wishes = wishes;
        at = store.placements();
    }

    /** Numbers the members, and reads them from the world. */
    void fill(ParallelFor parallel, int shares) {
        int count = count();
        reserve(count);
        side = Integer.highestOneBit(1 + 2 * (int) Math.sqrt(count) / BLOCK_SIDE);
        parallel.run(count, shares, findBlocks);
        if (blockStarts.length <= side * side) blockStarts = new int[side * side + 1];
        Arrays.fill(blockStarts, 0);
        for (int wish = 0; wish < count; wish++) blockStarts[membersByWish[wish] + 1]++;
        for (int block = 1; block < side * side; block++) blockStarts[block] += blockStarts[block - 1];
        for (int wish = 0; wish < count; wish++) membersByWish[wish] = blockStarts[membersByWish[wish]]++;
        areCircles = true;
        parallel.run(count, shares, load);
    }

    /** Stores each wish's block in {@code membersByWish}, where the counting sort replaces it with the member. */
    private void findBlocks(int share, int from, int to) {
        double perBlock = 1 / (BLOCK_SIDE * (at.maxX(wishes.id(0)) - at.minX(wishes.id(0))));
        for (int wish = from; wish < to; wish++) {
            int column = Portable.toInt(at.x(wishes.id(wish)) * perBlock) & (side - 1);
            int row = Portable.toInt(at.y(wishes.id(wish)) * perBlock) & (side - 1);
            membersByWish[wish] = row * side + column;
        }
    }

    private void load(int share, int from, int to) {
        boolean hasFilters = hasFilters();
        boolean allCircles = true;
        for (int wish = from; wish < to; wish++) {
            int id = wishes.id(wish);
            int member = membersByWish[wish];
            int start = STRIDE * member;
            wishesByMember[member] = wish;
            bounds.set(member, at.minX(id), at.minY(id), at.maxX(id), at.maxY(id));
            if (at.isCircle(id)) {
                values[start] = at.x(id);
                values[start + Y] = at.y(id);
                values[start + RADIUS] = at.radius(id);
            } else {
                values[start] = Sides.centre(at.minX(id), at.maxX(id));
                values[start + Y] = Sides.centre(at.minY(id), at.maxY(id));
                values[start + RADIUS] = Math.min(at.maxX(id) - at.minX(id), at.maxY(id) - at.minY(id)) / 2;
                allCircles = false;
            }
            double speed = Math.sqrt(wishes.goalX(wish) * wishes.goalX(wish) + wishes.goalY(wish) * wishes.goalY(wish));
            double perSpeed = speed == 0 ? 0 : 1 / speed;
            values[start + WEIGHT] = store.solidity().weight(id);
            values[start + HEADING_X] = wishes.goalX(wish) * perSpeed;
            values[start + HEADING_Y] = wishes.goalY(wish) * perSpeed;
            values[start + PER_RADIUS] = 1 / values[start + RADIUS];
            values[start + SPEED] = speed;
            if (hasFilters) {
                filters.set(member, store.filters().layers(id), store.filters().mask(id));
            }
        }
        if (!allCircles) areCircles = false;
    }

    /** Returns whether {@link #filters} is filled. If not, all masks agree. */
    boolean hasFilters() {
        return store.filters().arrayIfInUse() != null;
    }

    boolean areCircles() {
        return areCircles;
    }

    int count() {
        return wishes.count();
    }

    int wish(int member) {
        return wishesByMember[member];
    }

    int id(int member) {
        return wishes.id(wish(member));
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

    private void reserve(int count) {
        if (count > membersByWish.length) {
            int capacity = Room.around(count);
            bounds.reserve(capacity);
            values = new double[STRIDE * capacity];
            wishesByMember = new int[capacity];
            membersByWish = new int[capacity];
        }
        if (hasFilters()) filters.reserve(membersByWish.length);
    }
}
