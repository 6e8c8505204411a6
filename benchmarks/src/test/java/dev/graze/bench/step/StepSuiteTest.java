package dev.graze.bench.step;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.examples.scene.Scenes;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.util.MultisetStatistics;

class StepSuiteTest {
    @Test
    void runsTheSteeringScenesByDefault() {
        assertThat(StepSuite.steps(false, List.of(), List.of(), List.of()).forks().stream()
                        .map(Run::workload)
                        .distinct())
                .containsExactly(
                        new Workload("wander", 10_000, 0),
                        new Workload("circles", 10_000, 0),
                        new Workload("spinners", 10_000, 0));
    }

    @Test
    void aFullRunHasEverySceneAndLeavesOutOnlyPeers() {
        List<Run> forks = StepSuite.steps(true, List.of(), List.of(), List.of()).forks();

        assertThat(forks.stream().map(run -> run.workload().scene()).distinct())
                .containsExactlyElementsOf(Scenes.boxNames());
        assertThat(forks)
                .contains(
                        new Run(new Workload("level", 2_000, 200_000), Contender.JBOX2D),
                        new Run(new Workload("spinners", 100_000, 0), Contender.HASH_GRID),
                        new Run(new Workload("wander", 1_000_000, 0), Contender.GRAZE))
                .doesNotContain(
                        new Run(new Workload("wander", 1_000_000, 0), Contender.DYN4J_TREE),
                        new Run(new Workload("swarm", 10_000, 0), Contender.DYN4J_SAP));
    }

    @Test
    void contendersTakeTurnsOnAFrame() {
        assertThat(StepSuite.frames(false, List.of(), List.of(Contender.GRAZE, Contender.JTS))
                        .forks())
                .extracting(run -> run.contender().label())
                .containsExactly("graze", "jts", "graze", "jts");
    }

    @Test
    void aNamedContenderRunsAtAnySize() {
        assertThat(StepSuite.steps(false, List.of("crowd"), List.of(100_000), List.of(Contender.DYN4J_SAP))
                        .forks())
                .containsExactly(new Run(new Workload("crowd", 100_000, 0), Contender.DYN4J_SAP));
    }

    @Test
    void theSlowStepsOfOneForkShowAmongThoseOfAll() {
        MultisetStatistics even = new MultisetStatistics();
        even.addValue(1, 980);
        MultisetStatistics slow = new MultisetStatistics();
        slow.addValue(51, 20);
        Samples samples = new Samples();
        samples.add(even, 1_980, 0);
        samples.add(slow, 20, 6_000);

        Workload workload = new Workload("wander", 1, 0);
        assertThat(samples.timing(new Run(workload, Contender.JTS)))
                .isEqualTo(new Timing(workload, Contender.JTS, 2, 51, 3));
    }
}
