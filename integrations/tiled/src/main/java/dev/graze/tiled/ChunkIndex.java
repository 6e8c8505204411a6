package dev.graze.tiled;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds a cell among the chunks of a layer. Any number of threads may ask. */
final class ChunkIndex {

    private static final int PAGE_SHIFT = 5;

    private final List<Chunk> chunks;

    /** The chunks that have a tile in each page of cells. It is made on first use, since most games never ask. */
    private @Nullable Map<List<Integer>, List<Chunk>> pages;

    ChunkIndex(List<Chunk> chunks) {
        this.chunks = chunks;
    }

    /** Returns the gid of a cell, or 0 if it is empty. Where chunks overlap, the later counts. */
    int gidAt(int column, int row) {
        int found = 0;
        for (Chunk chunk : chunks.size() <= 1 ? chunks : pages().getOrDefault(page(column, row), List.of())) {
            int gid = chunk.gidAt(column, row);
            if ((gid & Chunk.WITHOUT_FLAGS) != 0) found = gid;
        }
        return found;
    }

    @SuppressWarnings("ReferenceEquality") // Chunks have no other equality.
    private synchronized Map<List<Integer>, List<Chunk>> pages() {
        if (pages != null) return pages;
        Map<List<Integer>, List<Chunk>> made = new HashMap<>();
        for (Chunk chunk : chunks) {
            chunk.forEachTile((column, row, gid) -> {
                List<Chunk> inPage = made.computeIfAbsent(page(column, row), key -> new ArrayList<>(1));
                if (inPage.isEmpty() || inPage.get(inPage.size() - 1) != chunk) inPage.add(chunk);
            });
        }
        pages = made;
        return made;
    }

    private static List<Integer> page(int column, int row) {
        return List.of(column >> PAGE_SHIFT, row >> PAGE_SHIFT);
    }
}
