package dev.graze.tiled;

import dev.graze.api.Collider;
import dev.graze.levels.Affine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The colliders that one load of a map has added to a world.
 *
 * @param <T> the game's data on each collider
 */
public final class LoadedMap<T extends @Nullable Object> {
    private final List<Collider<T>> colliders;
    private final Affine toWorld;

    LoadedMap(List<Collider<T>> colliders, Affine toWorld) {
        this.colliders = colliders;
        this.toWorld = toWorld;
    }

    /** Returns them in the order of the map's layers. Those of tile layers are {@link dev.graze.api.TileLayer}s. */
    public List<Collider<T>> colliders() {
        return colliders;
    }

    /** Returns the world's x for an x in the map's pixels. */
    public double worldX(double mapX) {
        return toWorld.x(mapX, 0);
    }

    /** Returns the world's y for a y in the map's pixels. */
    public double worldY(double mapY) {
        return toWorld.y(0, mapY);
    }

    /** Removes them all from the world. */
    public void remove() {
        colliders.forEach(Collider::remove);
    }
}
