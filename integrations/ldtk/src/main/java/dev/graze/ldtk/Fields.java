package dev.graze.ldtk;

import dev.graze.levels.Budget;
import dev.graze.levels.Grid;
import dev.graze.levels.JsonTree;
import dev.graze.levels.Node;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** The custom fields of an entity or a level. */
final class Fields {

    private final Map<String, String> values = new LinkedHashMap<>(4);
    private final Map<String, double[]> points = new HashMap<>(0);

    /** Reads those of a node. Its points are in the cells of a grid. */
    Fields(Node owner, Grid.Layout grid, Budget budget) {
        for (Node field : owner.children("fieldInstances")) {
            String name = field.string("__identifier", "");
            List<Node> items = field.children("__value");
            if (field.has("__value")) values.put(name, field.string("__value", ""));
            for (int i = 0; i < items.size(); i++) {
                add(items.get(i).isKeyed ? name : name + "." + i, items.get(i), budget);
            }
            String type = field.string("__type", "");
            if (type.equals("Point") || type.equals("Array<Point>")) points.put(name, cellCentres(items, grid));
        }
    }

    Map<String, String> values() {
        return Collections.unmodifiableMap(values);
    }

    double @Nullable [] points(String field) {
        return points.get(field);
    }

    private void add(String name, Node item, Budget budget) {
        budget.spendOnNames(name, item.attributes.size());
        if (item.has("entityIid")) {
            values.put(name, item.string("entityIid", ""));
        } else {
            item.attributes.forEach(
                    (part, value) -> values.put(part.equals(JsonTree.ITEM) ? name : name + "." + part, value));
        }
    }

    private static double[] cellCentres(List<Node> items, Grid.Layout grid) {
        return items.stream()
                .filter(item -> !item.attributes.isEmpty())
                .flatMapToDouble(item -> DoubleStream.of(
                        grid.x() + (LdtkFormat.integer(item, "cx") + 0.5) * grid.cellWidth(),
                        grid.y() + (LdtkFormat.integer(item, "cy") + 0.5) * grid.cellHeight()))
                .toArray();
    }
}
