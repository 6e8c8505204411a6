package dev.graze.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.graze.spi.Bounds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class UniformGridTest {
    private static final long[][] FILTERS = {{1, -1}, {2, ~2L}, {4, 1}, {8, 16}, {16, 8}, {0, -1}, {1, 0}, {6, 9}};

    @Property(seed = "1", tries = 600)
    void givesEachPairOfAnAllPairsSearchExactlyOnce(
            @ForAll BoxMaker one,
            @ForAll BoxMaker other,
            @ForAll long seed,
            @ForAll boolean filtered,
            @ForAll @IntRange(min = -5, max = 12) int hint) {
        Random random = new Random(seed);
        UniformGrid grid = hint > 6 ? new UniformGrid() : new UniformGrid(Math.pow(10, hint));
        Bounds bounds = new Bounds();
        for (int round = 0; round < 3; round++) {
            List<double[]> boxes = new ArrayList<>();
            List<long[]> filters = new ArrayList<>();
            int count = random.nextInt(random.nextInt(5) == 0 ? 700 : 80);
            double share = random.nextBoolean() ? 1 : random.nextDouble();
            bounds.clear();
            for (int i = 0; i < count; i++) {
                double[] box = (random.nextDouble() < share ? one : other).next(random);
                long[] filter = filtered ? filter(random) : FILTERS[0];
                boxes.add(box);
                filters.add(filter);
                bounds.add(3 * i, box[0], box[1], box[2], box[3], filter[0], filter[1]);
            }
            assertThat(pairs(grid, bounds)).isEqualTo(allPairs(boxes, filters));
        }
    }

    @Example
    void findsEveryNeighbourInALargeTiling() {
        Bounds bounds = new Bounds();
        int side = 300;
        for (int i = 0; i < side * side; i++) {
            bounds.add(i, i % side - 150, i / side - 150, i % side - 149, i / side - 149);
        }
        int edges = 2 * side * (side - 1);
        int corners = 2 * (side - 1) * (side - 1);
        assertThat(pairs(new UniformGrid(), bounds).stream().distinct().count()).isEqualTo(edges + corners);
    }

    @Example
    void aMillionBulletsOnOneSpotMeetOnlyTheTarget() {
        Bounds bounds = new Bounds();
        bounds.add(0, 0, 0, 10, 10, 1, -1);
        for (int i = 1; i <= 1_000_000; i++) bounds.add(i, 1, 1, 2, 2, 2, 1);
        int[] withTarget = {0};
        new UniformGrid().findPairs(bounds, (a, b) -> {
            withTarget[0]++;
            return a == 0 || b == 0;
        });
        assertThat(withTarget[0]).isEqualTo(1_000_000);
    }

    @Property(seed = "3", tries = 200)
    void findsAFewTargetsAmongManyBullets(@ForAll BoxMaker targets, @ForAll BoxMaker bullets, @ForAll long seed) {
        Random random = new Random(seed);
        Bounds bounds = new Bounds();
        List<double[]> boxes = new ArrayList<>();
        List<long[]> filters = new ArrayList<>();
        for (int i = 0; i < 400; i++) {
            double[] box = (i % 100 == 0 ? targets : bullets).next(random);
            long[] filter = i % 100 == 0 ? new long[] {1, 2} : new long[] {2, 1};
            boxes.add(box);
            filters.add(filter);
            bounds.add(3 * i, box[0], box[1], box[2], box[3], filter[0], filter[1]);
        }
        assertThat(pairs(new UniformGrid(), bounds)).isEqualTo(allPairs(boxes, filters));
    }

    @Property(seed = "2", tries = 100)
    void stopsWhenTheSinkSaysSo(@ForAll BoxMaker maker, @ForAll long seed) {
        Random random = new Random(seed);
        Bounds bounds = new Bounds();
        for (int i = 0; i < 300; i++) {
            double[] box = maker.next(random);
            bounds.add(i, box[0], box[1], box[2], box[3]);
        }
        UniformGrid grid = new UniformGrid();
        int total = pairs(grid, bounds).size();
        int wanted = 1 + random.nextInt(total + 1);
        int[] calls = {0};
        grid.findPairs(bounds, (a, b) -> ++calls[0] < wanted);
        assertThat(calls[0]).isEqualTo(Math.min(total, wanted));
    }

    @Example
    void refusesACallFromItsOwnSinkAndStaysUsable() {
        Bounds bounds = new Bounds();
        bounds.add(0, 0, 0, 1, 1);
        bounds.add(1, 1, 1, 2, 2);
        UniformGrid grid = new UniformGrid();
        assertThatIllegalStateException()
                .isThrownBy(() ->
                        grid.findPairs(bounds, (a, b) -> pairs(grid, bounds).isEmpty()));
        assertThat(pairs(grid, bounds)).containsExactly(1L);
    }

    @Example
    void refusesABadCellSize() {
        for (double size : new double[] {0, -1, Double.NaN, Double.POSITIVE_INFINITY}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> new UniformGrid(size))
                    .withMessageContainingAll("cellSize", String.valueOf(size));
        }
    }

    private static long[] filter(Random random) {
        long bit = 1L << random.nextInt(64);
        return random.nextInt(4) == 0 ? new long[] {bit, ~bit} : FILTERS[random.nextInt(FILTERS.length)];
    }

    private static List<Long> pairs(UniformGrid grid, Bounds bounds) {
        List<Long> pairs = new ArrayList<>();
        grid.findPairs(bounds, (a, b) -> pairs.add(Math.min(a, b) * 1_000_000L + Math.max(a, b)));
        Collections.sort(pairs);
        return pairs;
    }

    private static List<Long> allPairs(List<double[]> boxes, List<long[]> filters) {
        List<Long> pairs = new ArrayList<>();
        for (int a = 0; a < boxes.size(); a++) {
            for (int b = a + 1; b < boxes.size(); b++) {
                boolean agree =
                        (filters.get(a)[0] & filters.get(b)[1]) != 0 && (filters.get(b)[0] & filters.get(a)[1]) != 0;
                if (agree && BoxMaker.meet(boxes.get(a), boxes.get(b))) pairs.add(3 * a * 1_000_000L + 3 * b);
            }
        }
        return pairs;
    }
}
