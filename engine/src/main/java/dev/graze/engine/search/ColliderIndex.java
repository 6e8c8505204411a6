package dev.graze.engine.search;

import dev.graze.api.internal.Tolerance;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Population;
import dev.graze.engine.store.Store;
import dev.graze.grid.internal.index.BoxIndex;
import dev.graze.internal.IdSet;
import dev.graze.narrow.internal.Sides;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The statics or the movers on one layer, or on any, in a grid with their bounds widened by the tolerance.
 *
 * <p>Entering a collider costs as much as looking at dozens. So a frame that moves everything and asks a question or
 * two is better served by a <em>scan</em> of all members, and the grid stays stale. Each search earns the cost of a
 * scan as credit, each change spends that of an entry, and the grid is refreshed once the credit pays for it.
 */
final class ColliderIndex {
    /** Entering one collider into the grid takes as long as scanning this many. */
    private static final long ENTRY_COST = 24;

    private final Store<?> store;
    private final Placements at;
    private final Population population;
    private final int layer;
    /** Gives a word of the ids that it leaves out. */
    private final IntToLongFunction leftOut;

    private final Supplier<BoxIndex> newGrid;
    private final IdSet stale = new IdSet();

    /** Null before the first search, and after a refresh that ran out of memory. */
    private @Nullable BoxIndex grid;
    /** Never 0 while there is no grid. Volatile, so that a thread which reads 0 also sees the refreshed grid. */
    private volatile int staleCount = 1;
    /** Searching threads may lose each other's updates, which changes only the speed. */
    private long credit;

    private long scanCost;

    ColliderIndex(
            Store<?> store, Population population, int layer, IntToLongFunction leftOut, Supplier<BoxIndex> newGrid) {
        this.store = store;
        this.population = population;
        this.layer = layer;
        this.leftOut = leftOut;
        this.newGrid = newGrid;
        at = store.placements();
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Indexes calls this under its lock, before any thread searches.
    void markStale(IdSet moved, IdSet reclassified) {
        scanCost = (long) population.count(layer) + IdSet.wordsFor(store.idLimit());
        if (grid == null) return;
        stale.reserve(store.capacity());
        int changed = 0;
        int added = 0;
        for (int word = moved.firstWord(); word != IdSet.END; word = moved.nextWord(word)) {
            long bits = moved.bits(word) & members(word);
            changed += Long.bitCount(bits);
            added += Long.bitCount(bits & ~stale.bits(word));
            stale.addWord(word, bits);
        }
        for (int word = reclassified.firstWord(); word != IdSet.END; word = reclassified.nextWord(word)) {
            added += Long.bitCount(reclassified.bits(word) & ~stale.bits(word));
            stale.addWord(word, reclassified.bits(word));
        }
        credit = Math.max(0, credit - ENTRY_COST * changed);
        if (added > 0) staleCount += added;
    }

    /** Returns the grid, up to date, or null if a scan with {@link #nextInBox} is cheaper this time. */
    @Nullable
    BoxIndex gridUnlessScanIsCheaper() {
        // Twice the price of a whole refresh, so that a frame with many searches leaves enough for the next.
        if (credit < 2 * ENTRY_COST * scanCost) credit += scanCost;
        int count = staleCount;
        if (count == 0) return grid;
        // The count includes colliders that have joined or left other indexes. They cost next to nothing here, so it is
        // capped, or the credit might never pay for a refresh.
        return grid != null && credit < ENTRY_COST * Math.min(count, scanCost) ? null : refresh();
    }

    /** Returns the lowest member from an id on whose widened bounds meet a box, or -1. */
    int nextInBox(int from, double minX, double minY, double maxX, double maxY) {
        double x = Sides.centre(minX, maxX);
        double reach = (maxX - minX) / 2 + Tolerance.WIDEST_MARGIN + Tolerance.margin(minX, minY, maxX, maxY);
        long ahead = -1L << from;
        for (int word = from >> IdSet.WORD_SHIFT, words = IdSet.wordsFor(store.idLimit()); word < words; word++) {
            for (long bits = members(word) & ahead; bits != 0; bits &= bits - 1) {
                int id = IdSet.lowest(word, bits);
                // The first test nearly always fails, so unlike the four tests of the edges it is predictable.
                if (at.mayReachX(id, x, reach) && meets(id, minX, minY, maxX, maxY)) return id;
            }
            ahead = -1;
        }
        return -1;
    }

    /** Enters a collider's bounds into a grid, widened by the tolerance. */
    static void enter(BoxIndex grid, Placements at, int id) {
        double margin = at.margin(id);
        grid.set(id, at.minX(id) - margin, at.minY(id) - margin, at.maxX(id) + margin, at.maxY(id) + margin);
    }

    private boolean meets(int id, double minX, double minY, double maxX, double maxY) {
        double margin = at.margin(id);
        return at.minX(id) - margin <= maxX
                && minX <= at.maxX(id) + margin
                && at.minY(id) - margin <= maxY
                && minY <= at.maxY(id) + margin;
    }

    private long members(int word) {
        return population.bits(word, layer) & ~leftOut.applyAsLong(word);
    }

    private synchronized BoxIndex refresh() {
        BoxIndex fresh = grid;
        if (fresh != null && staleCount == 0) return fresh;
        if (fresh == null) {
            fresh = newGrid.get();
            stale.reserve(store.capacity());
            for (int word = 0; word < IdSet.wordsFor(store.idLimit()); word++) stale.addWord(word, members(word));
        }
        try {
            enterStale(fresh);

        } catch (OutOfMemoryError halfChanged) {
            grid = null;
            throw halfChanged;
        }
        if (grid != fresh) grid = fresh;
        stale.clear();
        staleCount = 0;
        return fresh;
    }

    private void enterStale(BoxIndex into) {
        for (int word = stale.firstWord(); word != IdSet.END; word = stale.nextWord(word)) {
            long members = members(word);
            for (long bits = stale.bits(word) & ~members; bits != 0; bits &= bits - 1) {
                into.remove(IdSet.lowest(word, bits));
            }
            for (long bits = stale.bits(word) & members; bits != 0; bits &= bits - 1) {
                enter(into, at, IdSet.lowest(word, bits));
            }
        }
    }
}
