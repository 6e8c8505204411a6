package dev.graze.ldtk;

import dev.graze.levels.Budget;
import dev.graze.levels.Extent;
import dev.graze.levels.Fault;
import dev.graze.levels.Grid;
import dev.graze.levels.JsonTree;
import dev.graze.levels.Names;
import dev.graze.levels.Node;
import java.util.List;
import java.util.stream.Collectors;

/** Reads the layers of levels. */
final class LayerReader {

    private final Definitions definitions;
    private final Budget budget;

    LayerReader(Definitions definitions, Budget budget) {
        this.definitions = definitions;
        this.budget = budget;
    }

    /** Reads a layer of the level whose top left corner is given. */
    LdtkLayer read(Node layer, double levelX, double levelY) {
        String name = layer.string("__identifier", "");
        try {
            double side = (double) layer.whole("__gridSize", 1, Integer.MAX_VALUE);
            Grid.Layout layout = new Grid.Layout(
                    levelX + layer.number("__pxTotalOffsetX", 0),
                    levelY + layer.number("__pxTotalOffsetY", 0),
                    side,
                    side,
                    (int) layer.whole("__cWid", 0, Integer.MAX_VALUE),
                    (int) layer.whole("__cHei", 0, Integer.MAX_VALUE));
            String type = layer.string("__type", "");
            return switch (type) {
                case "IntGrid" ->
                    LdtkLayer.ofValues(
                            name,
                            layout,
                            values(layer, layout),
                            definitions.layerOf(layer).valueNames());
                case "Tiles" -> LdtkLayer.ofTiles(name, layout, tiles(layer, "gridTiles", side));
                case "AutoLayer" -> LdtkLayer.ofTiles(name, layout, tiles(layer, "autoLayerTiles", side));
                case "Entities" ->
                    LdtkLayer.ofEntities(
                            name,
                            layout,
                            layer.children("entityInstances").stream()
                                    .map(entity -> entity(entity, layout))
                                    .collect(Collectors.toList()));
                default -> throw new Fault("its type " + Names.quoted(type) + " is unknown");
            };
        } catch (Fault e) {
            throw e.in("layer " + Names.quoted(name));
        }
    }

    private static int[] values(Node layer, Grid.Layout layout) {
        int[] values = numbers(layer);
        long cells = (long) layout.columns() * layout.rows();
        if (values.length != cells) {
            throw new Fault("its width and height call for " + cells + " cells, but it has " + values.length);
        }
        return values;
    }

    private Tiles tiles(Node layer, String key, double side) {
        int[] numbers = numbers(layer.child(key));
        if (numbers.length == 0) return Tiles.NONE;
        Definitions.Tileset set = definitions.tilesetOf(layer);
        Definitions.Layer definition = definitions.layerOf(layer);
        return new Tiles(
                numbers, set, definition.pivotX() * (side - set.size()), definition.pivotY() * (side - set.size()));
    }

    private static int[] numbers(Node node) {
        return node.gids == null ? new int[0] : node.gids.take();
    }

    /** The file has the position of an entity's pivot. Its corner is rounded to a pixel, as in the editor. */
    private LdtkEntity entity(Node node, Grid.Layout layout) {
        String name = node.string("__identifier", "");
        try {
            double width = node.size("width");
            double height = node.size("height");
            double[] position = pair(node, "px");
            double[] pivot = pair(node, "__pivot");
            double left = layout.x() + Math.floor(position[0] - pivot[0] * width + 0.5);
            double top = layout.y() + Math.floor(position[1] - pivot[1] * height + 0.5);
            Extent extent = Extent.of(left, top, left + width, top + height);
            return new LdtkEntity(
                    name,
                    node.string("iid", ""),
                    extent.requireWithinWorld().toAabb(),
                    definitions.entityOf(node),
                    new Fields(node, layout, budget));
        } catch (Fault e) {
            throw e.in("entity " + Names.quoted(name));
        }
    }

    private static double[] pair(Node node, String key) {
        List<Node> items = node.children(key);
        if (items.size() != 2) throw new Fault(key + " must be two numbers");
        return items.stream()
                .mapToDouble(item -> Node.parse(key, item.string(JsonTree.ITEM, "null")))
                .toArray();
    }
}
