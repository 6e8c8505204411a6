package dev.graze.bench.step;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class StepTablesTest {
    private static final Workload SWARM = new Workload("swarm", 10_000, 0);
    private static final Workload MIXED = new Workload("mixed", 10_000, 0);

    @Test
    void comparesGrazeWithTheFastestLibraryAndNotWithTheHashGrid() {
        String text = tables(
                new Timing(SWARM, Contender.GRAZE, 0.5, 0),
                new Timing(SWARM, Contender.JTS, 4, 123_456),
                new Timing(SWARM, Contender.DYN4J_TREE, 6, 10),
                new Timing(SWARM, Contender.DYN4J_SAP, 3, 20),
                new Timing(SWARM, Contender.JBOX2D, 5, 0.004),
                new Timing(SWARM, Contender.HASH_GRID, 1, 0));
        assertThat(text)
                .contains("| Scene | Actors | Graze | JTS | dyn4j | JBox2D | Hash grid | Fastest library ÷ Graze |")
                .contains("| swarm | 10,000 | 0.500 | 4.00 | 3.00 (Sap) | 5.00 | 1.00 | 6.00 |")
                .contains("| swarm | 10,000 | 0 | 123,000 | 20.0 (Sap) | 0.00400 | 0 |");
    }

    @Test
    void comparesHardScenesWithEasyOnesOfTheSameSize() {
        String text = tables(
                new Timing(new Workload("swarm", 1_000, 0), Contender.GRAZE, 0.01, 0),
                new Timing(SWARM, Contender.GRAZE, 0.5, 0),
                new Timing(MIXED, Contender.GRAZE, 1, 0),
                new Timing(new Workload("level", 2_000, 20_000), Contender.GRAZE, 0.2, 0),
                new Timing(new Workload("level", 2_000, 200_000), Contender.GRAZE, 0.25, 0));
        assertThat(text)
                .contains("| mixed ÷ swarm | 10,000 | 2.00 |")
                .contains("| level, 200,000 statics ÷ level, 20,000 statics | 2,000 | 1.25 |")
                .doesNotContain("Fastest library");
    }

    @Test
    void showsWhatWasNotRunAsMissing() {
        String text = tables(
                new Timing(SWARM, Contender.JTS, 4, 0),
                new Timing(MIXED, Contender.GRAZE, 1, 0),
                new Timing(MIXED, Contender.JTS, 5, 0));
        assertThat(text).contains("| swarm | 10,000 | – | 4.00 | – |").doesNotContain("÷ swarm");
    }

    private static String tables(Timing... timings) {
        return new StepTables(List.of(timings)).markdown().replaceAll(" +", " ");
    }
}
