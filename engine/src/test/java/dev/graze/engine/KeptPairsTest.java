package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Snapshot;
import dev.graze.api.World;
import dev.graze.engine.pair.PairFinder.Way;
import dev.graze.engine.step.StepStats;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/**
 * Long games of slow boxes, in which a step keeps or carries its pairs instead of searching. Each step is compared with
 * an all-pairs search. Coordinates are multiples of 1/8, so that a comparison of edges is the exact answer.
 */
class KeptPairsTest {
    private static final int BOXES = 260;

    @Property(tries = 36, seed = "1")
    @StatisticsReport(onFailureOnly = true)
    void everyStepFindsExactlyThePairsThatTouch(@ForAll long seed) {
        Drifters game = new Drifters(new Random(seed));
        for (int step = 0; step < 150; step++) {
            game.disturb();
            game.drift();
            game.world.step();
            assertThat(game.reported()).as("step %d", step).isEqualTo(game.expected());
            StepStats stats = Internals.lastStep(game.world);
            Statistics.collect(stats.way(), stats.carriedSleepers());
        }
        Statistics.coverage(steps -> {
            for (Way way : List.of(Way.PLAIN, Way.REBUILT, Way.CACHED)) {
                steps.check(way, false).count(count -> count > 20);
                steps.check(way, true).count(count -> count > 20);
            }
        });
    }

    /** Looking each giant up would cost more than a search, so the step gives its kept pairs up halfway. */
    @Property(tries = 10, seed = "2")
    void giantsThatArriveAtOnceMeetEverything(@ForAll long seed) {
        Drifters game = new Drifters(new Random(seed));
        for (int step = 0; step < 12; step++) {
            for (int i = 0; step == 6 && i < 12; i++) {
                game.world.add(new double[2], Shape.box(600, 600), game.origin - i, game.origin - i);
            }
            game.drift();
            game.world.step();
            assertThat(game.reported()).as("step %d", step).isEqualTo(game.expected());
        }
    }

    private static final class Drifters {
        final World<double[]> world = Graze.world();
        final Random random;
        final double origin;
        final int side;
        final int movingOneIn;
        final int disturbances;
        Snapshot saved;

        Drifters(Random random) {
            this.random = random;
            origin = random.nextInt(4) == 0 ? -1e9 : 0;
            side = 120 << random.nextInt(3);
            movingOneIn = new int[] {1, 20, 100}[random.nextInt(3)];
            disturbances = random.nextInt(3);
            for (int i = 0; i < BOXES; i++) add();
            saved = world.snapshot();
        }

        void drift() {
            List<Collider<double[]>> all = new ArrayList<>(world.colliders());
            if (random.nextInt(4) == 0) Collections.shuffle(all, random);
            world.setPositions(
                    all.stream().mapToInt(Collider::id).toArray(),
                    all.stream().mapToDouble(each -> each.x() + each.data()[0]).toArray(),
                    all.stream().mapToDouble(each -> each.y() + each.data()[1]).toArray(),
                    all.size());
        }

        void disturb() {
            for (int i = 0; i < disturbances; i++) {
                Collider<double[]> one = world.colliders().get(random.nextInt(world.size()));
                switch (random.nextInt(24)) {
                    case 0 -> one.remove();
                    case 1 -> add();
                    case 2 -> one.setPosition(place(), place());
                    case 3 -> one.setPosition(one.x() + (1L << random.nextInt(24)), one.y());
                    case 4 -> one.setShape(shape());
                    case 5 -> one.setEnabled(!one.isEnabled());
                    case 6 -> one.setLayers(1 + random.nextInt(3));
                    case 7 -> one.setMask(random.nextInt(4));
                    case 8 -> one.setSensor(!one.isSensor());
                    case 9 -> world.setPairFilter(random.nextBoolean() ? null : (a, b) -> (a.id() + b.id()) % 5 != 0);
                    case 10 -> world.snapshot(saved);
                    case 11 -> world.restore(saved);
                    case 12 -> one.setPosition(one.x() + 0.125, one.y());
                    default -> {}
                }
            }
        }

        List<String> reported() {
            return world.contacts().stream()
                    .map(each -> name(each.a(), each.b()))
                    .toList();
        }

        List<String> expected() {
            List<Collider<double[]>> all = new ArrayList<>(world.colliders());
            double[][] boxes = all.stream()
                    .map(each -> new double[] {each.minX(), each.minY(), each.maxX(), each.maxY()})
                    .toArray(double[][]::new);
            List<String> pairs = new ArrayList<>();
            for (int i = 0; i < boxes.length; i++) {
                for (int j = i + 1; j < boxes.length; j++) {
                    double[] a = boxes[i];
                    double[] b = boxes[j];
                    double gap = Math.max(Math.max(a[0] - b[2], b[0] - a[2]), Math.max(a[1] - b[3], b[1] - a[3]));
                    if (gap <= 0 && pair(all.get(i), all.get(j), gap == 0)) pairs.add(name(all.get(i), all.get(j)));
                }
            }
            return pairs;
        }

        private boolean pair(Collider<double[]> a, Collider<double[]> b, boolean onlyTouch) {
            if (!a.isEnabled() || !b.isEnabled() || (a.isStatic() && b.isStatic())) return false;
            if ((a.layers() & b.mask()) == 0 || (b.layers() & a.mask()) == 0) return false;
            if (onlyTouch && (a.isSensor() || b.isSensor())) return false;
            return world.pairFilter() == null || world.pairFilter().test(a, b);
        }

        private static String name(Collider<?> a, Collider<?> b) {
            return Math.min(a.id(), b.id()) + "-" + Math.max(a.id(), b.id());
        }

        private void add() {
            if (random.nextInt(8) == 0) {
                world.addStatic(new double[2], shape(), place(), place());
            } else if (random.nextInt(movingOneIn) == 0) {
                world.add(new double[] {speed(), speed()}, shape(), place(), place());
            } else {
                world.add(new double[2], shape(), place(), place());
            }
        }

        private Shape shape() {
            return Shape.box(random.nextInt(60) == 0 ? 5000 : 8 + random.nextInt(17), 8 + random.nextInt(17));
        }

        private double place() {
            return origin + random.nextInt(8 * side) / 8.0;
        }

        private double speed() {
            return (random.nextInt(17) - 8) / 8.0;
        }
    }
}
