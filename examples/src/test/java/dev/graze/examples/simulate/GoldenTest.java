package dev.graze.examples.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import dev.graze.examples.scene.Scenes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * Pins what every scene does, bit for bit, so that a JVM or a number of threads that changes a result is noticed. Other
 * tests show that the results are right. Change a line of the table only if its scene or a rule is meant to change.
 */
class GoldenTest {
    private static final String TABLE = "/golden.csv";

    @ParameterizedTest
    @CsvFileSource(resources = TABLE, numLinesToSkip = 1)
    void oneThread(String scene, int actors, int steps, String events, String positions) {
        assertThat(play(Graze.world(), scene, actors, steps)).isEqualTo(events + "," + positions);
    }

    @ParameterizedTest
    @CsvFileSource(resources = TABLE, numLinesToSkip = 1)
    void severalThreads(String scene, int actors, int steps, String events, String positions) {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        AtomicInteger tasks = new AtomicInteger();
        Executor counting = task -> {
            tasks.incrementAndGet();
            pool.execute(task);
        };
        try {
            assertThat(play(Graze.builder().executor(counting, 3).build(), scene, actors, steps))
                    .isEqualTo(events + "," + positions);
        } finally {
            pool.shutdownNow();
        }
        assertThat(tasks).as("the scene is large enough for threads").hasPositiveValue();
    }

    @Test
    void everySceneIsPinned() throws IOException {
        try (InputStream table = getClass().getResourceAsStream(TABLE)) {
            Stream<String> rows = new String(table.readAllBytes(), StandardCharsets.UTF_8).lines();
            assertThat(rows.skip(1).map(row -> row.split(",")[0])).containsExactlyElementsOf(Scenes.names());
        }
    }

    /** Returns the checksum that {@code simulate} prints, and one of every step's positions and contact geometry. */
    private static String play(World<Object> world, String scene, int actors, int steps) {
        Simulation simulation = new Simulation(Scenes.create(scene, actors, 1), world, steps);
        long[] hash = {0};
        simulation.run(List.of(step -> {
            for (Collider<Object> each : world.colliders()) {
                if (!each.isStatic()) hash[0] = fold(fold(hash[0], each.x()), each.y());
            }
            for (Contact<Object> each : world.contacts()) {
                hash[0] = fold(fold(fold(hash[0], each.normalX()), each.normalY()), each.depth());
            }
        }));
        return HexFormat.of().toHexDigits(simulation.tally().checksum()) + ","
                + HexFormat.of().toHexDigits(hash[0]);
    }

    private static long fold(long hash, double value) {
        long product = (hash ^ Double.doubleToLongBits(value)) * 0x9E3779B97F4A7C15L;
        return product ^ product >>> 32;
    }
}
