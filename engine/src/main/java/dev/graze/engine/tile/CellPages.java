package dev.graze.engine.tile;

import dev.graze.api.TileLayer.Kind;
import dev.graze.engine.state.Paged;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Saves a grid's cells as their kinds, so that a page does not depend on the palette. */
final class CellPages implements Paged<CellPages.Page> {
    static final int SHIFT = 12;

    private final TileGrid grid;

    CellPages(TileGrid grid) {
        this.grid = grid;
    }

    @Override
    public Page newPage() {
        return new Page();
    }

    @Override
    public void save(int first, int count, Page page) {
        for (int i = 0; i < count; i++) {
            Kind kind = grid.kind(first + i);
            if (kind == null) continue;
            if (page.kinds.length <= i) page.kinds = new Kind[Math.min(1 << SHIFT, grid.cells())];
            page.kinds[i] = kind;
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Most cells have not changed, and this spares comparing their vertices.
    public void restore(int first, int count, Page page) {
        for (int i = 0; i < count; i++) {
            Kind kind = i < page.kinds.length ? page.kinds[i] : null;
            int cell = first + i;
            if (kind != grid.kind(cell)) grid.set(cell % grid.columns(), cell / grid.columns(), kind);
        }
    }

    @Override
    public void clear(Page page) {
        Arrays.fill(page.kinds, null);
    }

    /** A page of empty cells has no array. */
    static final class Page {
        @Nullable
        Kind[] kinds = {};
    }
}
