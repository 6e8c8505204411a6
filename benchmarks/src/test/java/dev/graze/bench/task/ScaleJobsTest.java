package dev.graze.bench.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ScaleJobsTest {
    static List<Task> layouts() {
        return AwkwardSuite.TASKS;
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void contactsKeepBeginningInEachAwkwardLayoutButTheLattice(Task task) {
        Job job = task.start(Library.GRAZE, 400);
        double early = play(job, 150);
        assertThat(play(job, 150) > early).isEqualTo(task != Task.LATTICE);
    }

    @Test
    void twoThreadsHearWhatOneDoes() {
        assertThat(play(Task.TWO_THREADS.start(Library.GRAZE, 20_000), 5))
                .isPositive()
                .isEqualTo(play(Task.ONE_THREAD.start(Library.GRAZE, 20_000), 5));
    }

    @Test
    void eachReplayHearsTheSameEvents() {
        Job job = new SwarmJobs(1_000, 1).replays();
        double first = job.run();
        double second = job.run();
        assertThat(job.run() - second).isPositive().isEqualTo(second - first);
    }

    private static double play(Job job, int runs) {
        double result = 0;
        for (int i = 0; i < runs; i++) {
            job.advance();
            result = job.run();
        }
        return result;
    }
}
