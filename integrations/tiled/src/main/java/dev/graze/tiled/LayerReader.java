package dev.graze.tiled;

import dev.graze.tiled.Budget.Limit;
import dev.graze.tiled.TiledLayer.Heading;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads a map's tile layers and object layers, in the file's order and groups depth first. */
final class LayerReader {
    private final Node map;
    private final String path;
    private final Budget budget;
    private final ObjectReader objects;
    private final Tilesets tilesets;
    private final double tileWidth;
    private final double tileHeight;
    private final List<TiledLayer> layers = new ArrayList<>();

    LayerReader(Node map, String path, Budget budget, ObjectReader objects, Tilesets tilesets) {
        this.map = map;
        this.path = path;
        this.budget = budget;
        this.objects = objects;
        this.tilesets = tilesets;
        tileWidth = map.number("tilewidth", 0);
        tileHeight = map.number("tileheight", 0);
    }

    List<TiledLayer> read() {
        readChildren(map, "", new Heading("", "", "", Map.of(), true, 0, 0));
        return List.copyOf(layers);
    }

    private void readChildren(Node parent, String prefix, Heading group) {
        for (Node node : parent.children("layer", "objectgroup", "group", "layers")) {
            String kind = node.name.equals("layers") ? node.string("type", "") : node.name;
            String fullName = prefix + node.string("name", "");
            // Each layer repeats the names of its groups, so they count again.
            budget.spend(Limit.VALUES, fullName.length() / 32);
            try {
                readLayer(node, kind, heading(node, fullName, group));
            } catch (TiledException e) {
                throw kind.equals("group") ? e : e.in("layer " + Node.quoted(fullName));
            }
        }
    }

    private void readLayer(Node node, String kind, Heading heading) {
        if (kind.equals("group")) {
            readChildren(node, heading.path() + "/", heading);
        } else if (kind.equals("layer") || kind.equals("tilelayer")) {
            List<Chunk> chunks = ChunkReader.read(node, map.flag("infinite", false), budget);
            layers.add(new TiledLayer(heading, chunks, tileWidth, tileHeight));
        } else if (kind.equals("objectgroup")) {
            List<TiledObject> read = new ArrayList<>();
            for (Node object : node.children("object", "objects")) {
                read.add(objects.read(object, path, tilesets, heading.offsetX(), heading.offsetY()));
                budget.spend(Limit.POINTS, read.get(read.size() - 1).values.points.length / 8);
            }
            layers.add(new TiledLayer(heading, read));
        }
    }

    private Heading heading(Node node, String fullName, Heading group) {
        return new Heading(
                node.string("name", ""),
                fullName,
                node.string("class", ""),
                PropertyReader.read(node, group.properties(), budget),
                group.visible() && node.flag("visible", true),
                group.offsetX() + node.number("offsetx", 0),
                group.offsetY() + node.number("offsety", 0));
    }
}
