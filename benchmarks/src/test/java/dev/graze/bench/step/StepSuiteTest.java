package dev.graze.bench.step;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.bench.step.StepSuite.Run;
import java.util.List;
import org.junit.jupiter.api.Test;

class StepSuiteTest {
    @Test
    void runsSwarmAndCrowdInTwoSizesByDefault() {
        assertThat(new StepSuite(false, List.of(), List.of(), List.of())
                        .runs().stream().map(Run::workload).distinct())
                .containsExactly(
                        new Workload("swarm", 10_000, 0),
                        new Workload("swarm", 100_000, 0),
                        new Workload("crowd", 10_000, 0),
                        new Workload("crowd", 100_000, 0));
    }

    @Test
    void aFullRunHasBothLevelsAndLeavesOutOnlyPeers() {
        assertThat(new StepSuite(true, List.of(), List.of(), List.of()).runs())
                .contains(
                        new Run(new Workload("level", 2_000, 20_000), Contender.GRAZE),
                        new Run(new Workload("level", 2_000, 200_000), Contender.JBOX2D),
                        new Run(new Workload("bullets", 1_000_000, 0), Contender.GRAZE),
                        new Run(new Workload("swarm", 1_000_000, 0), Contender.JTS))
                .doesNotContain(
                        new Run(new Workload("crowd", 1_000_000, 0), Contender.JTS),
                        new Run(new Workload("swarm", 1_000_000, 0), Contender.DYN4J_TREE),
                        new Run(new Workload("swarm", 1_000, 0), Contender.DYN4J_SAP));
    }

    @Test
    void grazeAndJtsTakeTurnsOnSwarm() {
        StepSuite suite = new StepSuite(true, List.of(), List.of(), List.of());
        assertThat(suite.turns(new Workload("swarm", 1_000_000, 0)))
                .extracting(run -> run.contender().label())
                .containsExactly("graze", "jts", "graze", "jts", "graze", "jts");
    }

    @Test
    void aNamedContenderRunsAtAnySize() {
        assertThat(new StepSuite(false, List.of("crowd"), List.of(100_000), List.of(Contender.DYN4J_SAP)).runs())
                .containsExactly(new Run(new Workload("crowd", 100_000, 0), Contender.DYN4J_SAP));
    }
}
