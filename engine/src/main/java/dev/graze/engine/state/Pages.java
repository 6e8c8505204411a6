package dev.graze.engine.state;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Tracks which pages of an owner's items have changed, so that a snapshot or a restore copies only those. Snapshots
 * share the others. A page counts who holds it, and is used again once nobody does: a ring of snapshots then allocates
 * nothing. The pages of a snapshot that the game drops are not used again, and go to the garbage collector.
 *
 * @param <P> a page
 */
public final class Pages<P> {
    /** Pages of ids have 2^8 each. */
    public static final int ID_SHIFT = 8;
    /** The number of ids in a page. */
    public static final int IDS = 1 << ID_SHIFT;

    private final int shift;
    private final Paged<P> owner;

    /** For each page of items, the saved copy that still equals it, or null if it is dirty. */
    private final Table<P> unchanged = new Table<>();

    /** The pages that nobody holds, in a chain, so that letting go of one allocates nothing. */
    private @Nullable Held<P> spare;

    /** A page of unused items, restored where a snapshot is older than the items. */
    private @Nullable Held<P> blank;

    /** Makes the pages, of 2^shift items each, of an owner. */
    public Pages(int shift, Paged<P> owner) {
        this.shift = shift;
        this.owner = owner;
    }

    /** Notes that an item changes, so that the next snapshot or restore copies its page. */
    public void markDirty(int item) {
        if (unchanged.get(item >> shift) != null) put(unchanged, item >> shift, null);
    }

    /** Fills a table with the first so many items. Their number must not be less than in an earlier call. */
    public void save(Table<P> table, int items) {
        int pages = pagesFor(items);
        table.reserve(pages);
        unchanged.reserve(pages);
        for (int number = 0; number < pages; number++) {
            if (unchanged.get(number) == null) {
                put(table, number, null);
                Held<P> held = spare != null ? spare : new Held<>(owner.newPage());
                spare = held.nextSpare;
                held.nextSpare = null;
                owner.save(number << shift, itemsIn(number, items), held.page);
                put(unchanged, number, held);
            }
            put(table, number, unchanged.get(number));
        }
    }

    /** Gives the first so many items the values of a table. Those that it lacks become unused. */
    public void restore(Table<P> table, int items) {
        int pages = pagesFor(items);
        unchanged.reserve(pages);
        for (int number = 0; number < pages; number++) {
            Held<P> held = table.get(number);
            if (held == null) held = blank();
            if (held == unchanged.get(number)) continue;
            owner.restore(number << shift, itemsIn(number, items), held.page);
            put(unchanged, number, held);
        }
    }

    /** Empties a table that these pages have filled. */
    public void release(Table<P> table) {
        for (int number = 0; number < table.slots.length; number++) put(table, number, null);
    }

    private Held<P> blank() {
        if (blank == null) {
            blank = new Held<>(owner.newPage());
            blank.holders++;
        }
        return blank;
    }

    private void put(Table<P> table, int number, @Nullable Held<P> held) {
        Held<P> old = table.slots[number];
        if (old == held) return;
        table.slots[number] = held;
        if (held != null) held.holders++;
        if (old != null && --old.holders == 0) {
            owner.clear(old.page);
            old.nextSpare = spare;
            spare = old;
        }
    }

    private int pagesFor(int items) {
        return (items + (1 << shift) - 1) >> shift;
    }

    private int itemsIn(int number, int items) {
        return Math.min(1 << shift, items - (number << shift));
    }

    /**
     * One snapshot's pages.
     *
     * @param <P> a page
     */
    public static final class Table<P> {
        @SuppressWarnings("unchecked")
        private @Nullable Held<P>[] slots = (Held<P>[]) new Held<?>[0];

        private @Nullable Held<P> get(int number) {
            return number < slots.length ? slots[number] : null;
        }

        private void reserve(int pages) {
            if (slots.length < pages) slots = Arrays.copyOf(slots, pages);
        }
    }

    private static final class Held<P> {
        final P page;
        long holders;

        @Nullable
        Held<P> nextSpare;

        Held(P page) {
            this.page = page;
        }
    }
}
