package dev.graze.bench.task;

import dev.graze.bench.report.Figures;
import dev.graze.bench.report.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Measures tasks in forks that take turns, so that a drift in the machine's speed falls on all sides of a ratio. */
final class Measurements {
    private final Map<Entry, Totals> totals = new HashMap<>();
    private final Consumer<String> progress;

    Measurements(Consumer<String> progress) {
        this.progress = progress;
    }

    /** Adds a fork of each task and each of its libraries per round, at the usual size. */
    void measureRounds(int rounds, Task... tasks) throws RunnerException {
        for (int round = 0; round < rounds; round++) {
            for (Task task : tasks) {
                for (Library library : task.libraries()) fork(task, library, Task.USUAL_ACTORS);
            }
        }
    }

    /** Adds one fork of Graze at some size. */
    void measure(Task task, int actors) throws RunnerException {
        fork(task, Library.GRAZE, actors);
    }

    /** Milliseconds for one run of Graze at a size. */
    double millis(Task task, int actors) {
        return totalsOf(task, Library.GRAZE, actors).meanTime() / 1000;
    }

    /** Microseconds and bytes for one operation of Graze at a size. */
    String cell(Task task, int actors) {
        return cell(task, totalsOf(task, Library.GRAZE, actors));
    }

    private static String cell(Task task, Totals all) {
        return Figures.rounded(all.meanTime() / task.operations()) + " ("
                + Figures.rounded(all.meanBytes() / task.operations()) + ")";
    }

    /** A line with Graze's time for one task over its time for another. */
    String ratioLine(String title, Task above, Task below) {
        return title + ": " + Figures.rounded(time(above, Library.GRAZE) / time(below, Library.GRAZE)) + ".\n";
    }

    /** Microseconds for one operation. */
    private double time(Task task, Library library) {
        return totalsOf(task, library).meanTime() / task.operations();
    }

    /** A table of Graze beside its peers, and the ratio to the fastest of them. The tasks have the same columns. */
    String comparison(Task... tasks) {
        List<String> columns =
                tasks[0].libraries().stream().map(Library::column).distinct().toList();
        List<String> headings = new ArrayList<>(List.of("µs (bytes)"));
        headings.addAll(columns);
        headings.add("Fastest library ÷ Graze");
        Table table = new Table(headings);
        for (Task task : tasks) {
            List<String> cells = new ArrayList<>(List.of(task.title()));
            for (String column : columns) {
                Library shown = fastest(
                        task,
                        task.libraries().stream()
                                .filter(each -> each.column().equals(column))
                                .toList());
                cells.add(cell(task, totalsOf(task, shown)));
            }
            cells.add(ratio(task, fastest(task, task.peers())));
            table.add(cells);
        }
        return table.toString();
    }

    /** A table of Graze alone. */
    String alone(Task... tasks) {
        Table table = new Table(List.of("Graze alone", "µs", "Bytes"));
        for (Task task : tasks) {
            table.add(List.of(task.title(), Figures.rounded(time(task, Library.GRAZE)), bytes(task, Library.GRAZE)));
        }
        return table.toString();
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
        return totalsOf(task, library, Task.USUAL_ACTORS);
    }

    private Totals totalsOf(Task task, Library library, int actors) {
        return Objects.requireNonNull(totals.get(new Entry(task, library, actors)));
    }

    private void fork(Task task, Library library, int actors) throws RunnerException {
        Totals forked = Totals.measure(new OptionsBuilder()
                .include(TaskBenchmark.class.getName())
                .param("task", task.name())
                .param("library", library.name())
                .param("actors", Integer.toString(actors))
                .threads(task.copies()));
        totals.merge(new Entry(task, library, actors), forked, Totals::plus);
        String micros = Figures.rounded(forked.meanTime() / task.operations());
        progress.accept("%s, %s: %s µs".formatted(task.title(), library, micros));
    }

    private record Entry(Task task, Library library, int actors) {}
}
