package dev.graze.tiled;

import dev.graze.levels.Documents;
import dev.graze.levels.Fault;
import dev.graze.levels.Names;
import dev.graze.levels.Node;
import dev.graze.levels.Openers;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A map of the Tiled editor, read from TMX or JSON with its tilesets and templates. It is immutable and
 * belongs to no world: {@link #loader()} makes its colliders.
 *
 * <p>Reading throws {@link TiledException} for a map that is missing, damaged, over a limit or oblique.
 * A missing tileset or template is an error only when something that needs it is loaded. Images are never opened.
 */
public final class TiledFile {
    /** How a map's cells are laid out. More may come: give a switch a default. */
    public enum Orientation {
        /** Rectangles. */
        ORTHOGONAL,
        /** Diamonds, in columns and rows that run aslant. */
        ISOMETRIC,
        /** Diamonds, with every second row or column shifted. */
        STAGGERED,
        /** Hexagons, with every second row or column shifted. */
        HEXAGONAL
    }

    final String source;
    final Tilesets tilesets;
    final Cells cells;
    private final boolean isInfinite;
    private final String className;
    private final Map<String, String> properties;
    private final List<TiledLayer> layers;

    private TiledFile(String source, String path, Documents documents) {
        this.source = source;
        Node map = TiledFormat.read(documents, path, "map");
        cells = new Cells(map);
        isInfinite = map.flag("infinite", false);
        className = map.string("class", "");
        ObjectReader objects = new ObjectReader(documents, path, cells);
        properties = objects.properties.read(map, path, Properties.NONE).values();
        tilesets = objects.tilesets.readAll(map, path);
        layers = new LayerReader(map, path, cells, objects, tilesets).read();
    }

    /** Reads a map from a file. */
    public static TiledFile read(Path file) {
        String name = String.valueOf(Objects.requireNonNull(file, "file").getFileName());
        return read(file.toString(), name, Openers.beside(file, name));
    }

    /** Reads a map through the game's own opener, which gets this path first. */
    public static TiledFile read(String path, Opener opener) {
        String slashed = Objects.requireNonNull(path, "path").replace('\\', '/');
        return read(path, slashed, Objects.requireNonNull(opener, "opener")::open);
    }

    /** Reads a map from the class path of the current thread, by a name such as {@code maps/level.tmx}. */
    public static TiledFile readResource(String name) {
        return read(name, Objects.requireNonNull(name, "name").replace('\\', '/'), Openers.onClassPath());
    }

    private static TiledFile read(String source, String path, Documents.Source files) {
        try {
            return new TiledFile(source, path, new Documents(files, TiledFormat::parse));
        } catch (Fault e) {
            throw new TiledException(source, e);
        }
    }

    /** Returns a new loader, which chooses layers and adds their colliders to a world. */
    public MapLoader loader() {
        return new MapLoader(this);
    }

    /** Returns how its cells are laid out. */
    public Orientation orientation() {
        return cells.orientation;
    }

    /** Returns its width in cells. The tiles of an infinite map may lie outside. */
    public int columns() {
        return cells.columns;
    }

    /** Returns its height in cells. A world with y up gets the map flipped about this. */
    public int rows() {
        return cells.rows;
    }

    /** Returns the width of a cell, in pixels. */
    public int tileWidth() {
        return cells.tileWidth;
    }

    /** Returns the height of a cell, in pixels. */
    public int tileHeight() {
        return cells.tileHeight;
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
     * The path in a property of the type file is relative to the map, wherever it was set.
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
                .orElseThrow(() -> new TiledException(source, new Fault("no object is named " + Names.quoted(name))));
    }
}
