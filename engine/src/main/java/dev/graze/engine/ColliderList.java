package dev.graze.engine;

import dev.graze.api.Collider;
import dev.graze.engine.store.Store;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.RandomAccess;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;

/**
 * All colliders of a world by id, as they were when it was last filled. A loop over it keeps its place by id, so it
 * skips none if its body fills the list again.
 */
final class ColliderList<T extends @Nullable Object> extends AbstractList<Collider<T>> implements RandomAccess {
    private final List<Collider<T>> colliders = new FastList<>();
    private long version = -1;

    /** Takes a number that changes whenever a collider comes or goes. While it does not, readers are not disturbed. */
    void fill(Store<T> store, long newVersion) {
        if (newVersion == version) return;
        version = -1;
        colliders.clear();
        for (int id = 0; id < store.idLimit(); id++) {
            if (store.isLive(id)) colliders.add(store.handle(id));
        }
        version = newVersion;
        modCount++;
    }

    @Override
    public Collider<T> get(int index) {
        return colliders.get(index);
    }

    @Override
    public int size() {
        return colliders.size();
    }

    @Override
    public Iterator<Collider<T>> iterator() {
        return new Iterator<>() {
            private int expectedModCount = modCount;
            private int position;
            private int lastId = -1;

            @Override
            public boolean hasNext() {
                if (modCount != expectedModCount) {
                    expectedModCount = modCount;
                    position = 0;
                    while (position < size() && get(position).id() <= lastId) position++;
                }
                return position < size();
            }

            @Override
            public Collider<T> next() {
                if (!hasNext()) throw new NoSuchElementException();
                Collider<T> collider = get(position++);
                lastId = collider.id();
                return collider;
            }
        };
    }
}
