package dev.graze.examples.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MovingScenesTest {
    private static final double DIAMETER = 12;
    private static final double ROUNDING = 1e-6;

    private final World<Object> world = Graze.world();

    @Test
    void theHordeSpreadsIntoACrowdThatIsNeitherALineNorAPile() {
        play(start("horde", 1_000), 900);
        List<Collider<Object>> circles = movers();
        assertThat(circles).hasSize(1_000);
        // Packed as a disc they would be 400 across, with a deviation of 100 in each direction.
        for (int degrees = 0; degrees < 180; degrees += 15) {
            assertThat(deviation(circles, Math.toRadians(degrees))).isBetween(50.0, 200.0);
        }
        double[] gaps = circles.stream()
                .mapToDouble(circle -> distanceToNearest(circle, circles))
                .sorted()
                .toArray();
        assertThat(gaps[0]).isGreaterThan(DIAMETER / 3);
        assertThat(gaps[gaps.length / 2]).isBetween(0.8 * DIAMETER, 1.1 * DIAMETER);
    }

    @ParameterizedTest
    @ValueSource(strings = {"walkers", "horde"})
    void actorsTouchTheLevelButNeverSinkIntoIt(String name) {
        Scene scene = start(name, 300);
        int touches = 0;
        for (int frame = 0; frame < 600; frame++) {
            play(scene, 1);
            for (Contact<Object> contact : world.contacts()) {
                if (!contact.b().isStatic()) continue;
                touches++;
                assertThat(contact.depth()).isLessThan(ROUNDING);
            }
        }
        assertThat(touches).isGreaterThan(300);
        Collider<Object> level = world.collider(0);
        assertThat(movers()).allSatisfy(actor -> {
            assertThat(actor.x()).isBetween(level.minX(), level.maxX());
            assertThat(actor.y()).isBetween(level.minY(), level.maxY());
        });
    }

    @Test
    void walkersKeepGoingOnFlatsOnSlopesAndInTheAir() {
        Scene scene = start("walkers", 300);
        play(scene, 300);
        List<Walker<Object>> walkers = movers().stream().map(world::newWalker).toList();
        assertThat(walkers)
                .anyMatch(walker -> walker.floorNormalY() == -1)
                .anyMatch(walker -> walker.floorNormalX() > 0.7)
                .anyMatch(walker -> walker.floorNormalX() < -0.7)
                .anyMatch(walker -> !walker.onFloor());
        double[] travelled = new double[world.idLimit()];
        for (int frame = 0; frame < 100; frame++) {
            double[] before =
                    world.colliders().stream().mapToDouble(Collider::x).toArray();
            play(scene, 1);
            for (Collider<Object> body : movers()) travelled[body.id()] += Math.abs(body.x() - before[body.id()]);
        }
        assertThat(movers()).allSatisfy(body -> assertThat(travelled[body.id()]).isGreaterThan(80));
    }

    @ParameterizedTest
    @ValueSource(strings = {"walkers", "horde"})
    void warmFramesAllocateNothing(String name) {
        Scene scene = start(name, 100);
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        play(scene, 3_000);
        // A buffer may still grow now and then, but garbage would show in every stretch.
        long least = Long.MAX_VALUE;
        for (int stretch = 0; stretch < 10; stretch++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            play(scene, 100);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    private Scene start(String name, int actors) {
        Scene scene = Scenes.create(name, actors, 1);
        scene.populate(world);
        return scene;
    }

    private List<Collider<Object>> movers() {
        return world.colliders().stream().filter(each -> !each.isStatic()).toList();
    }

    private static void play(Scene scene, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            scene.advance();
            scene.frame();
        }
    }

    private static double deviation(List<Collider<Object>> circles, double radians) {
        double[] along = circles.stream()
                .mapToDouble(circle -> circle.x() * Math.cos(radians) + circle.y() * Math.sin(radians))
                .toArray();
        double sum = 0;
        double squares = 0;
        for (double value : along) {
            sum += value;
            squares += value * value;
        }
        return Math.sqrt(squares / along.length - Math.pow(sum / along.length, 2));
    }

    private static double distanceToNearest(Collider<Object> circle, List<Collider<Object>> circles) {
        return circles.stream()
                .filter(other -> other.id() != circle.id())
                .mapToDouble(other -> Math.hypot(other.x() - circle.x(), other.y() - circle.y()))
                .min()
                .orElseThrow();
    }
}
