package dev.graze.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Each search visits what a scan finds, once, and little else; a visitor that narrows it still gets the best. */
class PathAndNearSearchTest {
    private static final double MISS = Double.POSITIVE_INFINITY;

    private GridIndex index = new GridIndex();
    private final Map<Integer, double[]> boxes = new TreeMap<>();

    @Property(seed = "1", tries = 100)
    void sweepsAndRaysVisitWhatAScanFinds(@ForAll BoxMaker one, @ForAll BoxMaker other, @ForAll long seed) {
        Random random = fill(one, other, seed);
        for (int turn = 0; turn < 30; turn++) {
            double[] from = one.next(random);
            double[] to = other.next(random);
            boolean ray = random.nextBoolean();
            double[] box = ray ? BoxMaker.box(from[0], from[1], 0, 0) : from;
            double x = random.nextInt(4) == 0 ? box[0] : to[0];
            double y = random.nextInt(4) == 0 ? box[1] : to[1];
            double dx = x - box[0];
            double dy = y - box[1];
            Consumer<IntToDoubleFunction> search = visitor -> {
                if (ray) {
                    index.searchRay(box[0], box[1], x, y, visitor);
                } else {
                    index.searchSweep(box[0], box[1], box[2], box[3], dx, dy, visitor);
                }
            };
            check(search, id -> entry(box, dx, dy, boxes.get(id), 0), 1);
        }
    }

    @Property(seed = "2", tries = 100)
    void theNearestSearchVisitsWhatAScanFinds(@ForAll BoxMaker one, @ForAll BoxMaker other, @ForAll long seed) {
        Random random = fill(one, other, seed);
        for (int turn = 0; turn < 30; turn++) {
            double[] at = one.next(random);
            double radius = turn % 3 == 0 ? Double.POSITIVE_INFINITY : Math.pow(5, random.nextInt(6));
            check(visitor -> index.searchNearest(at[0], at[1], radius, visitor), id -> distance(at, id), radius);
        }
    }

    /** On a tight lattice most meetings are mere touches. An index of a few boxes searches in a way of its own. */
    @Example
    void whatIsOnlyTouchedIsVisitedAndWhatIsClearlyMissedIsNot() {
        Random random = new Random(3);
        for (int round = 0; round < 120; round++) {
            double unit = new double[] {1, 49, 0x1p-9}[round % 3];
            double corner = unit * new double[] {-6, 0x1p30, -0x1p40, 1000}[round % 4];
            Supplier<double[]> maker = () -> BoxMaker.box(
                    corner + unit * random.nextInt(12),
                    corner + unit * random.nextInt(12),
                    unit * random.nextInt(3),
                    unit * random.nextInt(3));
            index = new GridIndex();
            boxes.clear();
            for (int id = random.nextInt(round % 5 == 0 ? 60 : 12); id >= 0; id--) put(id, maker.get());
            for (int turn = 0; turn < 10; turn++) {
                checkSweep(maker.get(), unit * random.nextInt(-7, 8), unit * random.nextInt(-7, 8), unit / 2);
                double[] at = maker.get();
                double radius = unit * random.nextInt(6);
                check(visitor -> index.searchNearest(at[0], at[1], radius, visitor), id -> distance(at, id), radius);
            }
        }
    }

    @Example
    void aSearchAddsNothingThatItMissesByAFifthOfABox() {
        for (int id = 0; id < 2500; id++) put(id, BoxMaker.box(id % 50 * 20, id / 50 * 20, 10, 10));
        List<Integer> visited = new ArrayList<>();
        IntToDoubleFunction record = id -> visited.add(id) ? 1000 : 0;
        index.searchRay(-100, 512, 1100, 518, record);
        index.searchSweep(512, -100, 518, -90, 0, 1200, record);
        index.searchNearest(515, 515, 4, record);
        assertThat(visited).isEmpty();
        index.searchRay(5, 5, 985, 985, record);
        assertThat(visited).hasSize(50).allMatch(id -> id % 51 == 0);
    }

    /** The diagonal y = x passes through the boxes of the lattice's diagonal, however far away it starts. */
    @Example
    void aRayFromAnyDistanceVisitsWhatItCrosses() {
        for (int id = 0; id < 100; id++) put(id, BoxMaker.box(id % 10 * 20, id / 10 * 20, 10, 10));
        for (double far : new double[] {1e9, -1e15, 1e18, -1e22, 1e99}) {
            List<Integer> visited = new ArrayList<>();
            index.searchRay(far, far, -far, -far, id -> visited.add(id) ? 1 : 0);
            assertThat(visited).as("from %s", far).contains(0, 11, 22, 33, 44, 55, 66, 77, 88, 99);
        }
    }

    private void put(int id, double[] box) {
        boxes.put(id, box);
        index.set(id, box[0], box[1], box[2], box[3]);
    }

    private void checkSweep(double[] box, double dx, double dy, double clearMiss) {
        List<Integer> visited = check(
                visitor -> index.searchSweep(box[0], box[1], box[2], box[3], dx, dy, visitor),
                id -> entry(box, dx, dy, boxes.get(id), 0),
                1);
        assertThat(visited).noneMatch(id -> entry(box, dx, dy, boxes.get(id), clearMiss) == MISS);
    }

    private double distance(double[] at, int id) {
        double[] box = boxes.get(id);
        return Math.hypot(
                Math.max(0, Math.max(box[0] - at[0], at[0] - box[2])),
                Math.max(0, Math.max(box[1] - at[1], at[1] - box[3])));
    }

    /** Returns the ids that a search visits if it is never narrowed. */
    private List<Integer> check(Consumer<IntToDoubleFunction> search, IntToDoubleFunction measure, double limit) {
        List<Integer> visited = new ArrayList<>();
        search.accept(id -> {
            visited.add(id);
            return limit;
        });
        assertThat(visited).doesNotHaveDuplicates();
        assertThat(boxes.keySet().stream().filter(id -> measure.applyAsDouble(id) <= limit && !visited.contains(id)))
                .isEmpty();
        double[] best = {limit};
        search.accept(id -> best[0] = Math.min(best[0], measure.applyAsDouble(id)));
        assertThat(best[0])
                .isEqualTo(boxes.keySet().stream()
                        .mapToDouble(measure::applyAsDouble)
                        .reduce(limit, Math::min));
        int[] calls = {0};
        search.accept(id -> - ++calls[0]);
        assertThat(calls[0]).as("visits if the first says stop").isEqualTo(Math.min(1, visited.size()));
        return visited;
    }

    private static double entry(double[] box, double dx, double dy, double[] other, double slack) {
        double enter = 0;
        double leave = 1;
        for (int axis = 0; axis < 2; axis++) {
            double speed = axis == 0 ? dx : dy;
            double low = other[axis] - box[axis + 2] - slack;
            double high = other[axis + 2] - box[axis] + slack;
            if (speed == 0 && (low > 0 || high < 0)) return MISS;
            if (speed == 0) continue;
            enter = Math.max(enter, Math.min(low / speed, high / speed));
            leave = Math.min(leave, Math.max(low / speed, high / speed));
        }
        return enter <= leave ? enter : MISS;
    }

    private Random fill(BoxMaker one, BoxMaker other, long seed) {
        Assume.that(one != BoxMaker.EXTREMES && other != BoxMaker.EXTREMES);
        Random random = new Random(seed);
        index.clear();
        boxes.clear();
        int ids = 1 + random.nextInt(300);
        for (int i = 0; i < 600; i++) {
            GridIndexTest.change(index, boxes, random.nextInt(ids), i % 2 == 0 ? one : other, random);
        }
        return random;
    }
}
