package dev.graze.examples.map;

import static dev.graze.examples.map.LayerTable.number;

import dev.graze.api.Aabb;
import dev.graze.api.Collider;
import dev.graze.examples.cli.Text;
import dev.graze.tiled.Role;
import dev.graze.tiled.TiledFile;
import dev.graze.tiled.TiledLayer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Describes a level for a person: a line on the map, one on each layer, and one on the colliders. */
final class Summary {
    private Summary() {}

    static String of(Path file, Level level) {
        Map<Object, Role> roles = new HashMap<>();
        for (Collider<Object> collider : level.world().colliders()) roles.put(collider.data(), Level.roleOf(collider));
        StringBuilder text = new StringBuilder(heading(file, level.map()));
        for (TiledLayer layer : level.map().layers()) text.append(line(layer, roles.getOrDefault(layer, Role.NONE)));
        return text.append(colliders(level)).append(System.lineSeparator()).toString();
    }

    private static String heading(Path file, TiledFile map) {
        return String.format(
                Locale.ROOT,
                "%s: orthogonal, %s cells of %d x %d pixels, %s%n",
                Text.printable(file.toString()),
                map.isInfinite() ? "infinite, with" : map.columns() + " x " + map.rows(),
                map.tileWidth(),
                map.tileHeight(),
                counted(map.layers().size(), "layer"));
    }

    /** The name is last, so that a long one or one in wide letters shifts no column. */
    private static String line(TiledLayer layer, Role role) {
        return String.format(
                Locale.ROOT,
                "  %15s  %-7s  %s%s%n",
                counted(LayerTable.count(layer), layer.isTileLayer() ? "tile" : "object"),
                role == Role.NONE ? "-" : role.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                Text.printable(layer.path()),
                layer.isVisible() ? "" : " (hidden)");
    }

    private static String colliders(Level level) {
        if (level.world().size() == 0) return "no colliders";
        Aabb box = Occupied.in(level);
        return counted(level.world().size(), "collider") + " from (" + number(box.minX()) + ", " + number(box.minY())
                + ") to (" + number(box.maxX()) + ", " + number(box.maxY()) + ")";
    }

    private static String counted(int count, String noun) {
        return Text.count(count) + " " + noun + (count == 1 ? "" : "s");
    }
}
