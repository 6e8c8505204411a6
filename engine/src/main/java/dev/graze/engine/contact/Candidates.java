package dev.graze.engine.contact;

import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Settings;
import dev.graze.engine.store.Store;
import dev.graze.grid.internal.BatchSink;
import dev.graze.narrow.internal.BoxPairs;
import dev.graze.spi.PairSink;
import org.jspecify.annotations.Nullable;

/**
 * Gathers a frame's candidate pairs, and narrows them down to those that touch: sorted, each once. It narrows early
 * when there are many, so that a pile-up is refused before it fills the heap.
 */
final class Candidates<T extends @Nullable Object> implements PairSink, BatchSink {
    private static final int LEAST_BATCH = 1024;
    private static final int GREATEST_LIMIT = 1 << 28;

    private final Space<T> space;
    private final Store<T> store;
    private final Settings settings;
    private final boolean mayRepeat;
    private final PairSorter sorter = new PairSorter();
    private @Nullable ShapeContacts shapes;
    private Frame<T> frame;
    private Pairs pairs;
    private int idLimit;
    private int limit;
    private int narrowAt;

    private boolean overflowed;

    Candidates(Space<T> space, Frame<T> frame, boolean mayRepeat) {
        this.space = space;
        this.mayRepeat = mayRepeat;
        store = space.store();
        settings = space.settings();
        this.frame = frame;
        pairs = frame.pairs();
    }

    void start(Frame<T> target) {
        frame = target;
        pairs = target.pairs();
        idLimit = store.idLimit();
        limit = (int) Math.min(GREATEST_LIMIT, settings.contactLimit(store.size()));
        narrowAt = 2 * limit + LEAST_BATCH;
        overflowed = false;
    }

    @Override
    public boolean accept(int a, int b) {
        if (overflowed) return false;
        if ((a | b) < 0 || a >= idLimit || b >= idLimit || a == b || !store.mayPair(a, b)) return true;
        pairs.add(Pairs.key(a, b));
        if (pairs.size() >= narrowAt) narrow();
        return !overflowed;
    }

    @Override
    public boolean acceptAll(long[] batch, int count) {
        int at = pairs.size();
        pairs.reserve(at + count);
        for (int i = 0; i < count; i++) {
            int a = Pairs.low(batch[i]);
            int b = Pairs.high(batch[i]);
            if (a != b && store.filters().agree(a, b)) pairs.set(at++, Pairs.key(a, b));
        }
        pairs.setSize(at);
        if (at >= narrowAt) narrow();
        return !overflowed;
    }

    boolean overflowed() {
        return overflowed;
    }

    /** Leaves only the pairs that touch in the frame, or throws if there are too many. */
    void finish() {
        pairs.keepHeadroom();
        if (!overflowed) narrow();
        if (overflowed) throw tooMany();
    }

    /** Refuses pairs until the next start, in case a broadphase has kept its sink. */
    void close() {
        overflowed = true;
    }

    private void narrow() {
        pairs.sort(sorter, idLimit);
        if (mayRepeat) pairs.dropRepeats();
        boolean areBoxes = store.placements().arePlainBoxes();
        boolean isPlain = areBoxes && settings.touchingCounts() && !store.hasSensors();
        frame.manifolds().reset(!areBoxes, pairs.capacity());
        int size = pairs.size();
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (isPlain) {
                int sure = keepWhileSure(i, kept, size);
                kept += sure;
                i += sure;
                if (i == size) break;
            }
            long key = pairs.get(i);
            if (touch(key, kept)) pairs.set(kept++, key);
        }
        pairs.setSize(kept);
        frame.manifolds().keepHeadroom();
        overflowed = kept > limit;
    }

    /** Keeps a run of pairs that need no tolerance, in a loop without calls, and returns its length. */
    private int keepWhileSure(int from, int to, int size) {
        double[] edges = frame.edges();
        int i = from;
        for (; i < size; i++) {
            long key = pairs.get(i);
            if (!BoxPairs.haveNoGap(edges, Pairs.low(key), Pairs.high(key))) break;
            pairs.set(to + i - from, key);
        }
        return i - from;
    }

    /** Tests a pair, and records any geometry as that of the contact at an index. */
    private boolean touch(long key, int index) {
        int low = Pairs.low(key);
        int high = Pairs.high(key);
        boolean touchingCounts = settings.touchingCounts() && !store.eitherIsSensor(low, high);
        boolean areBoxes =
                store.placements().isPlainBox(low) && store.placements().isPlainBox(high);
        boolean highIsMover = frame.isHighMover(key);
        boolean touch = areBoxes
                ? BoxPairs.meet(frame.edges(), low, high, touchingCounts)
                : shapes().touch(highIsMover ? high : low, highIsMover ? low : high, touchingCounts, frame.manifolds());
        if (touch) frame.manifolds().assign(index, !areBoxes);
        return touch;
    }

    /** Made on first use, to keep a world of boxes small. */
    private ShapeContacts shapes() {
        if (shapes == null) shapes = new ShapeContacts(space);
        return shapes;
    }

    private IllegalStateException tooMany() {
        int id = busiestId();
        Placements at = store.placements();
        return new IllegalStateException("more than maxContacts (" + limit + ") pairs touch; it is crowded around ("
                + at.x(id) + ", " + at.y(id) + "), where collider " + id + " is. Spread the colliders out, let masks"
                + " keep them from pairing, or raise maxContacts");
    }

    private int busiestId() {
        int[] counts = new int[idLimit];
        int busiest = 0;
        for (int i = 0; i < pairs.size(); i++) {
            counts[Pairs.low(pairs.get(i))]++;
            counts[Pairs.high(pairs.get(i))]++;
        }
        for (int id = 1; id < idLimit; id++) {
            if (counts[id] > counts[busiest]) busiest = id;
        }
        return busiest;
    }
}
