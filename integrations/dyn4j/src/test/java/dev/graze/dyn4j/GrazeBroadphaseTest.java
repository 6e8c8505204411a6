package dev.graze.dyn4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Iterator;
import org.dyn4j.collision.CollisionItem;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.DetectFilter;
import org.dyn4j.world.PhysicsWorld;
import org.dyn4j.world.World;
import org.dyn4j.world.listener.StepListenerAdapter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GrazeBroadphaseTest {
    private static final DetectFilter<Body, BodyFixture> ALL = new DetectFilter<>(true, true, null);

    private final World<Body> world = new World<>();

    GrazeBroadphaseTest() {
        GrazeBroadphase.install(world);
    }

    @Test
    void continuousDetectionStopsAFastBodyAtAThinFloor() {
        assertThat(world.getContinuousCollisionDetectionBroadphaseDetector()).isInstanceOf(GridDetector.class);
        box(10, 0.1, 0, MassType.INFINITE);
        Body stone = box(0.2, 0.2, 5, MassType.NORMAL);
        stone.setLinearVelocity(0, -110);
        world.step(120);
        assertThat(stone.getTransform().getTranslationY()).isCloseTo(0.15, within(0.01));
    }

    @Test
    void bodiesMayBeRemovedWhileAQuerysResultsAreRead() {
        for (int i = 0; i < 5; i++) box(1, 1, i, MassType.NORMAL);
        Iterator<CollisionItem<Body, BodyFixture>> found =
                world.getBroadphaseDetector().detectIterator(new AABB(-9, -9, 9, 9));
        found.next();
        world.removeAllBodies();
        assertThat(found).isExhausted();
        assertThat(world.detect(new AABB(-9, -9, 9, 9), ALL)).isEmpty();
    }

    @Test
    void aBodyMayBeRemovedInAStepsCallback() {
        Body ground = box(10, 1, 0, MassType.INFINITE);
        Body crate = box(1, 1, 0.9, MassType.NORMAL);
        world.addStepListener(new StepListenerAdapter<>() {
            @Override
            public void postSolve(TimeStep step, PhysicsWorld<Body, ?> stepped) {
                stepped.removeBody(ground);
            }
        });
        world.step(60);
        assertThat(crate.getTransform().getTranslationY()).isLessThan(-3);
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, 1e300})
    void aBodyThatHasBlownUpDoesNotStopTheOthers(double y) {
        Body ground = box(10, 1, 0, MassType.INFINITE);
        Body crate = box(1, 1, 2, MassType.NORMAL);
        box(1, 1, y, MassType.INFINITE);
        world.step(120);
        assertThat(world.isInContact(ground, crate)).isTrue();
        assertThat(world.raycastClosest(new Ray(new Vector2(3, 5), new Vector2(0, -1)), 0, ALL)
                        .getBody())
                .isSameAs(ground);
    }

    private Body box(double width, double height, double y, MassType mass) {
        Body body = new Body();
        body.addFixture(Geometry.createRectangle(width, height));
        body.setMass(mass);
        body.translate(0, y);
        world.addBody(body);
        return body;
    }
}
