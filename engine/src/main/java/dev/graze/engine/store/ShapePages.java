package dev.graze.engine.store;

import dev.graze.api.Shape;
import dev.graze.engine.state.Paged;
import dev.graze.engine.state.Pages;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Saves each id's shape, rotation and kind. */
final class ShapePages implements Paged<ShapePages.Page> {
    private final Placements at;

    ShapePages(Placements at) {
        this.at = at;
    }

    @Override
    public Page newPage() {
        return new Page();
    }

    @Override
    public void save(int first, int count, Page page) {
        at.copyShapes(first, count, page);
    }

    @Override
    public void restore(int first, int count, Page page) {
        for (int i = 0; i < count; i++) at.assign(first + i, page.shapes[i], page.given[i], page.kinds[i]);
    }

    @Override
    public void clear(Page page) {
        Arrays.fill(page.shapes, null);
        Arrays.fill(page.given, null);
    }

    static final class Page {
        final @Nullable Shape[] shapes = new Shape[Pages.IDS];
        final Placements.@Nullable Given[] given = new Placements.Given[Pages.IDS];
        final byte[] kinds = new byte[Pages.IDS];
    }
}
