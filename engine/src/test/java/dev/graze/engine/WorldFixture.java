package dev.graze.engine;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.World;

/** A world with a recorder as its first listener, and short ways to add named boxes. */
abstract class WorldFixture {
    World<String> world;
    Recorder heard;

    WorldFixture() {
        use(Graze.world());
    }

    final void use(World<String> other) {
        world = other;
        heard = Recorder.on(other);
    }

    final Collider<String> box(String name, double x, double y, double width, double height) {
        return world.add(name, Shape.box(width, height), x, y);
    }

    /** Adds a mover of 10 by 10. */
    final Collider<String> box(String name, double x, double y) {
        return box(name, x, y, 10, 10);
    }

    final Collider<String> wall(String name, double x, double y, double width, double height) {
        return world.addStatic(name, Shape.box(width, height), x, y);
    }
}
