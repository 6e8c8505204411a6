package dev.graze.bench.task;

import dev.graze.bench.report.Figures;
import dev.graze.bench.report.Suite;
import dev.graze.bench.report.Table;
import java.util.List;
import java.util.function.Consumer;
import org.openjdk.jmh.runner.RunnerException;

/** Writing and reading a million boxes, beside making their world anew. */
public final class SavingSuite implements Suite {
    private static final int BOXES = 1_000_000;
    private static final List<Task> TASKS = List.of(Task.ADD_AND_STEP, Task.WRITE, Task.READ);

    @Override
    public String name() {
        return "saving";
    }

    @Override
    public String measure(Consumer<String> progress) throws RunnerException {
        Measurements measurements = new Measurements(progress);
        for (Task task : TASKS) measurements.measure(task, BOXES);
        Table table = new Table(List.of("A million boxes", "ms", "Ratio"));
        for (Task task : TASKS) {
            double millis = measurements.millis(task, BOXES);
            table.add(List.of(
                    task.title(),
                    Figures.rounded(millis),
                    Figures.rounded(millis / measurements.millis(Task.ADD_AND_STEP, BOXES))));
        }
        return table.toString();
    }
}
