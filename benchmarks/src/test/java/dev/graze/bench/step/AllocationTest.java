package dev.graze.bench.step;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.examples.scene.Scenes;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AllocationTest {
    private static final int WARM_UP_STEPS = 400;
    private static final int STEPS = 200;

    static List<String> scenes() {
        return Scenes.boxNames();
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void aWarmStepAllocatesNothing(String name) {
        Workload workload = new Workload(name, 2_000, name.equals("level") ? 20_000 : 0);
        assertThat(bytesOfWarmSteps(workload, Contender.GRAZE)).isZero();
    }

    @Test
    void theMeterSeesATreeBeingRebuilt() {
        assertThat(bytesOfWarmSteps(new Workload("swarm", 200, 0), Contender.JTS))
                .isPositive();
    }

    private static long bytesOfWarmSteps(Workload workload, Contender contender) {
        Tally tally = new Tally();
        MeteredStep step = workload.start(contender, tally);
        step.play(WARM_UP_STEPS);
        long heard = tally.sum();
        long bytes = step.play(STEPS);
        assertThat(tally.sum()).as("events in the measured steps").isGreaterThan(heard);
        return bytes;
    }
}
