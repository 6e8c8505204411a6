package dev.graze.bench.step;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class StepTableTest {
    private static final Workload SWARM = new Workload("swarm", 10_000, 0);
    private static final Workload MIXED = new Workload("mixed", 10_000, 0);

    @Test
    void comparesGrazeWithTheFastestLibraryAndNotWithTheHashGrid() {
        String text = table(
                new Timing(SWARM, Contender.GRAZE, 0.5, 0.7, 0),
                new Timing(SWARM, Contender.JTS, 4, 9, 123_456),
                new Timing(SWARM, Contender.DYN4J_TREE, 6, 7, 10),
                new Timing(SWARM, Contender.DYN4J_SAP, 3, 8, 20),
                new Timing(SWARM, Contender.HASH_GRID, 1, 2, 0.004));
        assertThat(text)
                .contains("| Actors | Graze | JTS | dyn4j | Hash grid | Fastest library ÷ Graze |")
                .contains("| swarm | 10,000 | 0.500 (0.700) | 4.00 (9.00) | 3.00 (8.00) Sap | 1.00 (2.00) | 6.00 |")
                .contains("| Most bytes | | 0 | 123,000 | 20.0 | 0.00400 | |");
    }

    @Test
    void grazeAloneHasNoRatioAndShowsItsLargestAllocation() {
        String text = table(new Timing(SWARM, Contender.GRAZE, 1, 1, 7), new Timing(MIXED, Contender.GRAZE, 1, 1, 2));
        assertThat(text).contains("| Most bytes | | 7.00 |").doesNotContain("Fastest library");
    }

    @Test
    void showsWhatWasNotRunAsMissing() {
        String text = table(
                new Timing(SWARM, Contender.JTS, 4, 5, 0),
                new Timing(MIXED, Contender.GRAZE, 1, 2, 0),
                new Timing(MIXED, Contender.JTS, 5, 6, 0));
        assertThat(text).contains("| swarm | 10,000 | – | 4.00 (5.00) | – |");
    }

    private static String table(Timing... timings) {
        return new StepTable(List.of(timings)).markdown().replaceAll(" +", " ");
    }
}
