package dev.graze.tiled;

import dev.graze.levels.Affine;
import dev.graze.levels.Budget.Limit;
import dev.graze.levels.Documents;
import dev.graze.levels.Fault;
import dev.graze.levels.Names;
import dev.graze.levels.Node;
import dev.graze.levels.Openers;
import dev.graze.tiled.TiledFile.Orientation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads tilesets, embedded or from their own files, each file once. */
final class TilesetReader {
    /** In reading order, so that an index gives the column and the row of the anchor. */
    private static final List<String> ALIGNMENTS =
            List.of("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright");

    private final Documents documents;
    private final ObjectReader objects;
    private final Orientation orientation;
    private final Map<String, Tileset> byPath = new HashMap<>();
    private final Tilesets noTilesets = new Tilesets();

    TilesetReader(ObjectReader objects, Orientation orientation) {
        documents = objects.documents;
        this.orientation = orientation;
        this.objects = objects;
    }

    /** Reads the tilesets of a map or a template. */
    Tilesets readAll(Node owner, String path) {
        Tilesets all = new Tilesets();
        for (Node entry : owner.children("tileset", "tilesets")) {
            all.add((int) entry.whole("firstgid", 1, Chunk.WITHOUT_FLAGS, 1), read(entry, path));
        }
        return all;
    }

    private Tileset read(Node entry, String from) {
        Tileset tileset = new Tileset();
        tileset.name = entry.string("source", entry.string("name", ""));
        try {
            if (!entry.has("source")) {
                documents.budget.spend(Limit.FILES, 1);
                fill(tileset, entry, from);
                return tileset;
            }
            String path = Openers.resolve(from, entry.string("source", ""));
            Tileset known = byPath.putIfAbsent(path, tileset);
            if (known != null) return known;
            documents.budget.spend(Limit.FILES, 1);
            fill(tileset, TiledFormat.read(documents, path, "tileset"), path);
        } catch (Fault e) {
            tileset.fault = e.in("tileset " + Names.quoted(entry.string("source", tileset.name)))
                    .requireSkippable();
            documents.budget.spend(Limit.FAULTS, 1);
        }
        return tileset;
    }

    private void fill(Tileset tileset, Node node, String path) {
        tileset.name = node.string("name", "");
        tileset.className = node.string("class", "");
        tileset.properties = objects.properties.read(node, path, Properties.NONE);
        tileset.isOnHexagons = orientation == Orientation.HEXAGONAL;
        if (orientation == Orientation.ISOMETRIC) tileset.anchorX = 0.5;
        tileset.tileWidth = node.size("tilewidth");
        tileset.tileHeight = node.size("tileheight");
        tileset.offsetX = node.child("tileoffset").number("x", 0);
        tileset.offsetY = node.child("tileoffset").number("y", 0);
        tileset.fillsCell = node.string("tilerendersize", "").equals("grid");
        tileset.keepsAspect = node.string("fillmode", "").equals("preserve-aspect-fit");
        int alignment = ALIGNMENTS.indexOf(node.string("objectalignment", ""));
        if (alignment >= 0) {
            int row = alignment / 3;
            tileset.anchorX = (alignment % 3) / 2.0;
            tileset.anchorY = row / 2.0;
        }
        List<Node> tiles = tileNodes(node);
        tileset.isCollection = !hasImage(node) && tiles.stream().anyMatch(TilesetReader::hasImage);
        for (Node tile : tiles) {
            TiledTile read = tile(tileset, tile, node.child("grid"), path);
            tileset.tiles.put(read.id(), read);
        }
    }

    private static boolean hasImage(Node node) {
        return node.has("image") || !node.children("image").isEmpty();
    }

    /** JSON before 1.2 keys its tiles by id, and keeps their properties apart. */
    private static List<Node> tileNodes(Node tileset) {
        List<Node> tiles = new ArrayList<>();
        Map<String, Node> keyed = new LinkedHashMap<>();
        for (Node node : tileset.children("tile", "tiles")) {
            if (node.isKeyed) {
                for (Node tile : node.children) keyed.put(tile.name, tile);
            } else {
                tiles.add(node);
            }
        }
        for (Node values : tileset.child("tileproperties").children) {
            Node properties = new Node("properties");
            properties.isKeyed = true;
            properties.attributes.putAll(values.attributes);
            keyed.computeIfAbsent(values.name, Node::new).children.add(properties);
        }
        keyed.forEach((id, tile) -> tile.attributes.put("id", id));
        tiles.addAll(keyed.values());
        return tiles;
    }

    private TiledTile tile(Tileset tileset, Node node, Node grid, String path) {
        Node image = node.child("image");
        double width = node.size(
                "width", node.size("imagewidth", image.size("width", tileset.isCollection ? 0 : tileset.tileWidth)));
        double height = node.size(
                "height",
                node.size("imageheight", image.size("height", tileset.isCollection ? 0 : tileset.tileHeight)));
        Node group = node.child("objectgroup");
        List<TiledObject> shapes = new ArrayList<>();
        for (Node drawn : group.children("object", "objects")) {
            TiledObject shape = objects.read(drawn, path, noTilesets, projection(grid, height));
            if (!shape.isMarker()) shapes.add(shape);
        }
        // Before Tiled 1.1 the group of collision shapes had properties of its own, which are now the tile's.
        Properties properties =
                objects.properties.read(group, path, objects.properties.read(node, path, Properties.NONE));
        return new TiledTile(
                tileset,
                (int) node.whole("id", 0, Chunk.WITHOUT_FLAGS),
                width,
                height,
                ObjectReader.classOf(node),
                properties,
                shapes);
    }

    /** On an isometric grid, collision shapes lie in one cell at the bottom of the tile. */
    private static Affine projection(Node grid, double tileHeight) {
        if (!grid.string("orientation", "").equals("isometric")) return Affine.IDENTITY;
        double height = (double) grid.whole("height", 1, Integer.MAX_VALUE);
        return Cells.isometric((double) grid.whole("width", 1, Integer.MAX_VALUE), height, 1)
                .translated(0, tileHeight - height);
    }
}
