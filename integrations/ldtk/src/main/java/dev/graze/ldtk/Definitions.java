package dev.graze.ldtk;

import static dev.graze.ldtk.LdtkFormat.integer;

import dev.graze.levels.Fault;
import dev.graze.levels.JsonTree;
import dev.graze.levels.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What a project defines once for all its levels, by uid. */
final class Definitions {

    /** The names of an IntGrid's values, and the pivot of tiles that are not of a cell's size. */
    record Layer(Map<Integer, String> valueNames, double pivotX, double pivotY) {}

    /** The side of a tile, and by tile id the enum tags and the custom data. */
    record Tileset(int size, Map<Integer, List<String>> tags, Map<Integer, String> customData) {}

    /** A kind of entity. */
    record Entity(boolean isEllipse, List<String> tags) {}

    private final Map<Integer, Layer> layers = new HashMap<>();
    private final Map<Integer, Tileset> tilesets = new HashMap<>();
    private final Map<Integer, Entity> entities = new HashMap<>();

    Definitions(Node definitions) {
        for (Node layer : definitions.children("layers")) layers.put(integer(layer, "uid"), layer(layer));
        for (Node tileset : definitions.children("tilesets")) tilesets.put(integer(tileset, "uid"), tileset(tileset));
        for (Node entity : definitions.children("entities")) {
            List<String> tags = entity.children("tags").stream()
                    .map(tag -> tag.string(JsonTree.ITEM, ""))
                    .collect(Collectors.toList());
            entities.put(
                    integer(entity, "uid"),
                    new Entity(entity.string("renderMode", "").equals("Ellipse"), List.copyOf(tags)));
        }
    }

    Layer layerOf(Node instance) {
        return find(layers, instance, "layerDefUid");
    }

    Tileset tilesetOf(Node layer) {
        return find(tilesets, layer, "__tilesetDefUid");
    }

    Entity entityOf(Node instance) {
        return find(entities, instance, "defUid");
    }

    private static <D> D find(Map<Integer, D> known, Node instance, String key) {
        D found = known.get(integer(instance, key));
        if (found == null) {
            throw new Fault("its " + key + " is " + instance.string(key, "") + ", which the project does not define");
        }
        return found;
    }

    private static Layer layer(Node node) {
        Map<Integer, String> names = new HashMap<>();
        for (Node value : node.children("intGridValues")) {
            names.put(integer(value, "value"), value.string("identifier", ""));
        }
        return new Layer(names, node.number("tilePivotX", 0), node.number("tilePivotY", 0));
    }

    private static Tileset tileset(Node node) {
        Map<Integer, List<String>> tags = new HashMap<>();
        for (Node tag : node.children("enumTags")) {
            for (Node id : tag.children("tileIds")) {
                int tile = (int) Node.parse("a tile id", id.string(JsonTree.ITEM, ""));
                tags.computeIfAbsent(tile, key -> new ArrayList<>(1)).add(tag.string("enumValueId", ""));
            }
        }
        Map<Integer, String> data = new HashMap<>();
        for (Node each : node.children("customData")) data.put(integer(each, "tileId"), each.string("data", ""));
        return new Tileset((int) node.whole("tileGridSize", 1, Integer.MAX_VALUE), tags, data);
    }
}
