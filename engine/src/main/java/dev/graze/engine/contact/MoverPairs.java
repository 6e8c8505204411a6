package dev.graze.engine.contact;

import dev.graze.engine.store.Filters;
import dev.graze.engine.store.Settings;
import dev.graze.engine.store.Store;
import dev.graze.grid.internal.BoxTable;
import dev.graze.grid.internal.SortedGrid;
import dev.graze.spi.Bounds;
import dev.graze.spi.Broadphase;
import org.jspecify.annotations.Nullable;

/**
 * Finds the candidates among the awake movers. The built-in grid reads the frame's bounds in place and allows for the
 * tolerance itself; a game's own broadphase gets a widened copy.
 */
final class MoverPairs {
    private final Store<?> store;
    private final Candidates<?> out;
    private final SortedGrid grid;
    private final BoxTable table = new BoxTable();
    private final @Nullable Broadphase custom;
    private final Bounds bounds = new Bounds();

    MoverPairs(Store<?> store, Settings settings, @Nullable Broadphase custom, Candidates<?> out) {
        this.store = store;
        this.custom = custom;
        this.out = out;
        grid = new SortedGrid(settings.cellSize(), out);
    }

    void find(Awake awake, Frame<?> frame) {
        if (custom != null) {
            fillBounds(awake, frame);
            custom.findPairs(bounds, out);
            return;
        }
        table.show(frame.edges(), awake.movers(), awake.moverCount());
        if (store.filters().inUse()) table.showFilters(store.filters().words());
        grid.search(table);
    }

    private void fillBounds(Awake awake, Frame<?> at) {
        Filters filters = store.filters();
        bounds.clear();
        for (int i = 0; i < awake.moverCount(); i++) {
            int id = awake.movers()[i];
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
    }
}
