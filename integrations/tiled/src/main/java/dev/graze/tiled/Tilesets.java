package dev.graze.tiled;

import dev.graze.levels.Fault;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The tilesets of a map or a template, by their first gid. */
final class Tilesets {
    private final NavigableMap<Integer, Tileset> byFirstGid = new TreeMap<>();

    /** Stands in for the numbers below the first tileset. */
    private final Tileset none = new Tileset();

    void add(int firstGid, Tileset tileset) {
        byFirstGid.put(firstGid, tileset);
    }

    /** Returns the tile of a gid that is not empty. If no tileset has it, the tile carries that fault. */
    TiledTile tile(int gid) {
        int number = gid & Chunk.WITHOUT_FLAGS;
        Map.Entry<Integer, Tileset> owner = byFirstGid.floorEntry(number);
        if (owner != null) return owner.getValue().tile(number - owner.getKey());
        if (none.fault == null) none.fault = new Fault("no tileset has its tile number");
        return none.tile(number);
    }
}
