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
        Measurements measurements = new Measurements(progress);
        measurements.measureRounds(2, Task.BOX);
        measurements.measureRounds(2, Task.RAY);
        measurements.measureRounds(1, alone);
        return measurements.comparison(Task.BOX, Task.RAY) + "\n" + measurements.alone(alone);
    }
}
