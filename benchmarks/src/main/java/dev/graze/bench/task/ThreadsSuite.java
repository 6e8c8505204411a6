package dev.graze.bench.task;

import dev.graze.bench.report.Figures;
import dev.graze.bench.report.Suite;
import dev.graze.bench.report.Table;
import java.util.List;
import java.util.function.Consumer;
import org.openjdk.jmh.runner.RunnerException;

/** A world on two threads, beside what the machine gives to two worlds that share nothing. */
public final class ThreadsSuite implements Suite {
    private static final int ROUNDS = 2;
    private static final List<Task> TASKS = List.of(Task.ONE_THREAD, Task.TWO_THREADS, Task.TWO_WORLDS);

    @Override
    public String name() {
        return "threads";
    }

    @Override
    public String measure(Consumer<String> progress) throws RunnerException {
        Measurements measurements = new Measurements(progress);
        Table table = new Table(List.of("Actors", "One thread (ms)", "Two threads (ms)", "Gain", "Gain of two worlds"));
        for (int actors : new int[] {100_000, 1_000_000}) {
            for (int round = 0; round < ROUNDS; round++) {
                for (Task task : TASKS) measurements.measure(task, actors);
            }
            double one = measurements.millis(Task.ONE_THREAD, actors);
            double two = measurements.millis(Task.TWO_THREADS, actors);
            table.add(List.of(
                    Figures.whole(actors),
                    Figures.rounded(one),
                    Figures.rounded(two),
                    Figures.rounded(one / two),
                    Figures.rounded(2 * one / measurements.millis(Task.TWO_WORLDS, actors))));
        }
        return table.toString();
    }
}
