package dev.graze.engine.contact;

import dev.graze.engine.store.Filters;
import dev.graze.engine.store.Store;
import dev.graze.spi.Bounds;
import dev.graze.spi.Broadphase;

/** Finds all movers' candidates with a game's own broadphase, which gets a copy of their bounds, widened. */
final class CustomSearch {
    private final Store<?> store;
    private final Broadphase broadphase;
    private final Search search;
    private final Candidates out;
    private final Bounds bounds = new Bounds();

    CustomSearch(Store<?> store, Broadphase broadphase, Search search, Candidates out) {
        this.store = store;
        this.broadphase = broadphase;
        this.search = search;
        this.out = out;
    }

    void findPairs(Frame<?> at) {
        Filters filters = store.filters();
        int[] ids = store.movers().ids();
        int count = store.movers().count();
        bounds.clear();
        for (int i = 0; i < count; i++) {
            int id = ids[i];
            double pad = at.margin(id);
            bounds.add(
                    id,
                    at.minX(id) - pad,
                    at.minY(id) - pad,
                    at.maxX(id) + pad,
                    at.maxY(id) + pad,
                    filters.layers(id),
                    filters.mask(id));
        }
        broadphase.findPairs(bounds, out);
        for (int i = 0; i < count && out.isOpen(); i++) search.findStatics(at.edges(), ids[i]);
    }
}
