package dev.graze.engine.store;

import dev.graze.api.internal.FilterArray;
import dev.graze.engine.state.Paged;
import dev.graze.engine.state.Pages;
import org.jspecify.annotations.Nullable;

/** Each collider's layers and mask, by id. The array is made when the first of them is set. */
public final class Filters implements Paged<FilterArray> {
    private final Changes changes;
    private final Population movers;
    private final Population statics;
    private final Pages<FilterArray> pages = new Pages<>(Pages.ID_SHIFT, this);
    private final FilterArray values = new FilterArray();
    private int capacity;
    /** How many ids have other than the defaults. */
    private int customized;

    Filters(Changes changes, Population movers, Population statics) {
        this.changes = changes;
        this.movers = movers;
        this.statics = statics;
    }

    void reserve(int newCapacity) {
        if (values.capacity() > 0) values.reserve(newCapacity);
        capacity = newCapacity;
    }

    void reset(int id) {
        set(id, FilterArray.DEFAULT_LAYERS, FilterArray.DEFAULT_MASK);
    }

    /** Sets the layers and the mask. */
    public void set(int id, long layers, long mask) {
        long oldLayers = layers(id);
        if (layers == oldLayers && mask == mask(id)) return;
        values.reserve(capacity);
        // The indexes note layers but not masks, so a game may switch a mask around a move at little cost.
        if (layers != oldLayers) {
            movers.reserveLayers(layers);
            statics.reserveLayers(layers);
            movers.changeLayers(id, oldLayers, layers);
            statics.changeLayers(id, oldLayers, layers);
            changes.reclassify(id);
        }
        changes.invalidatePairs(id);
        customized += oneIfCustom(layers, mask) - oneIfCustom(oldLayers, mask(id));
        values.set(id, layers, mask);
        pages.markDirty(id);
    }

    /** Returns the array itself, or null while all colliders have the defaults and a step need not read them. */
    public @Nullable FilterArray arrayIfInUse() {
        return customized > 0 ? values : null;
    }

    /** Returns the layers. */
    public long layers(int id) {
        return customized > 0 ? values.layers(id) : FilterArray.DEFAULT_LAYERS;
    }

    /** Returns the mask. */
    public long mask(int id) {
        return customized > 0 ? values.mask(id) : FilterArray.DEFAULT_MASK;
    }

    /** Returns whether a collider is on one of some layers. */
    public boolean isOn(int id, long bits) {
        return (layers(id) & bits) != 0;
    }

    /** Returns whether each one's mask has a layer of the other. */
    public boolean agree(int a, int b) {
        return customized == 0 || values.agree(a, b);
    }

    void save(Pages.Table<FilterArray> table) {
        pages.save(table, values.capacity());
    }

    void restore(Pages.Table<FilterArray> table) {
        pages.restore(table, Math.min(capacity, values.capacity()));
    }

    @Override
    public FilterArray newPage() {
        FilterArray page = new FilterArray();
        page.reserve(Pages.IDS);
        return page;
    }

    @Override
    public void save(int first, int count, FilterArray page) {
        values.copyTo(first, page, count);
    }

    @Override
    public void restore(int first, int count, FilterArray page) {
        for (int i = 0; i < count; i++) set(first + i, page.layers(i), page.mask(i));
    }

    private static int oneIfCustom(long layers, long mask) {
        return layers == FilterArray.DEFAULT_LAYERS && mask == FilterArray.DEFAULT_MASK ? 0 : 1;
    }
}
