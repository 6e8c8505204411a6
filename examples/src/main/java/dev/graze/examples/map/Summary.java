package dev.graze.examples.map;

import dev.graze.api.Aabb;
import dev.graze.api.Collider;
import dev.graze.examples.cli.Text;
import dev.graze.tiled.Role;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Describes a level for a person: a line on the map, one on each layer, and one on the colliders. */
final class Summary {
    private static final int MIN_ROLE_WIDTH = "one-way".length();

    private Summary() {}

    static String of(Path file, Level level) {
        Map<Object, Set<Role>> roles = new HashMap<>();
        for (Collider<Object> collider : level.world().colliders()) {
            roles.computeIfAbsent(collider.data(), layer -> new TreeSet<>()).add(Level.roleOf(collider));
        }
        StringBuilder text = new StringBuilder(Text.printable(file + ": " + level.heading()));
        text.append(", ").append(counted(level.layers().size(), "layer")).append(System.lineSeparator());
        int roleWidth =
                roles.values().stream().mapToInt(each -> label(each).length()).reduce(MIN_ROLE_WIDTH, Math::max);
        for (Level.Layer layer : level.layers()) {
            text.append(line(layer, label(roles.getOrDefault(layer, Set.of())), roleWidth));
        }
        return text.append(colliders(level)).append(System.lineSeparator()).toString();
    }

    private static String label(Set<Role> roles) {
        if (roles.isEmpty()) return "-";
        return roles.stream()
                .map(each -> each.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .collect(Collectors.joining("+"));
    }

    /** The name is last, so that a long one or one in wide letters shifts no column. */
    private static String line(Level.Layer layer, String role, int roleWidth) {
        return String.format(
                Locale.ROOT,
                "  %15s  %-" + roleWidth + "s  %s%s%n",
                counted(layer.count(), layer.hasTiles() ? "tile" : "object"),
                role,
                Text.printable(layer.path()),
                layer.isVisible() ? "" : " (hidden)");
    }

    private static String colliders(Level level) {
        if (level.world().size() == 0) return "no colliders";
        Aabb box = ShapeBounds.of(level);
        return counted(level.world().size(), "collider") + " from (" + Text.number(box.minX()) + ", "
                + Text.number(box.minY()) + ") to (" + Text.number(box.maxX()) + ", " + Text.number(box.maxY()) + ")";
    }

    private static String counted(int count, String noun) {
        return Text.count(count) + " " + noun + (count == 1 ? "" : "s");
    }
}
