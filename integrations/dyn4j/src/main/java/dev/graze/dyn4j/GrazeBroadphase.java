package dev.graze.dyn4j;

import java.util.Objects;
import org.dyn4j.collision.CollisionBody;
import org.dyn4j.collision.Fixture;
import org.dyn4j.collision.broadphase.CollisionItemBroadphaseDetectorAdapter;
import org.dyn4j.dynamics.PhysicsBody;
import org.dyn4j.world.CollisionWorld;
import org.dyn4j.world.PhysicsWorld;

/** Puts Graze's grid under a dyn4j world, in place of its trees. */
public final class GrazeBroadphase {
    private GrazeBroadphase() {}

    /**
     * Replaces a world's broadphase and, in a physics world, the one for continuous detection too. The world may have
     * bodies already, but must not be in the middle of a step. Each new broadphase keeps the filter, the way of making
     * and widening bounds, and the update tracking of the one that it replaces.
     */
    public static <T extends CollisionBody<E>, E extends Fixture> void install(CollisionWorld<T, E, ?> world) {
        Objects.requireNonNull(world, "world");
        world.setBroadphaseDetector(
                new CollisionItemBroadphaseDetectorAdapter<>(new GridDetector<>(world.getBroadphaseDetector())));
        if (world instanceof PhysicsWorld<?, ?> physics) installContinuous(physics);
    }

    private static <T extends PhysicsBody> void installContinuous(PhysicsWorld<T, ?> world) {
        world.setContinuousCollisionDetectionBroadphaseDetector(
                new GridDetector<>(world.getContinuousCollisionDetectionBroadphaseDetector()));
    }
}
