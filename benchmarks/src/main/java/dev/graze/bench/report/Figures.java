package dev.graze.bench.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Numbers as the tables show them, in any locale. */
public final class Figures {
    private static final MathContext DIGITS = new MathContext(3);

    private Figures() {}

    public static String whole(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** Rounds to three significant digits, so that only a true zero is shown as 0. */
    public static String rounded(double value) {
        if (value == 0) return "0";
        BigDecimal digits = BigDecimal.valueOf(value).round(DIGITS);
        int decimals = Math.max(0, DIGITS.getPrecision() - digits.precision() + digits.scale());
        return String.format(Locale.ROOT, "%,." + decimals + "f", digits);
    }
}
