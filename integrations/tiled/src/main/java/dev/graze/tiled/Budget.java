package dev.graze.tiled;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/** What one read or one load has used of its limits. They are far above real maps, and fit a heap of 256 MB. */
final class Budget {
    enum Limit {
        BYTES(32 << 20, "bytes in the map, its tilesets and its templates"),
        FILES(4096, "tilesets and templates"),
        /** Each keeps an exception, with its stack trace. */
        FAULTS(4096, "missing or broken tilesets and templates"),
        VALUES(1_000_000, "elements, attributes and properties"),
        /** At four bytes each, this also bounds what is decompressed. */
        CELLS(1 << 24, "cells in all tile layers"),
        NESTING(64, "levels of nesting"),
        TEMPLATE_CHAIN(8, "templates that build on each other"),
        OUTLINE(5000, "points in one outline"),
        NAME(1 << 16, "characters in a name, a value or a path"),
        MARKUP(1 << 22, "characters in one tag or comment"),
        POINTS(500_000, "points in all shapes"),
        /** Checking and cutting up an outline takes time with the square of its points. */
        OUTLINE_WORK(200_000_000, "for the sum of the squares of the outlines' points"),
        GRID_CELLS(1 << 25, "cells in the layers that the tiles' data is split into"),
        COLLIDERS(200_000, "colliders or kinds of tile");

        final long most;
        private final String unit;

        Limit(long most, String unit) {
            this.most = most;
            this.unit = unit;
        }

        void require(long amount) {
            if (amount <= most) return;
            throw new TiledException(String.format(Locale.ROOT, "over the limit of %,d %s", most, unit), null, true);
        }
    }

    private final Map<Limit, Long> used = new EnumMap<>(Limit.class);

    void spend(Limit limit, long amount) {
        limit.require(amount);
        limit.require(used.merge(limit, amount, Long::sum));
    }

    long left(Limit limit) {
        return limit.most - used.getOrDefault(limit, 0L);
    }
}
