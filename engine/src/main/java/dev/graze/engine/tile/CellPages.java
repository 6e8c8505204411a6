package dev.graze.engine.tile;

import dev.graze.api.Shape;
import dev.graze.engine.state.Paged;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Saves a grid's cells as their shapes, so that a page does not depend on the palette. */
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
            Shape shape = grid.tile(first + i);
            if (shape == null) continue;
            if (page.shapes.length <= i) page.shapes = new Shape[Math.min(1 << SHIFT, grid.cells())];
            page.shapes[i] = shape;
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Most cells have not changed, and this spares comparing their vertices.
    public void restore(int first, int count, Page page) {
        for (int i = 0; i < count; i++) {
            Shape shape = i < page.shapes.length ? page.shapes[i] : null;
            int cell = first + i;
            if (shape != grid.tile(cell)) grid.set(cell % grid.columns(), cell / grid.columns(), shape);
        }
    }

    @Override
    public void clear(Page page) {
        Arrays.fill(page.shapes, null);
    }

    /** A page of empty cells has no array. */
    static final class Page {
        @Nullable
        Shape[] shapes = {};
    }
}
