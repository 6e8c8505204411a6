package dev.graze.engine.contact;

import dev.graze.engine.store.Store;
import dev.graze.grid.internal.BatchSink;
import dev.graze.spi.PairSink;
import java.util.function.Predicate;

/** Takes what the searches find into a list, leaving out colliders that may not pair. */
final class Candidates implements PairSink, BatchSink {
    private final Store<?> store;
    private Pairs pairs = new Pairs();
    private Predicate<Pairs> makeRoom = Candidates::giveUp;
    private int room;
    private boolean isOpen;

    Candidates(Store<?> store) {
        this.store = store;
    }

    /** Empties a list and starts to fill it. Whenever it has grown to a size, a callback says whether to go on. */
    void start(Pairs target, int size, Predicate<Pairs> whenFull) {
        pairs = target;
        pairs.setSize(0);
        room = size;
        makeRoom = whenFull;
        isOpen = true;
    }

    @Override
    public boolean accept(int a, int b) {
        if (!isOpen) return false;
        if ((a | b) < 0 || a >= store.idLimit() || b >= store.idLimit() || a == b || !store.mayPair(a, b)) return true;
        pairs.add(Pairs.key(a, b));
        return goesOn();
    }

    /** Takes pairs of movers from a grid that has just been filled. */
    @Override
    public boolean acceptAll(long[] batch, int count) {
        if (!isOpen) return false;
        int at = pairs.size();
        pairs.reserve(at + count);
        for (int i = 0; i < count; i++) {
            int a = Pairs.low(batch[i]);
            int b = Pairs.high(batch[i]);
            if (a != b && store.filters().agree(a, b)) pairs.set(at++, Pairs.key(a, b));
        }
        pairs.setSize(at);
        return goesOn();
    }

    /** A callback that makes no room. */
    static boolean giveUp(Pairs full) {
        return false;
    }

    /** Returns false once the callback has said to stop. */
    boolean isOpen() {
        return isOpen;
    }

    /** Refuses pairs until the next start, in case a broadphase has kept its sink. */
    void close() {
        isOpen = false;
    }

    private boolean goesOn() {
        if (pairs.size() >= room) isOpen = makeRoom.test(pairs);
        return isOpen;
    }
}
