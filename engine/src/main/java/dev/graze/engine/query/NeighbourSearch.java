package dev.graze.engine.query;

import dev.graze.api.Query;
import dev.graze.api.internal.BoxArray;
import dev.graze.api.internal.Require;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Store;
import dev.graze.grid.internal.SortedGrid;
import dev.graze.internal.IdSet;
import dev.graze.internal.PairList;
import dev.graze.internal.PairSorter;
import dev.graze.internal.ParallelFor;
import dev.graze.internal.Room;
import dev.graze.narrow.internal.Sides;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pairs whose centres are within a distance. The colliders are numbered in the order of their ids, and each
 * is a square as wide as the distance in a sorted grid. {@code centres} holds x and y side by side.
 */
final class NeighbourSearch<T extends @Nullable Object> {

    /** Small enough to stay in the L1 cache. */
    private static final int BATCH = 1024;

    /** No two centres are further apart. */
    private static final double WHOLE_WORLD = 4 * Require.MAX_COORDINATE;

    private final Space<T> space;
    private final Store<T> store;
    private final Placements at;
    private final Selection<T> selection;
    private final SortedGrid grid;
    private final PairSorter sorter;
    private final BoxArray squares = new BoxArray();
    private final PairList pairs = new PairList();

    private int[] ids = {};
    private int[] numbers = {};
    private double[] centres = {};

    NeighbourSearch(Space<T> space, Selection<T> selection) {
        this.space = space;
        this.selection = selection;
        store = space.store();
        at = store.placements();
        // Many queries may run at once, so none of them gets the world's pool.
        ParallelFor alone = new ParallelFor();
        grid = new SortedGrid(SortedGrid.NO_HINT, alone);
        sorter = new PairSorter(alone);
    }

    void visit(double distance, Query.PairVisitor out) {
        int count = gather(Math.min(distance, WHOLE_WORLD) / 2);
        if (count < 2) return;
        // Past the limit of a step it only counts, so that a refusal does not fill the heap first.
        int found = findPairs(count, distance, space.settings().contactLimit(store.size()));
        if (found > pairs.size()) findPairs(count, distance, found);
        sorter.sort(pairs, count);
        selection.enterCallback();
        try {
            report(out);
        } finally {
            selection.leaveCallback();
        }
    }

    private int gather(double half) {
        int count = 0;
        for (int word = 0, words = IdSet.wordsFor(store.idLimit()); word < words; word++) {
            long bits = store.movers().bitsOn(word, selection.mask)
                    | store.statics().bitsOn(word, selection.mask);
            if (count + Long.SIZE > ids.length) grow(Room.around(count + Long.SIZE));
            for (; bits != 0; bits &= bits - 1) {
                int id = IdSet.lowest(word, bits);
                if (at.isTiles(id) || !selection.admits(id, selection.findsSensors) || !selection.passesFilter(id)) {
                    continue;
                }
                double x = Sides.centre(at.minX(id), at.maxX(id));
                double y = Sides.centre(at.minY(id), at.maxY(id));
                centres[2 * count] = x;
                centres[2 * count + 1] = y;
                squares.set(count, x - half, y - half, x + half, y + half);
                ids[count++] = id;
            }
        }
        return count;
    }

    private void grow(int capacity) {
        squares.reserve(capacity);
        centres = Arrays.copyOf(centres, 2 * capacity);
        numbers = IntStream.range(0, capacity).toArray();
        ids = Arrays.copyOf(ids, capacity);
    }

    /** Returns the number of pairs. It lists them all unless they are more than {@code mostListed}. */
    private int findPairs(int count, double distance, int mostListed) {
        int limit = space.settings().neighbourLimit(store.size());
        grid.build(squares, numbers, count, null);
        pairs.clear();
        int found = 0;
        for (boolean hasMore = true; hasMore; ) {
            int from = pairs.size();
            hasMore = grid.addPairs(pairs, from + BATCH);
            int end = keepNear(from, distance * distance);
            found += end - from;
            pairs.setSize(found <= mostListed ? end : from);
            if (found > limit) {
                throw new IllegalStateException("more than " + limit + " pairs, 16 times maxContacts, are within "
                        + distance + ". Ask for a shorter distance, narrow the mask, or raise maxContacts");
            }
        }
        return found;
    }

    /**
     * A branch on whether a pair is near would be unpredictable, so each is written, and counted by the sign of a
     * difference.
     */
    private int keepNear(int from, double squared) {
        long[] keys = pairs.keys();
        int end = from;
        for (int i = from, size = pairs.size(); i < size; i++) {
            long key = keys[i];
            double dx = centres[2 * PairList.high(key)] - centres[2 * PairList.low(key)];
            double dy = centres[2 * PairList.high(key) + 1] - centres[2 * PairList.low(key) + 1];
            keys[end] = key;
            end += (int) (~Double.doubleToRawLongBits(squared - (dx * dx + dy * dy)) >>> (Long.SIZE - 1));
        }
        return end;
    }

    private void report(Query.PairVisitor out) {
        for (int i = 0; i < pairs.size(); i++) {
            int low = PairList.low(pairs.get(i));
            int high = PairList.high(pairs.get(i));
            out.visit(
                    ids[low],
                    ids[high],
                    centres[2 * high] - centres[2 * low],
                    centres[2 * high + 1] - centres[2 * low + 1]);
        }
    }
}
