package dev.graze.engine.move;

import dev.graze.api.Collider;
import dev.graze.api.Hit;
import dev.graze.api.Move;
import dev.graze.api.internal.Require;
import dev.graze.engine.move.SpareHits.Link;
import dev.graze.engine.store.Store;
import dev.graze.internal.ReusedList;
import dev.graze.narrow.internal.Touch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The result of one collider's last move. */
final class MoveRecord<T extends @Nullable Object> implements Move<T> {
    private final Hits hits = new Hits();

    /** The first hit has a record of its own, which lies beside this one in memory. The others are borrowed. */
    private final Link<T> first;

    private double x;
    private double y;
    private double deflectedDx;
    private double deflectedDy;
    private int count;

    /** The hit that was read last, so that a loop walks the chain once. Threads that read at once may share any. */
    private Link<T> lastRead;

    MoveRecord(SpareHits<T> spares) {
        first = spares.newLink();
        lastRead = first;
    }

    void set(Solver<T> solver, double dx, double dy, Store<T> store, SpareHits<T> spares) {
        setEnd(solver.body().x, solver.body().y, dx, dy);
        HitLog log = solver.log();
        if (log.size() > 1 || count > 1) setLaterHits(log, store, spares);
        if (log.size() > 0) {
            first.set(store.handle(log.get(0).owner), log.get(0));
        } else if (count > 0) {
            first.clear();
        }
        count = log.size();
    }

    void setEnd(double endX, double endY, double dx, double dy) {
        x = endX;
        y = endY;
        deflectedDx = dx;
        deflectedDy = dy;
        hits.endLoops();
    }

    /** Gives it one hit, on a collider, or none for null. */
    void setOnlyHit(@Nullable Collider<T> other, Touch hit, SpareHits<T> spares) {
        if (count > 1) dropHitsAfter(first, spares);
        if (other != null) {
            first.set(other, hit);
        } else if (count > 0) {
            first.clear();
        }
        count = other != null ? 1 : 0;
    }

    private void setLaterHits(HitLog log, Store<T> store, SpareHits<T> spares) {
        log.sort();
        Link<T> link = first;
        for (int i = 1; i < log.size(); i++) {
            if (link.next == null) link.next = spares.take();
            link = link.next;
            link.position = i;
            link.set(store.handle(log.get(i).owner), log.get(i));
        }
        dropHitsAfter(link, spares);
    }

    private void dropHitsAfter(Link<T> last, SpareHits<T> spares) {
        spares.give(last.next);
        last.next = null;
        lastRead = first;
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
            if (Objects.checkIndex(position, count) == 0) return first;
            Link<T> link = lastRead;
            if (link.position > position) link = first;
            while (link.position < position) link = Require.present("next", link.next);
            lastRead = link;
            return link;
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
