package dev.graze.engine.store;

import dev.graze.engine.state.Paged;
import dev.graze.engine.state.Pages;
import java.util.Arrays;

/** Each collider's layers and mask, side by side by id. The array is made when the first of them is set. */
public final class Filters implements Paged<long[]> {
    private static final int WORDS = 2;
    private static final long DEFAULT_LAYERS = 1;
    private static final long DEFAULT_MASK = -1;

    private final Changes changes;
    private final Pages<long[]> pages = new Pages<>(Pages.ID_SHIFT, this);
    private long[] words = {};
    private int capacity;
    private boolean inUse;

    Filters(Changes changes) {
        this.changes = changes;
    }

    void grow(int newCapacity) {
        capacity = newCapacity;
        if (inUse) words = withDefaults(words, capacity);
    }

    void reset(int id) {
        set(id, DEFAULT_LAYERS, DEFAULT_MASK);
    }

    /** Sets the layers and the mask. */
    public void set(int id, long layers, long mask) {
        if (layers == layers(id) && mask == mask(id)) return;
        // The indexes note layers but not masks, so a game may switch a mask around a move at little cost.
        if (layers != layers(id)) changes.mark(id);
        changes.unsettle(id);
        if (!inUse) words = withDefaults(words, capacity);
        inUse = true;
        words[WORDS * id] = layers;
        words[WORDS * id + 1] = mask;
        pages.touch(id);
    }

    /** Returns false while all colliders have the defaults, so that a step need not read them. */
    public boolean inUse() {
        return inUse;
    }

    /** Returns the array itself, for the grid to read in place. */
    public long[] words() {
        return words;
    }

    /** Returns the layers. */
    public long layers(int id) {
        return inUse ? words[WORDS * id] : DEFAULT_LAYERS;
    }

    /** Returns the mask. */
    public long mask(int id) {
        return inUse ? words[WORDS * id + 1] : DEFAULT_MASK;
    }

    /** Returns whether a collider is on one of some layers. */
    public boolean isOn(int id, long bits) {
        return (layers(id) & bits) != 0;
    }

    /** Returns whether each one's mask has a layer of the other. */
    public boolean agree(int a, int b) {
        return !inUse || ((layers(a) & mask(b)) != 0 && (layers(b) & mask(a)) != 0);
    }

    void save(Pages.Table<long[]> table) {
        pages.save(table, words.length / WORDS);
    }

    void restore(Pages.Table<long[]> table) {
        pages.restore(table, words.length / WORDS);
    }

    @Override
    public long[] newPage() {
        return withDefaults(new long[0], Pages.IDS);
    }

    @Override
    public void save(int first, int count, long[] page) {
        System.arraycopy(words, WORDS * first, page, 0, WORDS * count);
    }

    @Override
    public void restore(int first, int count, long[] page) {
        for (int i = 0; i < count; i++) set(first + i, page[WORDS * i], page[WORDS * i + 1]);
    }

    private static long[] withDefaults(long[] old, int ids) {
        long[] longer = Arrays.copyOf(old, WORDS * ids);
        for (int at = old.length; at < longer.length; at += WORDS) {
            longer[at] = DEFAULT_LAYERS;
            longer[at + 1] = DEFAULT_MASK;
        }
        return longer;
    }
}
