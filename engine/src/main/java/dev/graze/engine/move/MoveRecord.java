package dev.graze.engine.move;

import dev.graze.api.Hit;
import dev.graze.api.Move;
import dev.graze.engine.store.Store;
import dev.graze.internal.ReusedList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The result of one collider's last move. */
final class MoveRecord<T extends @Nullable Object> implements Move<T> {
    private final HitChains<T> chains;
    private final Hits hits = new Hits();
    private double x;
    private double y;
    private double deflectedDx;
    private double deflectedDy;
    private int head = HitChains.END;
    private int count;

    /**
     * The position and the index of the hit that was read last, so that a loop walks the chain once. They share one
     * long, so that threads which read at once never see half of another's.
     */
    private volatile long lastRead;

    MoveRecord(HitChains<T> chains) {
        this.chains = chains;
    }

    void set(Solver<T> solver, double dx, double dy, Store<T> store) {
        x = solver.traveller().body().x;
        y = solver.traveller().body().y;
        deflectedDx = dx;
        deflectedDy = dy;
        HitLog log = solver.log();
        log.sort();
        resize(log.size());
        for (int i = 0, index = head; i < count; i++, index = chains.next(index)) {
            HitLog.Entry entry = log.get(i);
            chains.get(index).set(store.handle(entry.impact.part.owner), entry.impact, entry.response);
        }
    }

    void clear() {
        resize(0);
    }

    private void resize(int newCount) {
        head = chains.resize(head, count, newCount);
        count = newCount;
        hits.endLoops();
        if (count > 1) lastRead = head;
    }

    @Override
    public double x() {
        return x;
    }

    @Override
    public double y() {
        return y;
    }

    @Override
    public double deflectedDx() {
        return deflectedDx;
    }

    @Override
    public double deflectedDy() {
        return deflectedDy;
    }

    @Override
    public List<Hit<T>> hits() {
        return hits;
    }

    @Override
    public Move<T> copy() {
        List<Hit<T>> copies = new ArrayList<>();
        for (Hit<T> hit : hits) copies.add(hit.copy());
        return new Copy<>(x, y, deflectedDx, deflectedDy, Collections.unmodifiableList(copies));
    }

    @Override
    public String toString() {
        return "Move[to (" + x + ", " + y + "), hits=" + hits + "]";
    }

    private final class Hits extends ReusedList<Hit<T>> {
        @Override
        public Hit<T> get(int position) {
            if (Objects.checkIndex(position, count) == 0) return chains.get(head);
            long read = lastRead;
            boolean isBehind = position < (int) (read >>> Integer.SIZE);
            int index = isBehind ? head : (int) read;
            for (int at = isBehind ? 0 : (int) (read >>> Integer.SIZE); at < position; at++) index = chains.next(index);
            lastRead = (long) position << Integer.SIZE | index;
            return chains.get(index);
        }

        @Override
        public int size() {
            return count;
        }
    }

    private record Copy<T extends @Nullable Object>(
            double x, double y, double deflectedDx, double deflectedDy, List<Hit<T>> hits) implements Move<T> {
        @Override
        public Move<T> copy() {
            return this;
        }
    }
}
