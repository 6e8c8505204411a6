package dev.graze.examples.cli;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** Makes users' text safe to show, and numbers the same in every locale. */
public final class Text {
    private static final int LONGEST_QUOTE = 40;
    private static final int DECIMALS = 4;

    private Text() {}

    /** Returns the text on one line, with everything that a terminal might obey spelled as an escape. */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder();
        text.codePoints().forEach(c -> {
            if (isInvisible(c)) safe.append(String.format(Locale.ROOT, "\\u%04x", c));
            else safe.appendCodePoint(c);
        });
        return safe.toString();
    }

    /** Returns a value in quotes, cut short if it is long. */
    public static String quoted(String value) {
        return "'" + (value.length() > LONGEST_QUOTE ? value.substring(0, LONGEST_QUOTE) + "..." : value) + "'";
    }

    /** Returns a whole number with commas between its thousands. */
    public static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** Returns a number with at most four decimals, and no exponent. */
    public static String number(double value) {
        return new BigDecimal(value)
                .setScale(DECIMALS, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Prints a line of a report, with the values of all lines in one column. */
    public static void printRow(PrintWriter out, String label, String value) {
        out.println(String.format(Locale.ROOT, "%-16s%s", label, value));
    }

    private static boolean isInvisible(int c) {
        int type = Character.getType(c);
        return type == Character.CONTROL
                || type == Character.FORMAT
                || type == Character.LINE_SEPARATOR
                || type == Character.PARAGRAPH_SEPARATOR;
    }
}
