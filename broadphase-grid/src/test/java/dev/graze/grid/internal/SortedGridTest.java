package dev.graze.grid.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.internal.BoxArray;
import dev.graze.grid.UniformGrid;
import dev.graze.internal.PairList;
import dev.graze.internal.ParallelFor;
import dev.graze.spi.Bounds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Coordinates are whole numbers, so that a comparison of edges is the exact answer. */
class SortedGridTest {
    private static final int BOXES = 3000;

    @Property(tries = 30, seed = "1")
    void aProbeOfAnySizeFindsEveryBoxThatItMeetsOnce(@ForAll long seed) {
        Random random = new Random(seed);
        double origin = random.nextBoolean() ? -1000 : 9e11;
        int width = 500 << random.nextInt(9);
        double[] edges = scatter(random, BOXES, origin, width, 500 << random.nextInt(5));
        SortedGrid grid = build(edges);
        for (int probe = 0; probe < 30; probe++) {
            double x = origin + random.nextInt(width) - 100;
            double y = origin + random.nextInt(500) - 100;
            double[] box = {x, y, x + (1L << random.nextInt(19)) - 1, y + (1L << random.nextInt(19)) - 1};
            PairList pairs = new PairList();
            grid.probe(BOXES, boxes(box), 0, 1, -1, pairs);
            Set<Long> found = new HashSet<>(toList(pairs));
            assertThat(found).hasSize(pairs.size());
            assertThat(IntStream.range(0, BOXES).filter(i -> meet(box, 0, edges, i) && !found.contains(key(i, BOXES))))
                    .as("missed by %s", Arrays.toString(box))
                    .isEmpty();
        }
    }

    @Test
    void aSearchThatPausesGivesTheSamePairsInBoundedBatches() {
        double[] edges = scatter(new Random(1), BOXES, 0, 300, 300);
        PairList whole = new PairList();
        assertThat(build(edges).addPairs(whole, Integer.MAX_VALUE)).isFalse();
        assertThat(whole.size()).isGreaterThan(20_000);

        SortedGrid grid = build(edges);
        List<Long> joined = new ArrayList<>();
        PairList batch = new PairList();
        for (boolean hasMore = true; hasMore; batch.clear()) {
            hasMore = grid.addPairs(batch, 100);
            assertThat(batch.size()).isLessThan(100 + BOXES);
            joined.addAll(toList(batch));
        }
        assertThat(joined).isEqualTo(toList(whole));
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

    private static SortedGrid build(double[] edges) {
        SortedGrid grid = new SortedGrid(SortedGrid.NO_HINT, new ParallelFor());
        grid.build(boxes(edges), IntStream.range(0, edges.length / 4).toArray(), edges.length / 4, null);
        return grid;
    }

    private static BoxArray boxes(double[] edges) {
        BoxArray boxes = new BoxArray();
        boxes.reserve(edges.length / 4);
        for (int i = 0; i < edges.length; i += 4) boxes.set(i / 4, edges[i], edges[i + 1], edges[i + 2], edges[i + 3]);
        return boxes;
    }

    private static List<Long> toList(PairList pairs) {
        return LongStream.of(pairs.keys()).limit(pairs.size()).boxed().toList();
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
