package dev.graze.tiled;

import dev.graze.levels.Fault;
import dev.graze.levels.Names;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A tile of a tileset. Immutable. */
public final class TiledTile {
    final Tileset tileset;
    /** Both are 0 if the file does not say how large its image is. */
    final double width;

    final double height;
    final List<TiledObject> shapes;
    private final int id;
    private final String className;
    final Properties properties;

    TiledTile(
            Tileset tileset,
            int id,
            double width,
            double height,
            String className,
            Properties properties,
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

    /** Returns the class of its tileset, or "". */
    public String tilesetClassName() {
        return tileset.className;
    }

    /** Returns the custom properties of its tileset, as {@link TiledFile#properties()} does. */
    public Map<String, String> tilesetProperties() {
        return tileset.properties.values();
    }

    /** Returns its class, which older files call its type, or "". */
    public String className() {
        return className;
    }

    /** Returns its custom properties, as {@link TiledFile#properties()} does. */
    public Map<String, String> properties() {
        return properties.values();
    }

    /**
     * Returns whether collision shapes were drawn on it, points aside. If not, it collides as its whole rectangle, or
     * in a layer that is not orthogonal as its cell.
     */
    public boolean hasShapes() {
        return !shapes.isEmpty();
    }

    @Nullable
    Fault fault() {
        return tileset.fault;
    }

    @Override
    public String toString() {
        return "tile " + id + " of " + Names.quoted(tileset.name);
    }
}
