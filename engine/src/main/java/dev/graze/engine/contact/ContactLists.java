package dev.graze.engine.contact;

import dev.graze.api.Contact;
import dev.graze.internal.IdSet;
import dev.graze.internal.PairList;
import dev.graze.internal.Pool;
import dev.graze.internal.ReusedList;
import dev.graze.internal.Room;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;

/**
 * A frame's contacts as lists. All is made on first use and kept, so a game that never asks pays nothing, and loops may
 * nest. Many threads may read at once, so whatever is made lazily is made under this object's lock.
 *
 * <p>{@code grouped} holds the contacts' indices by collider, each group from {@code starts[id]} on and closed by
 * {@link #CLOSE}.
 */
final class ContactLists<T extends @Nullable Object> {
    private static final int CLOSE = -1;

    private final Frame<T> frame;
    private final All all = new All();
    private final Pool<OfCollider> lists = new Pool<>(OfCollider::new);
    private final Pool<ContactView<T>> views = new Pool<>(() -> new ContactView<>(false));
    /**
     * By id: where its group starts or, once its list has been handed out, the complement of that list's position in
     * the pool.
     */
    private int[] starts = {};

    private int[] grouped = {};
    private boolean isGrouped;

    ContactLists(Frame<T> frame) {
        this.frame = frame;
    }

    void reset() {
        all.endLoops();
        for (int i = 0; i < lists.size(); i++) lists.get(i).endLoops();
        lists.truncate(0);
        views.truncate(0);
        isGrouped = false;
    }

    List<Contact<T>> all() {
        return all;
    }

    synchronized List<Contact<T>> of(int id) {
        if (!frame.involves(id)) return Collections.emptyList();
        if (!isGrouped) group();
        if (starts[id] < 0) return lists.get(~starts[id]);
        int first = views.size();
        for (int at = starts[id]; grouped[at] != CLOSE; at++) {
            int index = grouped[at];
            views.add().show(frame, index, frame.a(frame.pairs().get(index)) != id, false);
        }
        OfCollider list = lists.add();
        list.first = first;
        list.size = views.size() - first;
        starts[id] = ~(lists.size() - 1);
        return list;
    }

    /** A counting sort that visits only the ids with a contact. */
    private void group() {
        IdSet involved = frame.involved();
        PairList pairs = frame.pairs();
        int length = 2 * pairs.size() + involved.size();
        if (starts.length < frame.store().capacity()) {
            starts = new int[frame.store().capacity()];
        }
        if (grouped.length < length) grouped = new int[Room.around(length)];
        for (int id = involved.first(); id != IdSet.END; id = involved.next(id)) starts[id] = 0;
        for (int i = 0; i < pairs.size(); i++) {
            starts[PairList.low(pairs.get(i))]++;
            starts[PairList.high(pairs.get(i))]++;
        }
        for (int id = involved.first(), sum = 0; id != IdSet.END; id = involved.next(id), sum++) {
            sum += starts[id];
            starts[id] = sum;
            grouped[sum] = CLOSE;
        }
        for (int i = pairs.size() - 1; i >= 0; i--) {
            grouped[--starts[PairList.low(pairs.get(i))]] = i;
            grouped[--starts[PairList.high(pairs.get(i))]] = i;
        }
        isGrouped = true;
    }

    /** Its views never change: each shows the contact at its own index. */
    private final class All extends ReusedList<Contact<T>> {
        private volatile List<ContactView<T>> byIndex = Collections.emptyList();

        @Override
        public Contact<T> get(int index) {
            if (Objects.checkIndex(index, size()) >= byIndex.size()) grow(index);
            return byIndex.get(index);
        }

        @Override
        public int size() {
            return frame.pairs().size();
        }

        private void grow(int index) {
            List<ContactView<T>> longer = new FastList<>(byIndex);
            while (longer.size() < 2 * index + 16) {
                longer.add(new ContactView<T>(false).show(frame, longer.size(), false, false));
            }
            synchronized (this) {
                if (longer.size() > byIndex.size()) byIndex = longer;
            }
        }
    }

    private final class OfCollider extends ReusedList<Contact<T>> {
        int first;
        int size;

        @Override
        public Contact<T> get(int index) {
            synchronized (ContactLists.this) {
                return views.get(first + Objects.checkIndex(index, size));
            }
        }

        @Override
        public int size() {
            return size;
        }
    }
}
