package dev.graze.engine.contact;

import dev.graze.engine.search.Indexes;
import dev.graze.engine.store.Changes;
import dev.graze.engine.store.Store;
import java.util.function.IntPredicate;
import org.eclipse.collections.api.list.primitive.IntList;

/** Finds the candidates with a resting mover in them: by a search for what is awake, and else from the last step. */
final class RestingPairs {
    private final Store<?> store;
    private final Changes changes;
    private final Indexes indexes;
    private final Candidates<?> out;

    private final IntPredicate meetResting = this::meetResting;
    private int searcher;

    RestingPairs(Store<?> store, Indexes indexes, Candidates<?> out) {
        this.store = store;
        this.indexes = indexes;
        this.out = out;
        changes = store.changes();
    }

    void find(Awake awake, Frame<?> now, Frame<?> last) {

        if (awake.moverCount() == store.enabledMovers()) return;
        for (int i = 0; i < awake.moverCount() && !out.overflowed(); i++) search(awake.movers()[i], now);
        IntList bystanders = awake.bystanders();
        for (int i = 0; i < bystanders.size() && !out.overflowed(); i++) {
            if (store.isEnabled(bystanders.get(i))) search(bystanders.get(i), now);
        }
        carryOver(last.pairs());
        carryOver(last.vetoed());
    }

    private void search(int id, Frame<?> at) {
        double pad = at.margin(id);
        searcher = id;
        indexes.restingMovers()
                .searchBox(at.minX(id) - pad, at.minY(id) - pad, at.maxX(id) + pad, at.maxY(id) + pad, meetResting);
    }

    private void carryOver(Pairs pairs) {
        for (int i = 0; i < pairs.size(); i++) {
            int a = Pairs.low(pairs.get(i));
            int b = Pairs.high(pairs.get(i));
            if (!changes.isAwake(a) && !changes.isAwake(b)) out.accept(a, b);
        }
    }

    private boolean meetResting(int id) {
        return changes.isAwake(id) || !store.isEnabledMover(id) || out.accept(searcher, id);
    }
}
