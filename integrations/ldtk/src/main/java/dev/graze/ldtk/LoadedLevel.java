package dev.graze.ldtk;

import dev.graze.api.Collider;
import dev.graze.levels.Affine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The colliders that one load of a level has added to a world.
 *
 * @param <T> the game's data on each collider
 */
public final class LoadedLevel<T extends @Nullable Object> {

    private final List<Collider<T>> colliders;
    private final Affine toWorld;

    LoadedLevel(List<Collider<T>> colliders, Affine toWorld) {
        this.colliders = colliders;
        this.toWorld = toWorld;
    }

    /**
     * Returns them in the order of the level's layers. Those of values and tiles are {@link dev.graze.api.TileLayer}s.
     */
    public List<Collider<T>> colliders() {
        return colliders;
    }

    /** Returns the world's x for an x in the project's pixels. */
    public double worldX(double projectX) {
        return toWorld.x(projectX, 0);
    }

    /** Returns the world's y for a y in the project's pixels. */
    public double worldY(double projectY) {
        return toWorld.y(0, projectY);
    }

    /** Removes them all from the world. */
    public void remove() {
        colliders.forEach(Collider::remove);
    }
}
