package dev.graze.engine.store;

import dev.graze.engine.state.Paged;
import dev.graze.engine.state.Pages;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Saves who holds each id, with what data and flags. */
final class TenantPages<T extends @Nullable Object> implements Paged<TenantPages.Page<T>> {
    private final Store<T> store;

    TenantPages(Store<T> store) {
        this.store = store;
    }

    @Override
    public Page<T> newPage() {
        return new Page<>();
    }

    @Override
    public void save(int first, int count, Page<T> page) {
        for (int i = 0; i < count; i++) {
            Tenant<T> tenant = store.tenant(first + i);
            page.flags[i] = store.flags(first + i);
            if (tenant == null) continue;
            page.tenants[i] = tenant;
            page.data[i] = tenant.data();
            if (tenant.isRemoved()) page.remains[i] = tenant.remains();
        }
    }

    @Override
    public void restore(int first, int count, Page<T> page) {
        for (int i = 0; i < count; i++) {
            Tenant<T> tenant = page.tenants[i];
            store.assign(first + i, tenant, page.flags[i]);
            if (tenant != null) tenant.reinstate(page.data[i], page.remains[i]);
        }
    }

    @Override
    public void clear(Page<T> page) {
        Arrays.fill(page.tenants, null);
        Arrays.fill(page.data, null);
        Arrays.fill(page.remains, null);
    }

    @SuppressWarnings("unchecked")
    static final class Page<T extends @Nullable Object> {
        final @Nullable Tenant<T>[] tenants = (Tenant<T>[]) new Tenant<?>[Pages.IDS];
        final T[] data = (T[]) new Object[Pages.IDS];
        final @Nullable Remains[] remains = new Remains[Pages.IDS];
        final byte[] flags = new byte[Pages.IDS];
    }
}
