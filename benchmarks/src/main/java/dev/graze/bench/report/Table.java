package dev.graze.bench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** A Markdown table that also lines up in a terminal: names in the first column, and figures in the rest. */
public final class Table {
    private static final int NARROWEST = 3;

    private final List<List<String>> rows = new ArrayList<>();
    private final int[] widths;

    public Table(List<String> headings) {
        widths = new int[headings.size()];
        add(headings);
    }

    public void add(List<String> cells) {
        if (cells.size() != widths.length) {
            throw new IllegalArgumentException("a row must have " + widths.length + " cells, but is " + cells);
        }
        rows.add(List.copyOf(cells));
        for (int i = 0; i < widths.length; i++) {
            widths[i] = Math.max(widths[i], Math.max(NARROWEST, cells.get(i).length()));
        }
    }

    @Override
    public String toString() {
        List<String> rule = new ArrayList<>();
        for (int i = 0; i < widths.length; i++) rule.add("-".repeat(widths[i] - 1) + (i == 0 ? "-" : ":"));
        StringBuilder text = new StringBuilder(line(rows.get(0))).append(line(rule));
        for (List<String> row : rows.subList(1, rows.size())) text.append(line(row));
        return text.toString();
    }

    private String line(List<String> cells) {
        StringJoiner line = new StringJoiner(" | ", "| ", " |\n");
        for (int i = 0; i < widths.length; i++) {
            String gap = " ".repeat(widths[i] - cells.get(i).length());
            line.add(i == 0 ? cells.get(i) + gap : gap + cells.get(i));
        }
        return line.toString();
    }
}
