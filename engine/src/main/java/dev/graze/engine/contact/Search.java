package dev.graze.engine.contact;

import dev.graze.api.internal.Require;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Filters;
import dev.graze.engine.store.Store;
import dev.graze.grid.GridIndex;
import dev.graze.grid.internal.BoxTable;
import dev.graze.grid.internal.Crew;
import dev.graze.grid.internal.SortedGrid;
import dev.graze.narrow.internal.BoxPairs;
import dev.graze.narrow.internal.Tolerance;
import java.util.function.IntPredicate;

/** Finds the candidates of some movers, among themselves in a sorted grid and with the statics. */
final class Search {
    /** Statics are looked up among the movers, not the other way round, if the movers are this many times more. */
    private static final int MOVERS_PER_STATIC = 4;
    /** Lookups in the grid may look at this many entries per mover in it. A giant can take them all. */
    private static final int WORK_PER_MOVER = 8;

    private static final double EVERYWHERE = 4 * Require.MAX_COORDINATE;

    private final Space<?> space;
    private final Store<?> store;
    private final Candidates out;
    private final SortedGrid grid;
    private final BoxTable table = new BoxTable();
    private final IntPredicate meetStatic = this::meetStatic;
    private final IntPredicate lookUpStatic = this::lookUpStatic;
    private double[] staticEdges = {};
    private int movers;
    private int searcher;
    private long work;

    Search(Space<?> space, Crew crew, Candidates out) {
        this.space = space;
        this.out = out;
        store = space.store();
        grid = new SortedGrid(space.settings().cellSize(), crew, out);
    }

    /** Returns whether each of so many movers has to search the index of statics. */
    boolean searchesStaticsFor(int count) {
        return (long) space.indexes().statics().size() * MOVERS_PER_STATIC > count;
    }

    void reserve(int count) {
        grid.reserve(count);
    }

    /** Searches for the first so many of some ids, whose bounds or areas are in {@code edges}. */
    void findPairs(double[] edges, int[] ids, int count, Frame<?> frame) {
        movers = count;
        table.show(edges, ids, count);
        if (store.filters().inUse()) table.showFilters(store.filters().words());
        grid.search(table);
        if (!searchesStaticsFor(count) && lookUpStatics(frame)) return;
        for (int i = 0; i < count && out.isOpen(); i++) findStatics(edges, ids[i]);
    }

    void findStatics(double[] edges, int id) {
        GridIndex statics = space.indexes().statics();
        if (statics.size() == 0) return;
        int at = BoxPairs.EDGES * id;
        double pad = Tolerance.margin(edges[at], edges[at + 1], edges[at + 2], edges[at + 3]);
        searcher = id;
        statics.searchBox(edges[at] - pad, edges[at + 1] - pad, edges[at + 2] + pad, edges[at + 3] + pad, meetStatic);
    }

    /** Starts a series of {@link #lookUp}s. */
    void startLookUps() {
        work = 0;
        grid.startProbes();
    }

    /**
     * Finds a collider's candidates among the movers of the last search, as they were then. It returns false once the
     * series has cost more than a search would.
     */
    boolean lookUp(double[] edges, int id) {
        int at = BoxPairs.EDGES * id;
        double pad = Tolerance.margin(edges[at], edges[at + 1], edges[at + 2], edges[at + 3]);
        Filters filters = store.filters();
        grid.aim(id, filters.layers(id), filters.mask(id));
        work += grid.probe(edges[at] - pad, edges[at + 1] - pad, edges[at + 2] + pad, edges[at + 3] + pad);
        return work <= (long) WORK_PER_MOVER * movers;
    }

    /** Ends the series, and returns how many entries it has looked at. */
    long finishLookUps() {
        grid.finishProbes();
        return work;
    }

    private boolean lookUpStatics(Frame<?> frame) {
        GridIndex statics = space.indexes().statics();
        if (statics.size() == 0 || !out.isOpen()) return true;
        staticEdges = frame.edges();
        startLookUps();
        boolean isComplete = statics.searchBox(-EVERYWHERE, -EVERYWHERE, EVERYWHERE, EVERYWHERE, lookUpStatic);
        finishLookUps();
        return isComplete;
    }

    private boolean lookUpStatic(int id) {
        return lookUp(staticEdges, id);
    }

    private boolean meetStatic(int id) {
        return out.accept(searcher, id);
    }
}
