package dev.graze.bench.task;

import dev.graze.bench.report.Figures;
import dev.graze.bench.report.Suite;
import dev.graze.bench.report.Table;
import java.util.List;
import java.util.function.Consumer;
import org.openjdk.jmh.runner.RunnerException;

/** Awkward layouts at two sizes. */
public final class AwkwardSuite implements Suite {
    static final List<Task> TASKS = List.of(
            Task.ROW,
            Task.COLUMN,
            Task.DIAGONAL,
            Task.LATTICE,
            Task.KNOT,
            Task.TELEPORTING,
            Task.STATIC_ADDED,
            Task.STATIC_MOVED);

    private static final int FEW = 10_000;
    private static final int MANY = 100_000;

    @Override
    public String name() {
        return "awkward";
    }

    @Override
    public String measure(Consumer<String> progress) throws RunnerException {
        Measurements measurements = new Measurements(progress);
        Table table = new Table(List.of("Layout", "10,000 movers (ms)", "100,000 movers (ms)", "Ratio"));
        for (Task task : TASKS) {
            measurements.measure(task, FEW);
            measurements.measure(task, MANY);
            double few = measurements.millis(task, FEW);
            double many = measurements.millis(task, MANY);
            table.add(List.of(task.title(), Figures.rounded(few), Figures.rounded(many), Figures.rounded(many / few)));
        }
        return table.toString();
    }
}
