package dev.graze.engine.contact;

import dev.graze.api.Contact;
import java.util.AbstractList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;

/**
 * A frame's contacts as lists. The views and the lists are pooled, one view per end of a contact and one list per
 * ordinal, so a game that never asks pays nothing and loops may nest.
 */
final class ContactLists<T extends @Nullable Object> {
    private final Frame<T> frame;
    private final Adjacency adjacency;
    private final List<ContactView<T>> views = new FastList<>();
    private final List<OfCollider> lists = new FastList<>();
    private final All all = new All();

    ContactLists(Frame<T> frame, Adjacency adjacency) {
        this.frame = frame;
        this.adjacency = adjacency;
    }

    List<Contact<T>> all() {
        return all;
    }

    List<Contact<T>> of(int ordinal) {
        if (ordinal == Adjacency.NONE) return Collections.emptyList();
        while (lists.size() < 2 * frame.pairs().capacity()) lists.add(new OfCollider(lists.size() + 1));
        return lists.get(ordinal - 1);
    }

    private Contact<T> view(int end) {
        while (views.size() < 2 * frame.pairs().capacity()) views.add(new ContactView<>());
        boolean highIsMover = (end & 1) != 0;
        return views.get(end)
                .show(
                        frame,
                        end >> 1,
                        highIsMover != frame.isHighMover(frame.pairs().get(end >> 1)));
    }

    private final class All extends AbstractList<Contact<T>> implements RandomAccess {
        @Override
        public Contact<T> get(int index) {
            long key = frame.pairs().get(Objects.checkIndex(index, size()));
            return view(2 * index + (frame.isHighMover(key) ? 1 : 0));
        }

        @Override
        public int size() {
            return frame.pairs().size();
        }
    }

    private final class OfCollider extends AbstractList<Contact<T>> implements RandomAccess {
        private final int ordinal;

        OfCollider(int ordinal) {
            this.ordinal = ordinal;
        }

        @Override
        public Contact<T> get(int index) {
            return view(adjacency.end(ordinal, Objects.checkIndex(index, size())));
        }

        @Override
        public int size() {
            return adjacency.count(ordinal);
        }
    }
}
