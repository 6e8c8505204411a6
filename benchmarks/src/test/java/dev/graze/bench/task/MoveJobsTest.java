package dev.graze.bench.task;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.World;
import dev.graze.engine.Graze;
import org.junit.jupiter.api.Test;

class MoveJobsTest {
    @Test
    void theBoxCrossesTheWholeFloorInEachRun() {
        Job job = MoveJobs.onFloor();
        for (int run = 0; run < 2; run++) {
            job.advance();
            assertThat(job.run()).isEqualTo(2.0 * MoveJobs.FLOOR_MOVES);
        }
    }

    @Test
    void moversKeepBlockingEachOtherAndNeverOverlap() {
        World<String> world = Graze.world();
        Job job = MoveJobs.blocking(world, 1_000);
        for (int run = 0; run < 200; run++) job.run();
        assertThat(job.run()).isBetween(10.0, 200.0);
        world.step();
        assertThat(world.contacts()).isNotEmpty().allMatch(contact -> contact.depth() < 1e-9);
    }
}
