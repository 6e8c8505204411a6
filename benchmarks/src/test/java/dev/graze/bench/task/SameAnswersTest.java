package dev.graze.bench.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.examples.scene.BoxScene;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SameAnswersTest {
    @ParameterizedTest
    @EnumSource(names = {"JTS", "DYN4J", "DYN4J_PIECES", "JBOX2D"})
    void aPeerFindsTheSameBoxesAndFirstHits(Library library) {
        BoxScene scene = QueryJobs.swarm(10_000);
        Finder graze = Finder.of(Library.GRAZE, scene);
        Finder peer = Finder.of(library, scene);
        Places places = new Places(scene.boxes());
        Places.Question compare = (x, y, dx, dy) -> {
            long found = graze.box(x, y, QueryJobs.WINDOW);
            double time = graze.ray(x, y, dx, dy);
            assertThat(peer.box(x, y, QueryJobs.WINDOW)).isEqualTo(found);
            assertThat(peer.ray(x, y, dx, dy)).isCloseTo(time, within(1e-9));
            return found > 0 && time > 0 && time < 1 ? 1 : 0;
        };
        for (int batch = 0; batch < 4; batch++) assertThat(places.ask(compare)).isGreaterThan(100);
    }

    @ParameterizedTest
    @EnumSource(names = {"DYN4J_SAT", "DYN4J_GJK"})
    void dyn4jFindsTheSamePairsAndDepths(Library library) {
        Map<List<Integer>, Double> expected = new HashMap<>();
        Map<List<Integer>, Double> found = new HashMap<>();
        Job graze = recording(Library.GRAZE, expected);
        Job peer = recording(library, found);
        for (int step = 0; step < 30; step++) {
            expected.clear();
            found.clear();
            for (Job job : List.of(graze, peer)) {
                job.advance();
                job.run();
            }
            // Shapes that only share a boundary are a contact for Graze, and for dyn4j as the rounding falls.
            expected.values().removeIf(depth -> depth < 1e-9);
            found.values().removeIf(depth -> depth < 1e-9);
            assertThat(found.keySet()).hasSizeGreaterThan(20).hasSameElementsAs(expected.keySet());
            found.forEach(
                    (pair, depth) -> assertThat(depth).as("%s", pair).isCloseTo(expected.get(pair), within(1e-5)));
        }
    }

    private static Job recording(Library library, Map<List<Integer>, Double> depths) {
        return new ShapeJob(
                library,
                1_000,
                (a, b, normalX, normalY, depth) -> assertThat(
                                depths.put(List.of(Math.min(a, b), Math.max(a, b)), depth))
                        .isNull());
    }
}
