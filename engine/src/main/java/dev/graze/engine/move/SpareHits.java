package dev.graze.engine.move;

import dev.graze.api.YAxis;
import dev.graze.api.internal.Require;
import dev.graze.engine.search.HitRecord;
import org.jspecify.annotations.Nullable;

/**
 * The records that no move's result needs now, as one chain. A buffer per collider would go on allocating whenever one
 * more of them had its busiest move yet.
 */
final class SpareHits<T extends @Nullable Object> {
    /** A hit in a chain. */
    static final class Link<T extends @Nullable Object> extends HitRecord<T> {
        @Nullable
        Link<T> next;

        int position;

        Link(YAxis axis) {
            super(axis);
        }
    }

    private static final int BATCH = 64;

    private final YAxis axis;
    private @Nullable Link<T> first;

    SpareHits(YAxis axis) {
        this.axis = axis;
    }

    /** Returns a record that is not part of the supply. */
    Link<T> newLink() {
        return new Link<>(axis);
    }

    Link<T> take() {
        // Several at once, so that a slowly rising peak seldom allocates.
        for (int more = first == null ? BATCH : 0; more > 0; more--) giveOne(newLink());
        Link<T> link = Require.present("first", first);
        first = link.next;
        link.next = null;
        return link;
    }

    /** Takes back a chain. Spare records refer to no collider. */
    void give(@Nullable Link<T> chain) {
        for (Link<T> link = chain, next; link != null; link = next) {
            next = link.next;
            link.clear();
            giveOne(link);
        }
    }

    private void giveOne(Link<T> link) {
        link.next = first;
        first = link;
    }
}
