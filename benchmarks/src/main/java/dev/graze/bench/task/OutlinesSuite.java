package dev.graze.bench.task;

import dev.graze.bench.report.Figures;
import dev.graze.bench.report.Suite;
import dev.graze.bench.report.Table;
import java.util.List;
import java.util.function.Consumer;
import org.openjdk.jmh.runner.RunnerException;

/** Making a large outline, beside JTS, and what a test against it costs at two sizes. */
public final class OutlinesSuite implements Suite {

    private static final int SMALL = 4_000;
    private static final int LARGE = 40_000;
    private static final int ROUNDS = 2;
    private static final List<Task> TASKS =
            List.of(Task.OUTLINE, Task.TRIANGULATION, Task.OUTLINE_RAY, Task.OUTLINE_MOVE, Task.OUTLINE_CONTACT);

    @Override
    public String name() {
        return "outlines";
    }

    @Override
    public String measure(Consumer<String> progress) throws RunnerException {
        Measurements measurements = new Measurements(progress);
        Table table = new Table(List.of("µs (bytes)", "4,000 points", "40,000 points", "Ratio"));
        for (int round = 0; round < ROUNDS; round++) {
            for (Task task : TASKS) {
                measurements.measure(task, SMALL);
                measurements.measure(task, LARGE);
            }
        }
        for (Task task : TASKS) {
            table.add(List.of(
                    task.title(),
                    measurements.cell(task, SMALL),
                    measurements.cell(task, LARGE),
                    Figures.rounded(measurements.millis(task, LARGE) / measurements.millis(task, SMALL))));
        }
        return table.toString();
    }
}
