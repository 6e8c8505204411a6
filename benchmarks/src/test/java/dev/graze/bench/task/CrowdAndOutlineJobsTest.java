package dev.graze.bench.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;

class CrowdAndOutlineJobsTest {

    @Test
    void theQueryAndTheGridAloneFindTheSamePairs() {
        double byQuery = CrowdJobs.neighbours(2_000, false).run();

        // 8,000 pairs, whose mean square distance is half of 32 squared.
        assertThat(byQuery).isCloseTo(8_000 * 512, withinPercentage(10));
        assertThat(CrowdJobs.neighbours(2_000, true).run()).isCloseTo(byQuery, withinPercentage(1e-9));
    }

    @Test
    void twoThreadsMoveACrowdAsOneDoes() {
        assertThat(CrowdJobs.packed(5_000, 2).run())
                .isEqualTo(CrowdJobs.packed(5_000, 1).run());
    }

    @Test
    void mostProbesMeetTheShore() {
        OutlineJobs island = new OutlineJobs(4_000);

        assertThat(island.rays().run()).isGreaterThan(0.8 * OutlineJobs.PLACES);
        assertThat(island.moves().run()).isGreaterThan(OutlineJobs.PLACES);
        assertThat(island.contacts().run()).isGreaterThan(OutlineJobs.PLACES);
    }
}
