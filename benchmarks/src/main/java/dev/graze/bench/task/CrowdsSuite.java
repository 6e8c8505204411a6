package dev.graze.bench.task;

import dev.graze.bench.report.Suite;
import java.util.function.Consumer;
import org.openjdk.jmh.runner.RunnerException;

/** A crowd beside a step, on one thread and on two, and the search for neighbours beside the grid alone. */
public final class CrowdsSuite implements Suite {

    @Override
    public String name() {
        return "crowds";
    }

    @Override
    public String measure(Consumer<String> progress) throws RunnerException {
        Task[] tasks = {
            Task.CROWD,
            Task.CROWD_STEP,
            Task.LARGE_CROWD,
            Task.LARGE_CROWD_SHARED,
            Task.NEIGHBOURS,
            Task.NEIGHBOURS_BY_GRID
        };
        Measurements measurements = new Measurements(progress);
        measurements.measureRounds(2, tasks);
        return measurements.alone(tasks) + "\n"
                + measurements.ratioLine("- `moveCrowd`, in steps", Task.CROWD, Task.CROWD_STEP)
                + measurements.ratioLine("- The gain of two threads", Task.LARGE_CROWD, Task.LARGE_CROWD_SHARED)
                + measurements.ratioLine("- `pairsWithin` ÷ the grid alone", Task.NEIGHBOURS, Task.NEIGHBOURS_BY_GRID);
    }
}
