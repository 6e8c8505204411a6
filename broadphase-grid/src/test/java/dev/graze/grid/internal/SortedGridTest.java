package dev.graze.grid.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.grid.UniformGrid;
import dev.graze.spi.Bounds;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Coordinates are whole numbers, so that a comparison of edges is the exact answer. */
class SortedGridTest {
    private static final int BOXES = 3000;

    @Property(tries = 30, seed = "1")
    void aProbeOfAnySizeFindsEveryBoxThatItMeets(@ForAll long seed) {
        Random random = new Random(seed);
        double origin = random.nextBoolean() ? -1000 : 9e11;
        int width = 500 << random.nextInt(9);
        double[] edges = scatter(random, BOXES, origin, width, 500 << random.nextInt(5));
        Set<Long> found = new HashSet<>();
        SortedGrid grid = search(edges, new Crew(), found);
        for (int probe = 0; probe < 30; probe++) {
            double x = origin + random.nextInt(width) - 100;
            double y = origin + random.nextInt(500) - 100;
            double[] box = {x, y, x + (1L << random.nextInt(19)) - 1, y + (1L << random.nextInt(19)) - 1};
            found.clear();
            grid.startProbes();
            grid.aim(BOXES, 1, -1);
            grid.probe(box[0], box[1], box[2], box[3]);
            grid.finishProbes();
            assertThat(IntStream.range(0, BOXES).filter(i -> meet(box, 0, edges, i) && !found.contains(key(i, BOXES))))
                    .as("missed by %s", Arrays.toString(box))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 900})
    void threadsGiveTheSamePairsInTheSameOrder(int inAPile) {
        Bounds bounds = new Bounds();
        double[] edges = scatter(new Random(1), 30_000, 0, 8000, 8000);
        for (int i = 0; i < edges.length / 4; i++) {
            if (i < inAPile) bounds.add(i, 4000, 4000, 4010, 4010);
            else bounds.add(i, edges[4 * i], edges[4 * i + 1], edges[4 * i + 2], edges[4 * i + 3]);
        }
        ExecutorService pool = Executors.newFixedThreadPool(2);
        AtomicInteger tasks = new AtomicInteger();
        Executor counting = task -> {
            tasks.incrementAndGet();
            pool.execute(task);
        };
        long[] alone = pairs(new UniformGrid(), bounds);
        assertThat(alone.length).isGreaterThan(5000 + inAPile * (inAPile - 1) / 2);
        assertThat(Arrays.mismatch(pairs(new UniformGrid(counting, 3), bounds), alone))
                .isEqualTo(-1);
        assertThat(tasks).hasPositiveValue();
        pool.shutdown();
        assertThat(Arrays.mismatch(pairs(new UniformGrid(pool, 3), bounds), alone))
                .isEqualTo(-1);
    }

    private static long[] pairs(UniformGrid grid, Bounds bounds) {
        LongStream.Builder pairs = LongStream.builder();
        Thread caller = Thread.currentThread();
        grid.findPairs(bounds, (a, b) -> {
            pairs.add(key(a, b));
            return Thread.currentThread() == caller;
        });
        return pairs.build().toArray();
    }

    private static SortedGrid search(double[] edges, Crew crew, Set<Long> found) {
        SortedGrid grid = new SortedGrid(SortedGrid.NO_HINT, crew, (batch, count) -> {
            for (int i = 0; i < count; i++) found.add(key((int) (batch[i] >>> 32), (int) batch[i]));
            return true;
        });
        BoxTable table = new BoxTable();
        table.show(edges, IntStream.range(0, edges.length / 4).toArray(), edges.length / 4);
        grid.search(table);
        return grid;
    }

    /** One box in 200 is far larger than the rest. */
    private static double[] scatter(Random random, int count, double origin, int width, int height) {
        double[] edges = new double[4 * count];
        for (int i = 0; i < count; i++) {
            edges[4 * i] = origin + random.nextInt(width);
            edges[4 * i + 1] = origin + random.nextInt(height);
            edges[4 * i + 2] = edges[4 * i] + random.nextInt(i % 200 == 0 ? 4000 : 24);
            edges[4 * i + 3] = edges[4 * i + 1] + random.nextInt(24);
        }
        return edges;
    }

    private static boolean meet(double[] one, int a, double[] other, int b) {
        return one[4 * a] <= other[4 * b + 2]
                && other[4 * b] <= one[4 * a + 2]
                && one[4 * a + 1] <= other[4 * b + 3]
                && other[4 * b + 1] <= one[4 * a + 3];
    }

    private static long key(int a, int b) {
        return (long) Math.min(a, b) << 32 | Math.max(a, b);
    }
}
