package dev.graze.examples.map;

import dev.graze.api.Aabb;
import dev.graze.api.Collider;
import dev.graze.api.DebugDraw;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import dev.graze.examples.cli.Text;
import dev.graze.examples.picture.Extents;
import dev.graze.ldtk.LdtkFile;
import dev.graze.ldtk.LdtkLayer;
import dev.graze.ldtk.LdtkLevel;
import dev.graze.ldtk.LevelLoader;
import dev.graze.tiled.MapLoader;
import dev.graze.tiled.Role;
import dev.graze.tiled.TiledFile;
import dev.graze.tiled.TiledLayer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A map or a level in a world of its own, in the editor's pixels with y down.
 *
 * @param heading says what it is, for a person
 * @param cell the shorter side of a cell
 * @param world each of its colliders has its {@link Layer} as its data
 * @param skipped what is wrong with each thing that was left out
 * @param extent the bounds of those colliders, or of one cell if there are none
 */
record Level(String heading, double cell, List<Layer> layers, World<Object> world, List<String> skipped, Aabb extent) {

    /** A layer of either editor. Its number keeps two layers that are otherwise equal apart, as keys. */
    record Layer(
            int number,
            String orientation,
            int cellWidth,
            int cellHeight,
            String path,
            boolean isVisible,
            boolean hasTiles,
            int count,
            @Nullable Aabb bounds) {}

    static Level load(TiledFile map, MapLoader loader, List<String> skipped) {
        String orientation = map.orientation().name().toLowerCase(Locale.ROOT);
        Map<TiledLayer, Layer> layers = new LinkedHashMap<>();
        for (TiledLayer each : map.layers()) {
            int count = each.tileCount() + each.objects().size();
            layers.put(
                    each,
                    new Layer(
                            layers.size(),
                            orientation,
                            map.tileWidth(),
                            map.tileHeight(),
                            each.path(),
                            each.isVisible(),
                            each.isTileLayer(),
                            count,
                            each.bounds()));
        }
        World<Object> world = Graze.world();
        loader.addTo(world, piece -> layers.get(piece.layer()));
        String heading = orientation + ", " + (map.isInfinite() ? "infinite, with" : map.columns() + " x " + map.rows())
                + " cells of " + map.tileWidth() + " x " + map.tileHeight() + " pixels";
        return of(heading, Math.min(map.tileWidth(), map.tileHeight()), List.copyOf(layers.values()), world, skipped);
    }

    static Level load(LdtkFile project, LdtkLevel level, LevelLoader loader) {
        List<Layer> layers = new ArrayList<>();
        Map<String, Layer> byName = new HashMap<>();
        for (LdtkLayer each : level.layers()) {
            boolean hasTiles = each.kind() != LdtkLayer.Kind.ENTITIES;
            layers.add(new Layer(
                    layers.size(),
                    "orthogonal",
                    each.gridSize(),
                    each.gridSize(),
                    each.identifier(),
                    true,
                    hasTiles,
                    each.count(),
                    each.bounds()));
            byName.put(each.identifier(), layers.get(layers.size() - 1));
        }
        World<Object> world = Graze.world();
        loader.addTo(world, piece -> byName.get(piece.layer()));
        String heading = "LDtk level " + Text.quoted(level.identifier()) + " ("
                + (project.levels().indexOf(level) + 1) + " of "
                + project.levels().size() + "), "
                + Text.number(level.bounds().width()) + " x "
                + Text.number(level.bounds().height()) + " pixels";
        return of(heading, layers.stream().mapToInt(Layer::cellWidth).max().orElse(1), layers, world, List.of());
    }

    private static Level of(
            String heading, double cell, List<Layer> layers, World<Object> world, List<String> skipped) {
        Aabb extent = world.size() == 0 ? Aabb.of(0, 0, cell, cell) : Extents.of(world.colliders());
        return new Level(heading, cell, layers, world, skipped, extent);
    }

    /** Shows a renderer every shape, also one on the very edge. */
    void drawAll(DebugDraw out) {
        world.draw(out, extent.minX() - 1, extent.minY() - 1, extent.width() + 2, extent.height() + 2);
    }

    static Role roleOf(Collider<?> collider) {
        if (collider.isSensor()) return Role.SENSOR;
        return collider.oneWay() != null ? Role.ONE_WAY : Role.SOLID;
    }
}
