package dev.graze.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

class GridIndexTest {
    @Property(seed = "1", tries = 200)
    void searchesLikeAScanThroughAnyChanges(
            @ForAll BoxMaker one,
            @ForAll BoxMaker other,
            @ForAll long seed,
            @ForAll @IntRange(min = -5, max = 12) int hint) {
        Random random = new Random(seed);
        GridIndex index = hint > 6 ? new GridIndex() : new GridIndex(Math.pow(10, hint));
        Map<Integer, double[]> boxes = new TreeMap<>();
        int ids = 1 + random.nextInt(400);
        for (int turn = 0; turn < 4000; turn++) {
            BoxMaker maker = random.nextInt(2000) > turn - 1000 ? one : other;
            change(index, boxes, random.nextInt(ids), maker, random);
            if (turn % 16 != 0) continue;
            double[] area = (random.nextBoolean() ? one : other).next(random);
            assertThat(index.size()).isEqualTo(boxes.size());
            assertThat(search(index, area))
                    .isEqualTo(boxes.keySet().stream()
                            .filter(id -> BoxMaker.meet(boxes.get(id), area))
                            .toList());
        }
    }

    @Example
    void aGiantSearchAcrossEmptySpaceFindsAll() {
        GridIndex index = new GridIndex();
        index.set(0, -1e12, -1e12, -1e12 + 0.001, -1e12 + 0.001);
        index.set(1, 1e12, 1e12, 1e12, 1e12);
        assertThat(search(index, new double[] {-1e300, -1e300, 1e300, 1e300})).containsExactly(0, 1);
    }

    @Example
    void stopsWhenTheVisitorSaysSo() {
        GridIndex index = new GridIndex();
        for (int size = 1; size <= 400; size++) {
            index.set(size, size, size, size + 1, size + 1);
            int[] left = {(size + 1) / 2};
            double reach = size % 2 == 0 ? size : 1e9;
            assertThat(index.searchBox(0, 0, reach, reach, id -> --left[0] > 0)).isFalse();
            assertThat(left[0]).isZero();
        }
    }

    @Example
    void aRefusedBoxChangesNothing() {
        GridIndex index = new GridIndex();
        index.set(4, 0, 0, 1, 1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> index.set(4, 5, Double.NaN, 6, 6))
                .withMessageContainingAll("minY", "NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> index.set(-1, 0, 0, 1, 1))
                .withMessageContainingAll("id", "-1");
        assertThat(search(index, new double[] {0, 0, 0, 0})).containsExactly(4);
    }

    @Example
    void badSearchesAreRefusedByName() {
        GridIndex index = new GridIndex();
        Map<String, ThrowingCallable> calls = Map.of(
                "cellSize", () -> new GridIndex(0),
                "id", () -> index.set(1 << 28, 0, 0, 1, 1),
                "maxX", () -> index.searchBox(2, 0, 1, 1, id -> true),
                "maxY", () -> index.searchSweep(0, 2, 1, 1, 0, 0, id -> 1),
                "dy", () -> index.searchSweep(0, 0, 1, 1, 0, Double.NaN, id -> 1),
                "x2", () -> index.searchRay(0, 0, Double.POSITIVE_INFINITY, 1, id -> 1),
                "radius", () -> index.searchNearest(0, 0, -1, id -> 1));
        calls.forEach((name, call) ->
                assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(name));
    }

    static void change(GridIndex index, Map<Integer, double[]> boxes, int id, BoxMaker maker, Random random) {
        int choice = random.nextInt(3000);
        if (choice == 0) {
            index.clear();
            boxes.clear();
        } else if (choice < 600) {
            assertThat(index.remove(id)).isEqualTo(boxes.remove(id) != null);
        } else {
            double[] box = choice < 1500 && boxes.containsKey(id) ? nudged(boxes.get(id), random) : maker.next(random);
            boxes.put(id, box);
            index.set(id, box[0], box[1], box[2], box[3]);
        }
        assertThat(index.contains(id)).isEqualTo(boxes.containsKey(id));
    }

    private static double[] nudged(double[] box, Random random) {
        int dx = random.nextInt(5) - 2;
        int dy = random.nextInt(5) - 2;
        return new double[] {box[0] + dx, box[1] + dy, box[2] + dx + random.nextInt(3), box[3] + dy};
    }

    private static List<Integer> search(GridIndex index, double[] area) {
        List<Integer> found = new ArrayList<>();
        assertThat(index.searchBox(area[0], area[1], area[2], area[3], found::add))
                .isTrue();
        Collections.sort(found);
        return found;
    }
}
