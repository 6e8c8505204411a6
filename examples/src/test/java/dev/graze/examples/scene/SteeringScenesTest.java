package dev.graze.examples.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SteeringScenesTest {
    private static final int ACTORS = 100;
    private static final double SIDE = 450;
    private static final double ROUNDING = 1e-9;

    private final World<Object> world = Graze.world();

    @ParameterizedTest
    @ValueSource(strings = {"wander", "circles", "spinners"})
    void mostActorsSteerInEveryStepAndNoneLeavesTheArena(String name) {
        BoxScene scene = Scenes.boxes(name, ACTORS, 1);
        BoxArrays boxes = scene.boxes();
        for (int step = 0; step < 300; step++) {
            double[] vx = boxes.vx.clone();
            double[] vy = boxes.vy.clone();
            scene.advance();
            assertThat(actors().filter(i -> boxes.vx[i] != vx[i] || boxes.vy[i] != vy[i])
                            .count())
                    .isGreaterThan(85);
            assertThat(actors().allMatch(
                                    i -> isInside(boxes.x[i], boxes.width[i]) && isInside(boxes.y[i], boxes.height[i])))
                    .isTrue();
        }
        assertThat(Arrays.stream(boxes.vx).map(Math::abs).max()).hasValue(4);
    }

    @Test
    void circlesFillTheirBoxesAndOnlyTheStaticOnesAreSensors() {
        Circles scene = Scenes.circles(ACTORS, 10, 1);
        BoxArrays boxes = scene.boxes();
        scene.populate(world);
        scene.advance();
        scene.frame();

        assertThat(world.size()).isEqualTo(ACTORS + 10);
        for (int i = 0; i < boxes.count; i++) {
            Collider<?> circle = scene.collider(i);
            assertThat(List.of(circle.minX(), circle.minY(), circle.maxX(), circle.maxY()))
                    .containsExactly(boxes.x[i], boxes.y[i], boxes.x[i] + boxes.width[i], boxes.y[i] + boxes.height[i]);
            assertThat(circle.shape().isBox()).isFalse();
            assertThat(List.of(circle.isSensor(), circle.isStatic())).containsOnly(i >= ACTORS);
        }
    }

    @Test
    void spinnersTurnAboutTheirMiddleInEveryStepAndStayInTheirBoxes() {
        BoxScene scene = Scenes.boxes("spinners", 10, 1);
        BoxArrays boxes = scene.boxes();
        scene.populate(world);
        for (int step = 0; step < 100; step++) {
            double[] before =
                    world.colliders().stream().mapToDouble(Collider::rotation).toArray();
            scene.advance();
            scene.frame();
            for (int i = 0; i < boxes.count; i++) {
                Collider<?> spinner = scene.collider(i);
                double angle = spinner.rotation();
                double reach = 10 * Math.abs(Math.cos(angle)) + 5 * Math.abs(Math.sin(angle));
                assertThat(angle).isNotEqualTo(before[i]).isBetween(-Math.PI, Math.PI);
                assertThat(spinner.minX())
                        .isCloseTo(boxes.centreX(i) - reach, within(ROUNDING))
                        .isGreaterThan(boxes.x[i]);
                assertThat(spinner.maxX()).isCloseTo(boxes.centreX(i) + reach, within(ROUNDING));
            }
        }
    }

    private static IntStream actors() {
        return IntStream.range(0, ACTORS);
    }

    private static boolean isInside(double start, double size) {
        return start >= 0 && start + size <= SIDE;
    }
}
