package dev.graze.bench.task;

import dev.graze.dyn4j.GrazeBroadphase;
import java.util.Random;
import org.dyn4j.collision.broadphase.BroadphaseDetector;
import org.dyn4j.collision.broadphase.CollisionItemBroadphaseDetectorAdapter;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.StaticValueAABBExpansionMethod;
import org.dyn4j.dynamics.Body;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.world.World;

/** The work of the {@code dyn4j} suite: whole steps of a dyn4j world, on Graze's grid or on its own trees. */
final class PhysicsJobs {
    /** One run takes so many steps, since bodies leave their fat bounds in waves. */
    static final int STEPS = 10;

    private static final double AREA_PER_BODY = 16;
    private static final int STACK = 5;
    private static final int SETTLING_STEPS = 120;

    /** How much the tuned tree widens its bounds, in metres. dyn4j's default is 0.2. */
    private static final double WIDE = 1;

    private final World<Body> world = new World<>();

    PhysicsJobs(Library library) {
        if (library == Library.GRAZE) GrazeBroadphase.install(world);
        if (library != Library.DYN4J_WIDE) return;
        world.setBroadphaseDetector(
                new CollisionItemBroadphaseDetectorAdapter<>(widened(world.getBroadphaseDetector())));
        world.setContinuousCollisionDetectionBroadphaseDetector(
                widened(world.getContinuousCollisionDetectionBroadphaseDetector()));
    }

    /**
     * Balls of 1 m that fly at up to 6 m/s per axis without gravity, and rebound from each other and from four walls.
     */
    Job free(int bodies) {
        Random random = new Random(1);
        double side = Math.sqrt(AREA_PER_BODY * bodies);
        world.setGravity(0, 0);
        for (double edge : new double[] {-1, side + 1}) {
            add(Geometry.createRectangle(side + 4, 1), side / 2, edge, MassType.INFINITE);
            add(Geometry.createRectangle(1, side + 4), edge, side / 2, MassType.INFINITE);
        }
        for (int i = 0; i < bodies; i++) {
            Body ball =
                    add(Geometry.createCircle(0.5), random.nextDouble(side), random.nextDouble(side), MassType.NORMAL);
            ball.getFixture(0).setRestitution(1);
            ball.getFixture(0).setFriction(0);
            ball.getFixture(0).setRestitutionVelocity(0);
            ball.setLinearVelocity(random.nextDouble(-6, 6), random.nextDouble(-6, 6));
        }
        return steps();
    }

    /** Crates in stacks of five on one floor. */
    Job stacked(int bodies, boolean maySleep) {
        int stacks = bodies / STACK;
        world.getSettings().setAtRestDetectionEnabled(maySleep);
        add(Geometry.createRectangle(2.0 * stacks + 2, 1), stacks, -1, MassType.INFINITE);
        for (int stack = 0; stack < stacks; stack++) {
            for (int level = 0; level < STACK; level++) {
                add(Geometry.createSquare(1), 2.0 * stack, level, MassType.NORMAL);
            }
        }
        return steps();
    }

    private Job steps() {
        world.step(SETTLING_STEPS);
        world.getBroadphaseDetector().optimize();
        world.getContinuousCollisionDetectionBroadphaseDetector().optimize();
        return () -> {
            world.step(STEPS);
            return world.getBody(world.getBodyCount() - 1).getTransform().getTranslationY();
        };
    }

    private Body add(Convex shape, double x, double y, MassType mass) {
        Body body = new Body();
        body.addFixture(shape);
        body.setMass(mass);
        body.translate(x, y);
        world.addBody(body);
        return body;
    }

    private static <T> BroadphaseDetector<T> widened(BroadphaseDetector<T> like) {
        BroadphaseDetector<T> tree = new DynamicAABBTree<>(
                like.getBroadphaseFilter(), like.getAABBProducer(), new StaticValueAABBExpansionMethod<>(WIDE));
        tree.setUpdateTrackingEnabled(true);
        return tree;
    }
}
