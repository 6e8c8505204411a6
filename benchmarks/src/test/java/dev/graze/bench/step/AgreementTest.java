package dev.graze.bench.step;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Contact;
import dev.graze.api.Region;
import dev.graze.api.Shape;
import dev.graze.examples.scene.BoxArrays;
import dev.graze.examples.scene.BoxScene;
import dev.graze.examples.scene.Circles;
import dev.graze.examples.scene.Scenes;
import dev.graze.examples.scene.Spinners;
import dev.graze.narrow.Narrowphase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Equal begins and ends in every step, from an empty start, mean equal pairs in every step. */
class AgreementTest {
    private static final int STEPS = 40;
    private static final Shape SPINNER = Shape.box(20, 10).translated(-10, -5);

    static Stream<Arguments> everyContenderOnEveryScene() {
        return Scenes.boxNames().stream()
                .flatMap(scene -> Stream.of(Contender.values()).map(contender -> Arguments.of(scene, contender)));
    }

    @ParameterizedTest
    @MethodSource("everyContenderOnEveryScene")
    void hearsWhatAnAllPairsSearchFinds(String name, Contender contender) {
        Workload workload = name.equals("level")
                ? new Workload(name, 200, 1500)
                : new Workload(name, name.equals("bullets") ? 600 : 400, 0);
        BoxScene scene = workload.create();
        // A second copy moves by the search's own pairs, so that a contender cannot steer what it is checked against.
        AllPairs search = new AllPairs(workload.create());
        Log log = new Log();
        Stepper stepper = contender.start(scene, log);
        IntUnaryOperator ids =
                contender == Contender.GRAZE ? index -> scene.collider(index).id() : index -> index;
        int ends = 0;
        for (int step = 0; step < STEPS; step++) {
            scene.advance();
            stepper.push();
            stepper.step();
            List<String> expected = search.step(ids);
            assertThat(log.lines.stream().sorted().toList()).as("step %d", step).isEqualTo(expected);
            ends += (int)
                    expected.stream().filter(line -> line.startsWith("end")).count();
            log.lines.clear();
        }
        assertThat(ends).as("ends, without which this shows little").isGreaterThan(10);
    }

    private static final class Log implements Listener {
        final List<String> lines = new ArrayList<>();

        @Override
        public void begin(Contact<Void> contact) {
            begin(contact.a().id(), contact.b().id(), contact.region());
        }

        @Override
        public void begin(int a, int b, Region region) {
            lines.add("begin " + a + " " + b + " " + region);
        }

        @Override
        public void end(Contact<Void> contact) {
            end(contact.a().id(), contact.b().id());
        }

        @Override
        public void end(int a, int b) {
            lines.add("end " + a + " " + b);
        }
    }

    /** A replaced box is in a new life, and so in new pairs. */
    private record Pair(int a, int b, int lifeOfA, int lifeOfB) {}

    private static final class AllPairs {
        private final BoxScene scene;
        private final BoxArrays boxes;
        private final int[] lives;
        private final Narrowphase narrowphase = new Narrowphase();
        private Set<Pair> last = Set.of();

        AllPairs(BoxScene scene) {
            this.scene = scene;
            boxes = scene.boxes();
            lives = new int[boxes.count];
        }

        List<String> step(IntUnaryOperator ids) {
            scene.advance();
            for (int nth = 0; nth < scene.replacedCount(); nth++) lives[scene.replaced(nth)]++;
            Set<Pair> now = new HashSet<>();
            List<String> events = new ArrayList<>();
            for (int i = 0; i < boxes.movers; i++) {
                for (int j = i + 1; j < boxes.count; j++) {
                    if (!touch(i, j) || !boxes.canPair(i, j)) continue;
                    scene.touch(i, j);
                    int a = boxes.isStatic(j) || ids.applyAsInt(i) < ids.applyAsInt(j) ? i : j;
                    int b = i + j - a;
                    Pair pair = new Pair(ids.applyAsInt(a), ids.applyAsInt(b), lives[a], lives[b]);
                    now.add(pair);
                    if (!last.contains(pair)) events.add("begin " + pair.a() + " " + pair.b() + " " + region(a, b));
                }
            }
            for (Pair pair : last) {
                if (!now.contains(pair)) events.add("end " + pair.a() + " " + pair.b());
            }
            last = now;
            return events.stream().sorted().toList();
        }

        private boolean touch(int a, int b) {
            if (!boxesTouch(a, b)) return false;
            if (!(scene instanceof Circles || scene instanceof Spinners)) return true;
            return narrowphase.contact(
                    shape(a), boxes.centreX(a), boxes.centreY(a), shape(b), boxes.centreX(b), boxes.centreY(b));
        }

        /** An actor's shape, around its centre. */
        private Shape shape(int actor) {
            if (scene instanceof Spinners spinners) return SPINNER.rotated(spinners.angle(actor));
            return Shape.circle(boxes.width[actor] / 2);
        }

        private boolean boxesTouch(int a, int b) {
            return boxes.x[a] <= boxes.x[b] + boxes.width[b]
                    && boxes.x[b] <= boxes.x[a] + boxes.width[a]
                    && boxes.y[a] <= boxes.y[b] + boxes.height[b]
                    && boxes.y[b] <= boxes.y[a] + boxes.height[a];
        }

        private Region region(int a, int b) {
            double width = scene instanceof Spinners ? 2 * shape(b).maxX() : boxes.width[b];
            double height = scene instanceof Spinners ? 2 * shape(b).maxY() : boxes.height[b];
            double x = boxes.centreX(a) - boxes.centreX(b) + width / 2;
            double y = boxes.centreY(a) - boxes.centreY(b) + height / 2;
            if (x <= 0 && y <= 0) return Region.TOP_LEFT;
            if (x <= 0 && y >= height) return Region.BOTTOM_LEFT;
            if (x >= width && y <= 0) return Region.TOP_RIGHT;
            if (x >= width && y >= height) return Region.BOTTOM_RIGHT;
            if (x < 0 || x > width) return x < 0 ? Region.LEFT : Region.RIGHT;
            if (y < 0 || y > height) return y < 0 ? Region.TOP : Region.BOTTOM;
            return Region.CENTER;
        }
    }
}
