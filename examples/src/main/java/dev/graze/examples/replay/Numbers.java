package dev.graze.examples.replay;

import dev.graze.examples.cli.Text;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the numbers of one file, with a decimal point or a decimal comma. A value like 1,234 could be either a fraction
 * or thousands: it is read as a fraction until the file shows otherwise, and at the end the file must bear that out.
 */
final class Numbers {
    private static final int LONGEST = 400;
    private static final Pattern PLAIN = Pattern.compile("[-+]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d{1,3})?");
    private static final Pattern AMBIGUOUS = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern GROUPED =
            Pattern.compile("[-+]?[1-9]\\d{0,2}([., '\u2019])\\d{3}(\\1\\d{3})*((?!\\1)[.,]\\d+)?");

    private final Mark point = new Mark();
    private final Mark comma = new Mark();

    static boolean isNumber(String text) {
        String signed = withPlainMinus(text);
        return text.length() <= LONGEST
                && (PLAIN.matcher(signed).matches() || GROUPED.matcher(signed).matches());
    }

    /** Reads a coordinate or a size. It may be too large for a world, or even infinite. */
    double real(int line, Column column, String text) {
        return Double.parseDouble(normalise(line, column, text));
    }

    /** Reads a step or an id, exactly: as doubles, two large ids could become one. */
    long whole(int line, Column column, String text) {
        BigDecimal value = new BigDecimal(normalise(line, column, text));
        if (value.stripTrailingZeros().scale() > 0) throw bad(line, column, text, "a whole number");
        try {
            return value.longValueExact();
        } catch (ArithmeticException e) {
            throw bad(line, column, text, "a whole number that fits in 64 bits");
        }
    }

    /** Returns whether values were read as fractions before their mark proved to stand between thousands. */
    boolean needsSecondReading() {
        return (point.ambiguity != null && point.onlyGroupsThousands())
                || (comma.ambiguity != null && comma.onlyGroupsThousands());
    }

    /** Refuses a file in which a mark that was read as decimal may well stand between thousands. */
    void requireUnambiguous(char separator) {
        if (point.isUndecided() && comma.isDecimal) throw point.refusal();
        if (comma.isUndecided() && (point.isDecimal || separator != ';')) throw comma.refusal();
    }

    static BadRow bad(int line, Column column, String text, String rule) {
        return new BadRow(line, column.label() + " must be " + rule + ", but is " + Text.quoted(text));
    }

    private String normalise(int line, Column column, String text) {
        String number = withPlainMinus(text);
        if (text.length() > LONGEST || !PLAIN.matcher(number).matches()) {
            if (text.contains("\uFFFD")) throw bad(line, column, text, "a number (save the file as UTF-8)");
            if (!isNumber(text)) throw bad(line, column, text, "a number");
            return ungroup(number);
        }
        Mark mark = number.contains(",") ? comma : number.contains(".") ? point : null;
        if (mark != null && !AMBIGUOUS.matcher(number).matches()) {
            mark.isDecimal = true;
        } else if (mark != null) {
            if (mark.onlyGroupsThousands()) return ungroup(number);
            if (mark.ambiguity == null) mark.ambiguity = ambiguous(line, column, text);
        }
        return number.replace(',', '.');
    }

    private String ungroup(String number) {
        String between = number.replaceAll("[-+\\d]", "").substring(0, 1);
        String plain = number.replace(between, "");
        if (between.equals(",")) comma.groupsThousands = true;
        if (between.equals(".")) point.groupsThousands = true;
        if (between.equals(",") || plain.contains(".")) point.isDecimal = true;
        if (between.equals(".") || plain.contains(",")) comma.isDecimal = true;
        return plain.replace(',', '.');
    }

    private static BadRow ambiguous(int line, Column column, String text) {
        return new BadRow(
                line,
                column.label() + " is " + Text.quoted(text) + ", which could be a fraction or thousands: "
                        + "save the file with decimal points and without thousands separators");
    }

    private static String withPlainMinus(String text) {
        return text.replace('\u2212', '-');
    }

    /** How the file has used the point, or the comma, so far. */
    private static final class Mark {
        boolean isDecimal;
        boolean groupsThousands;

        /** The error for the first value that could be read either way. */
        @Nullable
        BadRow ambiguity;

        boolean onlyGroupsThousands() {
            return groupsThousands && !isDecimal;
        }

        /** Returns whether a value could be read either way, and the file uses the mark in neither way or in both. */
        boolean isUndecided() {
            return ambiguity != null && groupsThousands == isDecimal;
        }

        BadRow refusal() {
            return Objects.requireNonNull(ambiguity);
        }
    }
}
