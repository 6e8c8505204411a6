package dev.graze.dyn4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.dyn4j.collision.BasicCollisionPair;
import org.dyn4j.collision.CollisionPair;
import org.dyn4j.collision.broadphase.BroadphaseDetector;
import org.dyn4j.collision.broadphase.CollisionBodyAABBProducer;
import org.dyn4j.collision.broadphase.CollisionBodyBroadphaseFilter;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.StaticValueAABBExpansionMethod;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.DetectFilter;
import org.dyn4j.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * One random history on two worlds, one with dyn4j's own trees. Every fixture is a sensor, so the order of contacts,
 * which may differ, moves nothing.
 */
class AgainstTheTreeTest {
    private static final DetectFilter<Body, BodyFixture> ALL = new DetectFilter<>(true, true, null);

    /** Plays a history, and notes all that its world answers. */
    private static final class History {
        final World<Body> world = new World<>();
        final List<Object> answers = new ArrayList<>();
        final Random random;
        int names;
        int contacts;

        History(long seed, boolean withGrid) {
            random = new Random(seed);
            world.setGravity(0, 0);
            for (int i = 0; i < 120; i++) add(seed % 2 == 0 || i % 30 == 0);
            world.step(1);
            if (withGrid) GrazeBroadphase.install(world);
            for (int frame = 0; frame < 60; frame++) {
                change();
                world.step(1);
                ask();
            }
        }

        private void add(boolean moves) {
            Body body = new Body();
            for (int i = random.nextInt(3); i >= 0; i--) addFixture(body);
            body.setMass(moves ? MassType.NORMAL : MassType.INFINITE);
            body.setAtRestDetectionEnabled(false);
            body.translate(place());
            if (moves) body.setLinearVelocity(place());
            if (moves) body.setAngularVelocity(random.nextGaussian());
            world.addBody(body);
        }

        private void addFixture(Body body) {
            double size = random.nextInt(40) == 0 ? 30 : 0.2 + random.nextDouble();
            BodyFixture fixture = body.addFixture(
                    random.nextBoolean() ? Geometry.createCircle(size / 2) : Geometry.createRectangle(size, 0.5));
            fixture.setSensor(true);
            fixture.setUserData(names++);
        }

        private Vector2 place() {
            return new Vector2(random.nextDouble(-12, 12), random.nextDouble(-12, 12));
        }

        private void change() {
            Body body = world.getBody(random.nextInt(world.getBodyCount()));
            switch (random.nextInt(9)) {
                case 0 -> world.removeBody(body);
                case 1 -> add(true);
                case 2 -> addFixture(body);
                case 3 -> {
                    if (body.getFixtureCount() > 1) body.removeFixture(0);
                }
                case 4 -> body.translate(place());
                case 5 -> world.shift(place().multiply(0.2));
                case 6 -> body.setEnabled(!body.isEnabled());
                case 7 -> world.getBroadphaseDetector().setUpdateTrackingEnabled(random.nextInt(4) > 0);
                default -> world.getBroadphaseDetector().setUpdated(body);
            }
        }

        private void ask() {
            Set<Set<Object>> touching = new HashSet<>();
            world.getCollisionDataIterator().forEachRemaining(pair -> {
                if (pair.isManifoldCollision()) {
                    touching.add(Set.of(
                            pair.getFixture1().getUserData(), pair.getFixture2().getUserData()));
                }
            });
            contacts += touching.size();
            answers.add(touching);
            answers.add(sorted(
                    world.detect(Geometry.createCircle(3), world.getBody(0).getTransform(), ALL).stream()
                            .map(each -> each.getFixture())));
            Ray ray =
                    new Ray(place().multiply(3), random.nextInt(3) == 0 ? new Vector2(0, 1) : place().getNormalized());
            for (double length : new double[] {0, 20, Double.MAX_VALUE}) {
                answers.add(sorted(world.raycast(ray, length, ALL).stream().map(each -> each.getFixture())));
            }
        }

        private static List<Integer> sorted(Stream<BodyFixture> fixtures) {
            return fixtures.map(each -> (Integer) each.getUserData()).sorted().toList();
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void bothGiveTheSameContactsQueriesAndRays(long seed) {
        History tree = new History(seed, false);
        assertThat(new History(seed, true).answers).containsExactlyElementsOf(tree.answers);
        assertThat(tree.contacts).isGreaterThan(1000);
    }

    @Test
    void fromTheSameStartBothKeepTheSameFatBoundsAndReportEachPairOnce() {
        BroadphaseDetector<Body> tree = new DynamicAABBTree<>(
                new CollisionBodyBroadphaseFilter<>(),
                new CollisionBodyAABBProducer<>(),
                new StaticValueAABBExpansionMethod<>(0.2));
        tree.setUpdateTrackingEnabled(true);
        List<BroadphaseDetector<Body>> both = List.of(tree, new GridDetector<>(tree));
        List<Body> bodies = new History(1, false).world.getBodies();
        Random random = new Random(1);
        for (int frame = 0; frame < 200; frame++) {
            for (int i = frame % 10 == 0 ? 100 : 3; i > 0; i--) {
                Body body = bodies.get(random.nextInt(bodies.size()));
                body.rotateAboutCenter(random.nextGaussian());
                body.translate(random.nextGaussian() / 8, 0);
                both.forEach(random.nextInt(5) == 0 ? each -> each.remove(body) : each -> each.update(body));
            }
            AABB box = new AABB(
                    random.nextDouble(-20, 0),
                    -5,
                    random.nextDouble(20),
                    frame % 2 == 0 ? 5 : Double.POSITIVE_INFINITY);
            assertThat(both.get(1).detect(false)).containsExactlyInAnyOrderElementsOf(copies(tree.detect(false)));
            assertThat(both.get(1).detect(box)).containsExactlyInAnyOrderElementsOf(tree.detect(box));
            assertThat(bodies)
                    .allMatch(each -> both.get(1).isUpdated(each) == tree.isUpdated(each)
                            && both.get(1).getAABB(each).equals(tree.getAABB(each)));
            both.forEach(BroadphaseDetector::clearUpdates);
        }
    }

    private static List<CollisionPair<Body>> copies(List<CollisionPair<Body>> pairs) {
        return pairs.stream()
                .<CollisionPair<Body>>map(pair -> new BasicCollisionPair<>(pair.getFirst(), pair.getSecond()))
                .toList();
    }
}
