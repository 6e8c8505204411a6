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
        for (int i = 0; i < count; i++) at.assign(first + i, page.shapes[i], page.rotation(i), page.kinds[i]);
    }

    @Override
    public void clear(Page page) {
        Arrays.fill(page.shapes, null);
    }

    static final class Page {
        final @Nullable Shape[] shapes = new Shape[Pages.IDS];
        final byte[] kinds = new byte[Pages.IDS];
        /** Empty in a world where nothing has turned. */
        private double[] rotations = {};

        double rotation(int index) {
            return rotations.length == 0 ? 0 : rotations[index];
        }

        void setRotation(int index, double radians) {
            if (rotations.length == 0) rotations = new double[Pages.IDS];
            rotations[index] = radians;
        }
    }
}
