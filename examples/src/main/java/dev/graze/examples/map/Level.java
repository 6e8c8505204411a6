package dev.graze.examples.map;

import dev.graze.api.Aabb;
import dev.graze.api.Collider;
import dev.graze.api.DebugDraw;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import dev.graze.tiled.MapLoader;
import dev.graze.tiled.MapPiece;
import dev.graze.tiled.Role;
import dev.graze.tiled.TiledFile;
import java.util.List;

/**
 * A map in a world of its own, in Tiled's pixels with y down.
 *
 * @param world each of the map's colliders has its layer as its data
 * @param extent the bounds of those colliders, or of one cell if there are none
 * @param skipped what is wrong with each thing that was left out
 */
record Level(TiledFile map, World<Object> world, Aabb extent, List<String> skipped) {
    static Level load(TiledFile map, MapLoader loader, List<String> skipped) {
        World<Object> world = Graze.world();
        Aabb extent = loader.addTo(world, MapPiece::layer).colliders().stream()
                .map(collider -> new Aabb(collider.minX(), collider.minY(), collider.maxX(), collider.maxY()))
                .reduce(Level::union)
                .orElse(Aabb.of(0, 0, map.tileWidth(), map.tileHeight()));
        return new Level(map, world, extent, skipped);
    }

    /** Shows a renderer every shape, also one on the very edge. */
    void drawAll(DebugDraw out) {
        world.draw(out, extent.minX() - 1, extent.minY() - 1, extent.width() + 2, extent.height() + 2);
    }

    static Role roleOf(Collider<?> collider) {
        if (collider.isSensor()) return Role.SENSOR;
        return collider.oneWay() != null ? Role.ONE_WAY : Role.SOLID;
    }

    private static Aabb union(Aabb a, Aabb b) {
        return new Aabb(
                Math.min(a.minX(), b.minX()),
                Math.min(a.minY(), b.minY()),
                Math.max(a.maxX(), b.maxX()),
                Math.max(a.maxY(), b.maxY()));
    }
}
