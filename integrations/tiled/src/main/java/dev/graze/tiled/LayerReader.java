package dev.graze.tiled;

import dev.graze.levels.Affine;
import dev.graze.levels.Budget;
import dev.graze.levels.Fault;
import dev.graze.levels.Names;
import dev.graze.levels.Node;
import dev.graze.tiled.TiledLayer.Heading;
import java.util.ArrayList;
import java.util.List;

/** Reads a map's tile layers and object layers, in the file's order and groups depth first. */
final class LayerReader {
    private final Node map;
    private final String path;
    private final Budget budget;
    private final ObjectReader objects;
    private final Tilesets tilesets;
    private final Cells cells;
    private final PropertyReader properties;
    private final List<TiledLayer> layers = new ArrayList<>();

    LayerReader(Node map, String path, Cells cells, ObjectReader objects, Tilesets tilesets) {
        this.map = map;
        this.path = path;
        this.cells = cells;
        properties = objects.properties;
        budget = objects.documents.budget;
        this.objects = objects;
        this.tilesets = tilesets;
    }

    List<TiledLayer> read() {
        readChildren(map, "", new Heading("", "", "", Properties.NONE, true, 0, 0));
        return List.copyOf(layers);
    }

    private void readChildren(Node parent, String prefix, Heading group) {
        for (Node node : parent.children("layer", "objectgroup", "group", "layers")) {
            String kind = node.name.equals("layers") ? node.string("type", "") : node.name;
            String fullName = prefix + node.string("name", "");
            budget.spendOnName(fullName);
            try {
                readLayer(node, kind, heading(node, fullName, group));
            } catch (Fault e) {
                throw kind.equals("group") ? e : e.in("layer " + Names.quoted(fullName));
            }
        }
    }

    private void readLayer(Node node, String kind, Heading heading) {
        if (kind.equals("group")) {
            readChildren(node, heading.path() + "/", heading);
        } else if (kind.equals("layer") || kind.equals("tilelayer")) {
            List<Chunk> chunks = ChunkReader.read(node, map.flag("infinite", false), budget);
            layers.add(new TiledLayer(heading, chunks, cells, tilesets));
        } else if (kind.equals("objectgroup")) {
            List<TiledObject> read = new ArrayList<>();
            Affine projection = cells.projection().translated(heading.offsetX(), heading.offsetY());
            for (Node object : node.children("object", "objects")) {
                read.add(objects.read(object, path, tilesets, projection));
            }
            layers.add(new TiledLayer(heading, read));
        }
    }

    private Heading heading(Node node, String fullName, Heading group) {
        return new Heading(
                node.string("name", ""),
                fullName,
                node.string("class", ""),
                properties.read(node, path, group.properties()),
                group.visible() && node.flag("visible", true),
                group.offsetX() + node.number("offsetx", 0),
                group.offsetY() + node.number("offsety", 0));
    }
}
