package dev.graze.tiled;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A tile of a tileset. Immutable. */
public final class TiledTile {
    final Tileset tileset;
    final double width;
    final double height;
    final List<TiledObject> shapes;
    private final int id;
    private final String className;
    private final Map<String, String> properties;

    TiledTile(
            Tileset tileset,
            int id,
            double width,
            double height,
            String className,
            Map<String, String> properties,
            List<TiledObject> shapes) {
        this.tileset = tileset;
        this.id = id;
        this.width = width;
        this.height = height;
        this.className = className;
        this.properties = properties;
        this.shapes = shapes;
    }

    /** Returns its number within its tileset, from 0. */
    public int id() {
        return id;
    }

    /** Returns the name of its tileset. */
    public String tilesetName() {
        return tileset.name;
    }

    /** Returns its class, which older files call its type, or "". */
    public String className() {
        return className;
    }

    /** Returns its custom properties, as {@link TiledFile#properties()} does. */
    public Map<String, String> properties() {
        return properties;
    }

    /** Returns whether collision shapes were drawn on it. If not, it collides as its whole rectangle. */
    public boolean hasShapes() {
        return !shapes.isEmpty();
    }

    @Nullable
    TiledException fault() {
        return tileset.fault;
    }

    @Override
    public String toString() {
        return "tile " + id + " of " + Node.quoted(tileset.name);
    }
}
