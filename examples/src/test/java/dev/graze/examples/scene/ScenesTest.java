package dev.graze.examples.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.sun.management.ThreadMXBean;
import dev.graze.api.Collider;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScenesTest {
    static List<String> names() {
        return Scenes.boxNames();
    }

    static List<String> namesOfPlainBoxes() {
        return names().stream()
                .filter(name -> !List.of("circles", "spinners").contains(name))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("names")
    void theSeedAloneDecidesAScene(String name) {
        assertThat(positionsAfterAWhile(name, 7))
                .isEqualTo(positionsAfterAWhile(name, 7))
                .isNotEqualTo(positionsAfterAWhile(name, 8));
    }

    @ParameterizedTest
    @MethodSource("namesOfPlainBoxes")
    void theWorldHoldsWhatTheArraysSay(String name) {
        BoxScene scene = name.equals("level") ? Scenes.level(300, 3000, 1) : Scenes.boxes(name, 300, 1);
        World<Object> world = played(scene, 60);
        BoxArrays boxes = scene.boxes();
        assertThat(world.size()).isEqualTo(boxes.count);
        for (int i = 0; i < boxes.count; i++) {
            Collider<Object> box = world.collider(scene.collider(i).id());
            assertThat(List.of(box.x(), box.y(), box.maxX() - box.x(), box.maxY() - box.y()))
                    .containsExactly(boxes.x[i], boxes.y[i], boxes.width[i], boxes.height[i]);
            assertThat(List.of(box.layers(), box.mask(), box.isStatic()))
                    .isEqualTo(List.of(boxes.layers[i], boxes.mask[i], boxes.isStatic(i)));
        }
    }

    @ParameterizedTest
    @MethodSource("names")
    void advancingAllocatesNothing(String name) {
        BoxScene scene = Scenes.boxes(name, 200, 1);
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        advance(scene, 1);
        long before = threads.getCurrentThreadAllocatedBytes();
        advance(scene, 2000);
        // Less than a byte a step: the JVM itself may allocate once, when it compiles.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(2000);
    }

    @ParameterizedTest
    @CsvSource({"wander, 0.25", "circles, 0.2", "swarm, 0.25", "resting, 0.25", "crowd, 2", "islands, 0.25"})
    void aSceneHasItsStatedContactsPerActor(String name, double expected) {
        assertThat(contactsPerActor(Scenes.boxes(name, 20_000, 1))).isCloseTo(expected, withinPercentage(15));
    }

    @ParameterizedTest
    @ValueSource(ints = {20_000, 200_000})
    void aLevelIsAsDenseAtAnySizeAndStaysSo(int statics) {
        BoxScene scene = Scenes.level(2000, statics, 1);
        World<Object> world = played(scene, 1);
        assertThat(world.colliders().stream().filter(Collider::isStatic).count())
                .isEqualTo(statics);
        for (int round = 0; round < 5; round++) {
            assertThat(world.contacts().size() / 2000.0).isBetween(0.25, 0.6);
            advance(scene, 5000);
            scene.push();
            world.step();
        }
    }

    @Test
    void theDefaultLevelHas200000StaticsAnd2000Movers() {
        BoxArrays boxes =
                Scenes.boxes("level", Scenes.defaultActors("level"), 1).boxes();
        assertThat(List.of(boxes.movers, boxes.count)).containsExactly(2000, 202_000);
    }

    @Test
    void oneInTwentyMovesInResting() {
        BoxArrays boxes = Scenes.boxes("resting", 10_000, 1).boxes();
        assertThat(IntStream.range(0, boxes.count)
                        .filter(i -> boxes.vx[i] != 0 || boxes.vy[i] != 0)
                        .count())
                .isBetween(495L, 500L);
    }

    @Test
    void aHundredIslandsSpreadOverABillionEachWay() {
        BoxScene scene = Scenes.boxes("islands", 10_000, 1);
        advance(scene, 1000);
        BoxArrays boxes = scene.boxes();
        for (double[] axis : List.of(boxes.x, boxes.y)) {
            assertThat(Arrays.stream(axis).min().orElseThrow()).isBetween(-1e9, -8e8);
            assertThat(Arrays.stream(axis).max().orElseThrow()).isBetween(8e8, 1e9 - 24);
        }
        long leaps = IntStream.range(1, boxes.count)
                .filter(i -> Math.hypot(boxes.x[i] - boxes.x[i - 1], boxes.y[i] - boxes.y[i - 1]) > 1000)
                .count();
        assertThat(leaps).isEqualTo(99);
    }

    @Test
    void mixedHasItsSharesOfLargeBoxesAndTenBars() {
        BoxArrays boxes = Scenes.boxes("mixed", 100_000, 1).boxes();
        assertThat(sized(boxes, 80, 240)).isEqualTo(1000);
        assertThat(sized(boxes, 800, 2400)).isEqualTo(10);
        assertThat(sized(boxes, 8, 24)).isEqualTo(100_000 - 1020);
        assertThat(IntStream.range(0, boxes.count).filter(i -> boxes.width[i] == 2000 && boxes.height[i] == 4))
                .hasSize(10);
    }

    @Test
    void twoPercentOfTheBulletsAreReallyReplacedAndNoneMeetsAnother() {
        BoxScene scene = Scenes.boxes("bullets", 5000, 1);
        World<Object> world = played(scene, 3);
        assertThat(world.size()).isEqualTo(5200);
        for (int step = 0; step < 60; step++) {
            List<Collider<Object>> before = List.copyOf(world.colliders());
            frame(scene);
            assertThat(before.stream()
                            .filter(Collider::isRemoved)
                            .map(gone -> gone.shape().maxX()))
                    .hasSize(100)
                    .containsOnly(4.0);
            assertThat(world.contacts())
                    .isNotEmpty()
                    .allMatch(contact -> contact.a().layers() != contact.b().layers());
        }
    }

    @Test
    void fewBulletsAreReplacedAtTheSameRate() {
        BoxScene scene = Scenes.boxes("bullets", 30, 1);
        int replaced = 0;
        for (int step = 0; step < 100; step++) {
            scene.advance();
            replaced += scene.replacedCount();
        }
        assertThat(replaced).isEqualTo(60);
    }

    @Test
    void bouncingActorsStayBetweenTheWalls() {
        BoxScene scene = Scenes.boxes("bounce", 100, 1);
        played(scene, 3000);
        for (double[] axis : List.of(scene.boxes().x, scene.boxes().y)) {
            assertThat(Arrays.stream(axis, 0, 100)).allMatch(position -> position >= -2 && position <= 450);
        }
    }

    @Test
    void plainPairsInAnyOrderTurnActorsAsTheListenerDoes() {
        BoxScene heard = Scenes.boxes("bounce", 100, 1);
        played(heard, 400);
        BoxScene told = Scenes.boxes("bounce", 100, 1);
        BoxArrays boxes = told.boxes();
        for (int step = 0; step < 400; step++) {
            told.advance();
            for (int i = boxes.count - 1; i >= 0; i--) {
                for (int j = 0; j < i; j++) {
                    if (boxes.canPair(i, j) && meet(boxes.x, boxes.width, i, j) && meet(boxes.y, boxes.height, i, j)) {
                        told.touch(i, j);
                    }
                }
            }
        }
        assertThat(boxes.x).isEqualTo(heard.boxes().x);
        assertThat(boxes.y).isEqualTo(heard.boxes().y);
    }

    @Test
    void anUnknownNameOrAnEmptySceneIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Scenes.create("swam", 1, 1))
                .withMessageContaining("swarm");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Scenes.create("swarm", 0, 1))
                .withMessageContaining("actors");
    }

    private static boolean meet(double[] start, double[] size, int i, int j) {
        return start[i] <= start[j] + size[j] && start[j] <= start[i] + size[i];
    }

    private static long sized(BoxArrays boxes, double least, double most) {
        return IntStream.range(0, boxes.count)
                .filter(i -> Math.min(boxes.width[i], boxes.height[i]) >= least)
                .filter(i -> Math.max(boxes.width[i], boxes.height[i]) <= most)
                .count();
    }

    private static double contactsPerActor(Scene scene) {
        return played(scene, 3).contacts().size() / (double) scene.actors();
    }

    private static double[] positionsAfterAWhile(String name, long seed) {
        BoxScene scene = Scenes.boxes(name, 200, seed);
        advance(scene, 60);
        return Arrays.copyOf(scene.boxes().x, 200);
    }

    private static void advance(Scene scene, int steps) {
        for (int step = 0; step < steps; step++) scene.advance();
    }

    private static World<Object> played(Scene scene, int steps) {
        World<Object> world = Graze.world();
        scene.populate(world);
        for (int step = 0; step < steps; step++) frame(scene);
        return world;
    }

    private static void frame(Scene scene) {
        scene.advance();
        scene.frame();
    }
}
