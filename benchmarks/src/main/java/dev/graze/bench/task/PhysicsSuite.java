package dev.graze.bench.task;

import dev.graze.bench.report.Suite;
import java.util.function.Consumer;
import org.openjdk.jmh.runner.RunnerException;

/** A whole step of dyn4j on Graze's grid, beside the same on its own trees. */
public final class PhysicsSuite implements Suite {
    @Override
    public String name() {
        return "dyn4j";
    }

    @Override
    public String measure(Consumer<String> progress) throws RunnerException {
        Task[] tasks = {Task.FREE_BODIES, Task.STACKED_BODIES, Task.SLEEPING_BODIES, Task.FEW_BODIES};
        Measurements measurements = new Measurements(progress);
        measurements.measureRounds(1, tasks);
        return measurements.comparison(tasks);
    }
}
