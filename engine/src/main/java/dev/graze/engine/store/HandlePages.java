package dev.graze.engine.store;

import dev.graze.engine.state.Paged;
import dev.graze.engine.state.Pages;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Saves who holds each id, with what data and flags. */
final class HandlePages<T extends @Nullable Object> implements Paged<HandlePages.Page<T>> {
    private final Store<T> store;

    HandlePages(Store<T> store) {
        this.store = store;
    }

    @Override
    public Page<T> newPage() {
        return new Page<>();
    }

    @Override
    public void save(int first, int count, Page<T> page) {
        for (int i = 0; i < count; i++) {
            ColliderHandle<T> holder = store.holder(first + i);
            page.flags[i] = store.flags(first + i);
            if (holder == null) continue;
            page.handles[i] = holder;
            page.data[i] = holder.data();
            if (holder.isRemoved()) page.removedState[i] = holder.removedState();
        }
    }

    @Override
    public void restore(int first, int count, Page<T> page) {
        for (int i = 0; i < count; i++) {
            ColliderHandle<T> holder = page.handles[i];
            store.assign(first + i, holder, page.flags[i]);
            if (holder != null) holder.reinstate(page.data[i], page.removedState[i]);
        }
    }

    @Override
    public void clear(Page<T> page) {
        Arrays.fill(page.handles, null);
        Arrays.fill(page.data, null);
        Arrays.fill(page.removedState, null);
    }

    @SuppressWarnings("unchecked")
    static final class Page<T extends @Nullable Object> {
        final @Nullable ColliderHandle<T>[] handles = (ColliderHandle<T>[]) new ColliderHandle<?>[Pages.IDS];
        final T[] data = (T[]) new Object[Pages.IDS];
        final @Nullable RemovedState<T>[] removedState = (RemovedState<T>[]) new RemovedState<?>[Pages.IDS];
        final byte[] flags = new byte[Pages.IDS];
    }
}
