package dev.graze.engine.pair;

import dev.graze.api.internal.BoxArray;
import dev.graze.engine.search.Diagonals;
import dev.graze.engine.search.IndexSearch;
import dev.graze.engine.search.Indexes;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Store;
import dev.graze.grid.internal.SortedGrid;
import dev.graze.internal.PairList;
import dev.graze.internal.ParallelFor;
import dev.graze.narrow.internal.Box;
import java.util.function.IntPredicate;

/**
 * Searches for the pairs of some movers: among themselves in a sorted grid, and then with the statics. A few statics
 * are looked up in that grid. Otherwise each mover searches their index.
 */
final class PairSearch implements PairSource {
    /** Look-ups in the grid may test this many entries for each mover in it. Past that, another way is cheaper. */
    private static final int WORK_PER_MOVER = 16;

    private final Store<?> store;
    private final Indexes indexes;
    private final SortedGrid grid;
    private final IndexSearch staticSearch;
    private final IntPredicate meetStatic = this::meetStatic;
    private final Box area = new Box();

    private BoxArray moverBounds = new BoxArray();
    private BoxArray staticBounds = moverBounds;
    private int[] movers = {};
    private int moverCount;
    private boolean gridHasMore;
    private boolean probesStatics;
    private int nextStatic;
    private int nextMover;
    private long work;
    /** Where {@link #meetStatic} adds to. */
    private PairList found = new PairList();

    PairSearch(Space<?> space, ParallelFor parallel) {
        store = space.store();
        indexes = space.indexes();
        grid = new SortedGrid(space.settings().cellSize(), parallel);
        staticSearch = new IndexSearch(indexes);
    }

    void reserve(int count) {
        grid.reserve(count);
    }

    PairSearch startAmongAll(BoxArray ofMovers, BoxArray ofStatics) {
        return start(store.movers().ids(), store.movers().count(), ofMovers, ofStatics);
    }

    PairSearch start(int[] ids, int count, BoxArray ofMovers, BoxArray ofStatics) {
        startWithStaticsOnly(ids, count, ofMovers);
        staticBounds = ofStatics;
        grid.build(ofMovers, ids, count, store.filters().arrayIfInUse());
        gridHasMore = true;
        work = 0;
        // A look-up in the grid and a search of the index cost about the same.
        int statics = store.statics().count();
        probesStatics = statics == 0 || statics + indexes.diagonals().sliceCount() <= count;
        return this;
    }

    void startWithStaticsOnly(int[] ids, int count, BoxArray ofMovers) {
        movers = ids;
        moverCount = count;
        moverBounds = ofMovers;
        gridHasMore = false;
        probesStatics = false;
        nextStatic = 0;
        nextMover = 0;
    }

    @Override
    public boolean addPairs(PairList out, int enough) {
        while (gridHasMore && out.size() < enough) {
            int from = out.size();
            gridHasMore = grid.addPairs(out, enough);
            if (store.filters().arrayIfInUse() != null) PairFinder.keepThoseThatMayPair(out, from, store);
        }
        while (probesStatics && nextStatic < store.statics().count() && out.size() < enough) {
            probeStatic(store.statics().ids()[nextStatic++], out);
            probesStatics = isAffordable(work);
        }
        if (found != out) found = out;
        for (; !probesStatics && nextMover < moverCount && out.size() < enough; nextMover++) {
            int id = movers[nextMover];
            area.setBounds(moverBounds.minX(id), moverBounds.minY(id), moverBounds.maxX(id), moverBounds.maxY(id));
            area.setAround(area, moverBounds.margin(id));
            staticSearch.staticsInBox(area, store.filters().mask(id), meetStatic);
        }
        return out.size() >= enough;
    }

    /** Adds a collider's pairs with the movers of the last search, as they were then, and returns the work it took. */
    long probe(int id, BoxArray boxes, int box, PairList out) {
        int from = out.size();
        long entries = grid.probe(
                id, boxes, box, store.filters().layers(id), store.filters().mask(id), out);
        PairFinder.keepThoseThatMayPair(out, from, store);
        return entries;
    }

    boolean isAffordable(long probeWork) {
        return probeWork <= (long) WORK_PER_MOVER * moverCount;
    }

    private void probeStatic(int id, PairList out) {
        Diagonals diagonals = indexes.diagonals();
        int slice = diagonals.firstSlice(id);
        if (slice == Diagonals.END) work += probe(id, staticBounds, id, out);
        for (; slice != Diagonals.END; slice = diagonals.nextSlice(slice)) {
            work += probe(id, diagonals.boxes(), slice, out);
        }
    }

    private boolean meetStatic(int id) {
        if (store.filters().agree(movers[nextMover], id)) found.add(PairList.key(movers[nextMover], id));
        return true;
    }
}
