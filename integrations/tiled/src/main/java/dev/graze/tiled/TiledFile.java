package dev.graze.tiled;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * An orthogonal map of the Tiled editor, read from TMX or JSON with its tilesets and templates. It is immutable and
 * belongs to no world: {@link #loader()} makes its colliders.
 *
 * <p>Reading throws {@link TiledException} for a map that is missing, damaged, over a limit or of another orientation.
 * A missing tileset or template is an error only when something that needs it is loaded. Images are never opened.
 */
public final class TiledFile {
    final String source;
    final Tilesets tilesets;
    private final int columns;
    private final int rows;
    private final int tileWidth;
    private final int tileHeight;
    private final boolean isInfinite;
    private final String className;
    private final Map<String, String> properties;
    private final List<TiledLayer> layers;

    private TiledFile(String source, String path, Documents documents) {
        this.source = source;
        Node map = documents.read(path, "map");
        if (!map.has("orientation")) throw new TiledException("it is no Tiled map: it has no orientation");
        String orientation = map.string("orientation", "");
        if (!orientation.equals("orthogonal")) {
            throw new TiledException(
                    "its orientation is " + Node.quoted(orientation) + "; only orthogonal maps are read");
        }
        columns = (int) map.whole("width", 0, Integer.MAX_VALUE, -1);
        rows = (int) map.whole("height", 0, Integer.MAX_VALUE, -1);
        tileWidth = (int) map.whole("tilewidth", 1, Integer.MAX_VALUE, -1);
        tileHeight = (int) map.whole("tileheight", 1, Integer.MAX_VALUE, -1);
        isInfinite = map.flag("infinite", false);
        className = map.string("class", "");
        properties = PropertyReader.read(map, Map.of(), documents.budget);
        ObjectReader objects = new ObjectReader(documents);
        tilesets = objects.tilesets.readAll(map, path);
        layers = new LayerReader(map, path, documents.budget, objects, tilesets).read();
    }

    /** Reads a map from a file. */
    public static TiledFile read(Path file) {
        String name = String.valueOf(Objects.requireNonNull(file, "file").getFileName());
        return read(file.toString(), name, Openers.beside(file, name));
    }

    /** Reads a map through the game's own opener, which gets this path first. */
    public static TiledFile read(String path, Opener opener) {
        String slashed = Objects.requireNonNull(path, "path").replace('\\', '/');
        return read(path, slashed, Objects.requireNonNull(opener, "opener"));
    }

    /** Reads a map from the class path of the current thread, by a name such as {@code maps/level.tmx}. */
    public static TiledFile readResource(String name) {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        return read(name, Openers.onClassPath(loader != null ? loader : TiledFile.class.getClassLoader()));
    }

    private static TiledFile read(String source, String path, Opener opener) {
        try {
            return new TiledFile(source, path, new Documents(opener));
        } catch (TiledException e) {
            throw e.in(source);
        }
    }

    /** Returns a new loader, which chooses layers and adds their colliders to a world. */
    public MapLoader loader() {
        return new MapLoader(this);
    }

    /** Returns its width in cells. The tiles of an infinite map may lie outside. */
    public int columns() {
        return columns;
    }

    /** Returns its height in cells. A world with y up gets the map flipped about this. */
    public int rows() {
        return rows;
    }

    /** Returns the width of a cell, in pixels. */
    public int tileWidth() {
        return tileWidth;
    }

    /** Returns the height of a cell, in pixels. */
    public int tileHeight() {
        return tileHeight;
    }

    /** Returns whether it was saved as an infinite map. */
    public boolean isInfinite() {
        return isInfinite;
    }

    /** Returns its class, or "". */
    public String className() {
        return className;
    }

    /**
     * Returns its custom properties as text, unmodifiable. A member of a class is named {@code outer.member}, and an
     * item of a list {@code list.0}. Members left at their default are in Tiled's project file, and so are not here.
     */
    public Map<String, String> properties() {
        return properties;
    }

    /** Returns its tile layers and object layers, in the file's order with groups depth first. */
    public List<TiledLayer> layers() {
        return layers;
    }

    /**
     * Returns the first object with a name, such as the hero's start.
     *
     * @throws TiledException if there is none
     */
    public TiledObject object(String name) {
        return layers.stream()
                .flatMap(layer -> layer.objects().stream())
                .filter(object -> Names.same(object.name(), name))
                .findFirst()
                .orElseThrow(() -> new TiledException(source + ": no object is named " + Node.quoted(name)));
    }
}
