package dev.graze.bench.task;

import dev.graze.bench.report.Suite;
import java.util.function.Consumer;
import org.openjdk.jmh.runner.RunnerException;

/** Swept moves, walkers and a horde. */
public final class MovesSuite implements Suite {
    @Override
    public String name() {
        return "moves";
    }

    @Override
    public String measure(Consumer<String> progress) throws RunnerException {
        Task[] tasks = {Task.FLOOR_MOVE, Task.HORDE, Task.WALKERS, Task.BLOCKING_FEW, Task.BLOCKING_MANY};
        Measurements measurements = new Measurements(progress);
        measurements.measureRounds(1, tasks);
        return measurements.alone(tasks);
    }
}
