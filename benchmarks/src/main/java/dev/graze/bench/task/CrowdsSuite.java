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
        Turns turns = new Turns(progress);
        turns.measure(2, tasks);
        return turns.alone(tasks) + "\n"
                + turns.ratioLine("- `moveCrowd`, in steps", Task.CROWD, Task.CROWD_STEP)
                + turns.ratioLine("- The gain of two threads", Task.LARGE_CROWD, Task.LARGE_CROWD_SHARED)
                + turns.ratioLine("- `pairsWithin` ÷ the grid alone", Task.NEIGHBOURS, Task.NEIGHBOURS_BY_GRID);
    }
}
