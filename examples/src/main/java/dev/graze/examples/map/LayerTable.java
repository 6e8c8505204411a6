package dev.graze.examples.map;

import dev.graze.api.Aabb;
import dev.graze.examples.cli.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** The rows of {@code --tsv}. No cell is quoted, so that {@code cut} and {@code awk} can read them. */
final class LayerTable {
    private static final int DECIMALS = 4;
    private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-[0-9]+(\\.[0-9]+)?");

    /** A spreadsheet computes what starts with these signs, also in full width, and reads on past a tab in quotes. */
    private static final Pattern ACTIVE = Pattern.compile("\\p{Z}*+[-=+@\"\\uFF0D\\uFF1D\\uFF0B\\uFF20]");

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

    static String number(double value) {
        return new BigDecimal(value)
                .setScale(DECIMALS, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String box(Level.Layer layer) {
        Aabb box = layer.bounds();
        if (box == null) return "-\t-\t-\t-";
        return String.join("\t", number(box.minX()), number(box.minY()), number(box.maxX()), number(box.maxY()));
    }

    private static String cell(String name) {
        String text = Text.printable(name);
        boolean isActive = ACTIVE.matcher(text).lookingAt()
                && !NEGATIVE_NUMBER.matcher(text).matches();
        return isActive ? "'" + text : text;
    }
}
