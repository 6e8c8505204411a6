package dev.graze.bench.task;

import dev.graze.bench.report.Suite;
import java.util.function.Consumer;
import org.openjdk.jmh.runner.RunnerException;

/** A snapshot and a restore of {@code swarm}, beside its step. */
public final class RollbackSuite implements Suite {
    @Override
    public String name() {
        return "rollback";
    }

    @Override
    public String measure(Consumer<String> progress) throws RunnerException {
        Task[] tasks = {Task.SWARM, Task.SNAPSHOT, Task.RESTORE, Task.REPLAY};
        Measurements measurements = new Measurements(progress);
        measurements.measureRounds(2, tasks);
        return measurements.alone(tasks) + "\n"
                + measurements.ratioLine("A snapshot, in steps", Task.SNAPSHOT, Task.SWARM);
    }
}
