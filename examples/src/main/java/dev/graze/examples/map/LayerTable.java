package dev.graze.examples.map;

import dev.graze.api.Aabb;
import dev.graze.examples.cli.Text;
import java.util.regex.Pattern;

/** The rows of {@code --tsv}. No cell is quoted, so that {@code cut} and {@code awk} can read them. */
final class LayerTable {
    private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-[0-9]+(\\.[0-9]+)?");

    /**
     * Starts of a cell that a spreadsheet would not take as text: the signs of a formula, also in full width, and a
     * quote, which would swallow the next tabs.
     */
    private static final Pattern UNSAFE_START = Pattern.compile("\\p{Z}*+[-=+@\"\\uFF0D\\uFF1D\\uFF0B\\uFF20]");

    private LayerTable() {}

    static String of(Level level) {
        StringBuilder rows = new StringBuilder();
        for (Level.Layer layer : level.layers()) {
            rows.append(layer.orientation() + "\t" + layer.cellWidth() + "\t" + layer.cellHeight() + "\t"
                    + cell(layer.path()));
            rows.append("\t" + (layer.hasTiles() ? "tiles" : "objects") + "\t" + layer.count());
            rows.append("\t" + box(layer) + "\n");
        }
        return rows.toString();
    }

    private static String box(Level.Layer layer) {
        Aabb box = layer.bounds();
        if (box == null) return "-\t-\t-\t-";
        return String.join(
                "\t",
                Text.number(box.minX()),
                Text.number(box.minY()),
                Text.number(box.maxX()),
                Text.number(box.maxY()));
    }

    private static String cell(String name) {
        String text = Text.printable(name);
        boolean needsEscape = UNSAFE_START.matcher(text).lookingAt()
                && !NEGATIVE_NUMBER.matcher(text).matches();
        return needsEscape ? "'" + text : text;
    }
}
