package dev.graze.examples.picture;

import dev.graze.api.Aabb;
import dev.graze.api.Collider;
import java.util.List;

/** Finds how much of a world a picture of some colliders must cover. */
public final class Extents {
    private Extents() {}

    /** Returns the bounds of at least one collider. */
    public static Aabb of(List<? extends Collider<?>> colliders) {
        return new Aabb(
                colliders.stream().mapToDouble(Collider::minX).min().orElseThrow(),
                colliders.stream().mapToDouble(Collider::minY).min().orElseThrow(),
                colliders.stream().mapToDouble(Collider::maxX).max().orElseThrow(),
                colliders.stream().mapToDouble(Collider::maxY).max().orElseThrow());
    }
}
