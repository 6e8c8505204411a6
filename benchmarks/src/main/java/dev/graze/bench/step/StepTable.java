package dev.graze.bench.step;

import dev.graze.bench.report.Figures;
import dev.graze.bench.report.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Writes the timings as Markdown. A figure or a ratio whose runs are missing is shown as missing. */
final class StepTable {
    private static final String NOT_RUN = "–";

    private final List<Timing> timings;
    private final List<Workload> workloads;
    private final List<String> columns;

    StepTable(List<Timing> timings) {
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
        boolean compares = workloads.stream().anyMatch(row -> speedup(row).isPresent());
        List<String> headings = new ArrayList<>(List.of("Mean ms (99th percentile)", "Actors"));
        headings.addAll(columns);
        if (compares) headings.add("Fastest library ÷ Graze");
        Table table = new Table(headings);
        for (Workload row : workloads) {
            List<String> cells = new ArrayList<>(List.of(row.scene(), Figures.whole(row.actors())));
            for (String column : columns) {
                cells.add(shown(row, column).map(StepTable::times).orElse(NOT_RUN));
            }
            if (compares) cells.add(speedup(row).map(Figures::rounded).orElse(NOT_RUN));
            table.add(cells);
        }
        List<String> bytes = new ArrayList<>(List.of("Most bytes", ""));
        for (String column : columns) bytes.add(Figures.rounded(mostBytes(column)));
        if (compares) bytes.add("");
        table.add(bytes);
        return table.toString();
    }

    private static String times(Timing timing) {
        return Figures.rounded(timing.millis()) + " (" + Figures.rounded(timing.p99Millis()) + ")"
                + (timing.contender() == Contender.DYN4J_SAP ? " Sap" : "");
    }

    private double mostBytes(String column) {
        return workloads.stream()
                .flatMap(row -> shown(row, column).stream())
                .mapToDouble(Timing::bytes)
                .max()
                .orElseThrow();
    }

    private Optional<Double> speedup(Workload row) {
        Optional<Timing> graze = shown(row, Contender.GRAZE.column());
        return fastest(row, Contender::isLibrary).flatMap(peer -> graze.map(own -> peer.millis() / own.millis()));
    }

    private Optional<Timing> shown(Workload row, String column) {
        return fastest(row, contender -> contender.column().equals(column));
    }

    private Optional<Timing> fastest(Workload row, Predicate<Contender> among) {
        return timings.stream()
                .filter(timing -> timing.workload().equals(row) && among.test(timing.contender()))
                .min(Comparator.comparingDouble(Timing::millis));
    }
}
