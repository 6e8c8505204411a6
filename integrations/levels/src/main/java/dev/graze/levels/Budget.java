package dev.graze.levels;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/** What one read or one load has used of its limits. They are far above real maps, and fit a heap of 256 MB. */
public final class Budget {
    private static final int CHARACTERS_PER_VALUE = 32;

    /** The limits, each with what it counts. */
    public enum Limit {
        BYTES(32 << 20, "bytes in all its files"),
        FILES(4096, "tilesets, templates and level files"),
        FAULTS(4096, "missing or broken tilesets and templates"),
        VALUES(1_000_000, "for its elements, attributes and properties"),
        /** At four bytes each, this also bounds what is decompressed. */
        CELLS(1 << 24, "cells in all tile layers"),
        NESTING(64, "levels of nesting"),
        TEMPLATE_CHAIN(8, "templates that build on each other"),
        OUTLINE(250_000, "points in one outline"),
        NAME(1 << 16, "characters in a name, a value or a path"),
        MARKUP(1 << 23, "bytes in one tag or comment"),
        POINTS(500_000, "points in all shapes"),
        GRID_CELLS(1 << 25, "cells in the layers that the tiles' data is split into"),
        BLOCKS(250_000, "blocks of 16 by 16 cells in the layers that the tiles' data is split into"),
        TILES(500_000, "chosen tiles in a level"),
        COLLIDERS(200_000, "colliders or kinds of tile");

        public final long most;
        private final String unit;

        Limit(long most, String unit) {
            this.most = most;
            this.unit = unit;
        }

        /** Refuses an amount over the limit. */
        public void require(long amount) {
            if (amount <= most) return;
            throw Fault.overLimit(String.format(Locale.ROOT, "over the limit of %,d %s", most, unit));
        }
    }

    private final Map<Limit, Long> used = new EnumMap<>(Limit.class);

    /** Makes a budget of which nothing is used. */
    public Budget() {}

    /** Adds to what is used, and refuses a sum over the limit. */
    public void spend(Limit limit, long amount) {
        limit.require(amount);
        limit.require(used.merge(limit, amount, Long::sum));
    }

    /** Spends for a name that the reader has joined from others, and so takes more memory than it did in the file. */
    public void spendOnName(String name) {
        spendOnNames(name, 1);
    }

    /** Like {@link #spendOnName}, for several names that each repeat a prefix. */
    public void spendOnNames(String prefix, int count) {
        spend(Limit.VALUES, (long) count * (prefix.length() / CHARACTERS_PER_VALUE));
    }

    /** Returns what may still be spent. */
    public long left(Limit limit) {
        return limit.most - used.getOrDefault(limit, 0L);
    }
}
