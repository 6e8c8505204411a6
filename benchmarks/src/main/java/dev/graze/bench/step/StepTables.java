package dev.graze.bench.step;

import dev.graze.bench.report.Figures;
import dev.graze.bench.report.Table;
import dev.graze.examples.scene.Scenes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Writes the timings as Markdown. A figure or a ratio whose runs are missing is shown as missing. */
final class StepTables {
    private static final String NOT_RUN = "–";
    private static final Set<String> HARD_SWARMS = Set.of("mixed", "islands");

    private final List<Timing> timings;
    private final List<Workload> workloads;
    private final List<String> columns;

    StepTables(List<Timing> timings) {
        this.timings = timings;
        workloads = timings.stream().map(Timing::workload).distinct().toList();
        columns = timings.stream()
                .map(Timing::contender)
                .sorted()
                .map(Contender::column)
                .distinct()
                .toList();
    }

    String markdown() {
        return "Mean time per step, in milliseconds (" + NOT_RUN + " means not run):\n\n" + times() + scaling()
                + "\nMean bytes allocated per step:\n\n" + allocation();
    }

    private Table times() {
        boolean compares = workloads.stream().anyMatch(row -> lead(row).isPresent());
        List<String> headings = headings();
        if (compares) headings.add("Fastest library ÷ Graze");
        Table table = new Table(headings);
        for (Workload row : workloads) {
            List<String> cells = cells(row, Timing::millis);
            if (compares) cells.add(lead(row).map(Figures::rounded).orElse(NOT_RUN));
            table.add(cells);
        }
        return table;
    }

    private Table allocation() {
        Table table = new Table(headings());
        for (Workload row : workloads) table.add(cells(row, Timing::bytes));
        return table;
    }

    private String scaling() {
        Table table = new Table(List.of("Scenes", "Actors", "Ratio"));
        for (Workload row : workloads) {
            if (HARD_SWARMS.contains(row.scene())) {
                compare(table, row, new Workload("swarm", row.actors(), 0));
            } else if (row.statics() == Scenes.LEVEL_STATICS) {
                compare(table, row, new Workload(row.scene(), row.actors(), Workload.SMALL_LEVEL));
            }
        }
        return table.isEmpty() ? "" : "\nGraze's time on one scene over its time on another:\n\n" + table;
    }

    private void compare(Table table, Workload hard, Workload easy) {
        ratio(graze(hard), graze(easy))
                .ifPresent(ratio -> table.add(List.of(
                        hard.title() + " ÷ " + easy.title(), Figures.whole(hard.actors()), Figures.rounded(ratio))));
    }

    private List<String> headings() {
        List<String> headings = new ArrayList<>(List.of("Scene", "Actors"));
        headings.addAll(columns);
        return headings;
    }

    private List<String> cells(Workload row, ToDoubleFunction<Timing> figure) {
        List<String> cells = new ArrayList<>(List.of(row.title(), Figures.whole(row.actors())));
        for (String column : columns) {
            cells.add(fastest(row, contender -> contender.column().equals(column))
                    .map(timing -> Figures.rounded(figure.applyAsDouble(timing))
                            + (timing.contender() == Contender.DYN4J_SAP ? " (Sap)" : ""))
                    .orElse(NOT_RUN));
        }
        return cells;
    }

    private Optional<Double> lead(Workload row) {
        return ratio(fastest(row, Contender::isLibrary), graze(row));
    }

    private Optional<Timing> graze(Workload row) {
        return fastest(row, contender -> contender == Contender.GRAZE);
    }

    private Optional<Timing> fastest(Workload row, Predicate<Contender> among) {
        return timings.stream()
                .filter(timing -> timing.workload().equals(row) && among.test(timing.contender()))
                .min(Comparator.comparingDouble(Timing::millis));
    }

    private static Optional<Double> ratio(Optional<Timing> above, Optional<Timing> below) {
        return above.flatMap(top -> below.map(bottom -> top.millis() / bottom.millis()));
    }
}
