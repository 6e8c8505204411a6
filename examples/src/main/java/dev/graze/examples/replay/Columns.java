package dev.graze.examples.replay;

import dev.graze.examples.cli.Text;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** Which cell of a row holds which column. */
final class Columns {
    /** A unit in brackets, and all but letters and digits: "# Frame", "bb_left" and "x (px)" are names too. */
    private static final Pattern DECORATION = Pattern.compile("(?<=.)(\\([^()]*\\)|\\[[^\\[\\]]*])$|[^\\p{L}\\p{N}]");

    private final Map<Column, Integer> cells = new EnumMap<>(Column.class);

    /** The number of cells in the header, or 0 if there is none. */
    private int width;

    private Columns() {}

    /** Returns the columns of a file without a header. */
    static Columns inOrder() {
        Columns columns = new Columns();
        for (Column column : Column.values()) columns.cells.put(column, columns.cells.size());
        return columns;
    }

    /** Returns the columns that a header names. */
    static Columns of(Cells header) {
        List<String> names = namesIn(header);
        Columns columns = new Columns();
        columns.width = names.size();
        for (Column column : Column.values()) {
            String name = column.names().stream()
                    .filter(names::contains)
                    .findFirst()
                    .orElseThrow(() -> new BadRow(
                            header.line(),
                            "the header has no column named " + Text.quoted(column.label())
                                    + "; it needs step, id, x, y, width and height"));
            if (names.indexOf(name) != names.lastIndexOf(name)) {
                throw new BadRow(header.line(), "the header has two columns named " + Text.quoted(name));
            }
            columns.cells.put(column, names.indexOf(name));
        }
        return columns;
    }

    /** Returns how many of the six columns a row names. */
    static int named(Cells row) {
        List<String> names = namesIn(row);
        return (int) Arrays.stream(Column.values())
                .filter(column -> column.names().stream().anyMatch(names::contains))
                .count();
    }

    /** Returns a column's text, which is not empty. */
    String text(Cells row, Column column) {
        int cell = Objects.requireNonNull(cells.get(column));
        int size = row.values().size();
        if (cell >= size) {
            String found = size == 1 ? "is only " + Text.quoted(row.values().get(0)) : "has only " + size + " columns";
            throw new BadRow(row.line(), column.label() + " is missing: the row " + found);
        }
        String text = row.values().get(cell);
        if (text.isEmpty()) throw new BadRow(row.line(), column.label() + " is empty");
        return text;
    }

    /** Refuses a row that is too short, before any of its cells is blamed. */
    void requireAll(Cells row, boolean isSplitAtSpaces) {
        if (isSplitAtSpaces && row.values().size() < width) {
            throw new BadRow(
                    row.line(), "the row has fewer columns than the header: between spaces, a name must be one word");
        }
        for (Column column : Column.values()) text(row, column);
    }

    private static List<String> namesIn(Cells row) {
        return row.values().stream()
                .map(cell -> DECORATION.matcher(cell).replaceAll("").toLowerCase(Locale.ROOT))
                .toList();
    }
}
