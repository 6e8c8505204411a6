package dev.graze.bench.task;

import dev.graze.bench.report.Figures;
import dev.graze.bench.report.Table;
import dev.graze.bench.report.Totals;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Measures tasks in forks that take turns, so that a drift in the machine's speed falls on all sides of a ratio. */
final class Turns {
    private final Map<Entry, Totals> totals = new HashMap<>();
    private final Consumer<String> progress;
    private final int warmUpSeconds;
    private final int seconds;

    Turns(int warmUpSeconds, int seconds, Consumer<String> progress) {
        this.warmUpSeconds = warmUpSeconds;
        this.seconds = seconds;
        this.progress = progress;
    }

    void measure(int rounds, Task... tasks) throws RunnerException {
        for (int round = 0; round < rounds; round++) {
            for (Task task : tasks) {
                fork(task, Library.GRAZE, Task.USUAL_ACTORS);
                for (Library peer : task.peers()) fork(task, peer, Task.USUAL_ACTORS);
            }
        }
    }

    /** Adds one fork of Graze at some size. */
    void measure(Task task, int actors) throws RunnerException {
        fork(task, Library.GRAZE, actors);
    }

    /** Milliseconds for one run at that size. */
    double millis(Task task, int actors) {
        return Objects.requireNonNull(totals.get(new Entry(task, Library.GRAZE, actors)))
                        .meanTime()
                / 1000;
    }

    /** A line with Graze's time for one task over its time for another. */
    String ratioLine(String title, Task above, Task below) {
        return "- " + title + ": " + Figures.rounded(time(above, Library.GRAZE) / time(below, Library.GRAZE)) + ".\n";
    }

    /** Microseconds for one operation. */
    double time(Task task, Library library) {
        return totalsOf(task, library).meanTime() / task.operations();
    }

    /** A table of Graze beside its peers, and the ratio to the fastest of them. */
    String comparison(Task... tasks) {
        Table table = new Table(List.of("Measure", "Time (µs)", "Bytes", "Time / Graze's"));
        StringBuilder ratios = new StringBuilder();
        for (Task task : tasks) {
            table.add(row(task, Library.GRAZE));
            for (String column :
                    task.peers().stream().map(Library::column).distinct().toList()) {
                table.add(row(
                        task,
                        fastest(
                                task,
                                task.peers().stream()
                                        .filter(peer -> peer.column().equals(column))
                                        .toList())));
            }
            Library best = fastest(task, task.peers());
            ratios.append("- %s: Graze is %s times as fast as the fastest peer, %s.\n"
                    .formatted(task.title(), ratio(task, best), best.column()));
        }
        return table + "\n" + ratios;
    }

    /** A table of Graze alone. */
    String alone(Task... tasks) {
        Table table = new Table(List.of("Graze alone", "Time (µs)", "Bytes"));
        for (Task task : tasks) {
            table.add(List.of(task.title(), Figures.rounded(time(task, Library.GRAZE)), bytes(task, Library.GRAZE)));
        }
        return table.toString();
    }

    private List<String> row(Task task, Library library) {
        return List.of(
                task.title() + ", " + library.column(),
                Figures.rounded(time(task, library)),
                bytes(task, library),
                ratio(task, library));
    }

    private String bytes(Task task, Library library) {
        return Figures.rounded(totalsOf(task, library).meanBytes() / task.operations());
    }

    private String ratio(Task task, Library library) {
        return Figures.rounded(time(task, library) / time(task, Library.GRAZE));
    }

    private Library fastest(Task task, List<Library> libraries) {
        return libraries.stream()
                .reduce((a, b) -> time(task, a) <= time(task, b) ? a : b)
                .orElseThrow();
    }

    private Totals totalsOf(Task task, Library library) {
        return Objects.requireNonNull(totals.get(new Entry(task, library, Task.USUAL_ACTORS)));
    }

    private void fork(Task task, Library library, int actors) throws RunnerException {
        Totals turn = Totals.measure(new OptionsBuilder()
                .include(TaskBenchmark.class.getName())
                .param("task", task.name())
                .param("library", library.name())
                .param("actors", Integer.toString(actors))
                .threads(task.copies())
                .warmupIterations(warmUpSeconds)
                .measurementTime(TimeValue.seconds(seconds)));
        totals.merge(new Entry(task, library, actors), turn, Totals::plus);
        String micros = Figures.rounded(turn.meanTime() / task.operations());
        progress.accept("%s, %s: %s µs".formatted(task.title(), library, micros));
    }

    private record Entry(Task task, Library library, int actors) {}
}
