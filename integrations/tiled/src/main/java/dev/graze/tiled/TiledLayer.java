package dev.graze.tiled;

import dev.graze.api.Aabb;
import dev.graze.levels.Extent;
import dev.graze.levels.Fault;
import dev.graze.levels.Names;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A tile layer or an object layer of a map. Immutable; in the map's pixels. */
public final class TiledLayer {
    /** What a layer has, with what its groups add. */
    record Heading(
            String name,
            String path,
            String className,
            Properties properties,
            boolean visible,
            double offsetX,
            double offsetY) {}

    final Heading heading;
    final List<Chunk> chunks;
    /** Null for an object layer. */
    private final @Nullable Tilesets tilesets;

    private final ChunkIndex chunkIndex;
    private final List<TiledObject> objects;
    private final Extent extent = new Extent();
    private int tileCount;

    TiledLayer(Heading heading, List<Chunk> chunks, Cells cells, Tilesets tilesets) {
        this(heading, tilesets, chunks, List.of());
        for (Chunk chunk : chunks) {
            chunk.forEachTile((column, row, gid) -> {
                tileCount++;
                double left = heading.offsetX + cells.left(column, row);
                double top = heading.offsetY + cells.top(column, row);
                extent.add(left, top);
                extent.add(left + cells.width, top + cells.height);
            });
        }
        extent.requireWithinWorld();
    }

    TiledLayer(Heading heading, List<TiledObject> objects) {
        this(heading, null, List.of(), objects);
        for (TiledObject object : objects) {
            try {
                extent.add(object.extent().requireWithinWorld());
            } catch (Fault e) {
                throw e.in(object.toString());
            }
        }
    }

    private TiledLayer(Heading heading, @Nullable Tilesets tilesets, List<Chunk> chunks, List<TiledObject> objects) {
        this.heading = heading;
        this.tilesets = tilesets;
        chunkIndex = new ChunkIndex(chunks);
        this.chunks = chunks;
        this.objects = List.copyOf(objects);
    }

    /** Returns its name, which may be empty or the same as another's. */
    public String name() {
        return heading.name;
    }

    /** Returns the names of its groups and its own, joined by slashes. */
    public String path() {
        return heading.path;
    }

    /** Returns its class, or "". */
    public String className() {
        return heading.className;
    }

    /** Returns its custom properties over those of its groups, as {@link TiledFile#properties()} does. */
    public Map<String, String> properties() {
        return heading.properties.values();
    }

    /** Returns whether it and its groups are shown in the editor. A hidden layer is loaded like any other. */
    public boolean isVisible() {
        return heading.visible;
    }

    /** Returns true for a tile layer, and false for an object layer. */
    public boolean isTileLayer() {
        return tilesets != null;
    }

    /** Returns the number of cells that are not empty. */
    public int tileCount() {
        return tileCount;
    }

    /** Returns the tile in a cell, by Tiled's column and row, or null if there is none. */
    public @Nullable TiledTile tile(int column, int row) {
        int gid = chunkIndex.gidAt(column, row);
        return tilesets == null || gid == 0 ? null : tilesets.tile(gid);
    }

    /** Returns its objects, in the file's order. */
    public List<TiledObject> objects() {
        return objects;
    }

    /** Returns the bounds of its objects or of its cells that are not empty, or null if there are none. */
    public @Nullable Aabb bounds() {
        return extent.isEmpty() ? null : extent.toAabb();
    }

    @Override
    public String toString() {
        return "layer " + Names.quoted(path());
    }
}
