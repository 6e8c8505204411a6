package dev.graze.bench.task;

import dev.graze.bench.report.Suite;
import java.util.function.Consumer;
import org.openjdk.jmh.runner.RunnerException;

/** Box queries and rays beside the peers, and Graze's other queries and its tile layers. */
public final class QueriesSuite implements Suite {
    @Override
    public String name() {
        return "queries";
    }

    @Override
    public String measure(Consumer<String> progress) throws RunnerException {
        Task[] alone = {
            Task.NEAREST,
            Task.CIRCLE,
            Task.CAST,
            Task.ALTERNATE_FEW,
            Task.ALTERNATE_MANY,
            Task.SMALL_LAYER,
            Task.LARGE_LAYER
        };
        Turns turns = new Turns(progress);
        turns.measure(2, Task.BOX);
        turns.measure(2, Task.RAY);
        turns.measure(1, alone);
        return turns.comparison(Task.BOX, Task.RAY) + "\n" + turns.alone(alone);
    }
}
