package dev.graze.levels;

import java.text.Normalizer;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares and shows the names in a file. An accent may be a character of its own, as macOS stores it. */
public final class Names {

    private static final int MOST_QUOTED = 60;
    private static final int MOST_LISTED = 30;

    private Names() {}

    /** Returns whether two names look the same. */
    public static boolean same(String one, String other) {
        return composed(one).equals(composed(other));
    }

    /** Returns a name with its accents in one form. */
    public static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    /** Returns a user's text in quotes, cut short if it is long. */
    public static String quoted(String text) {
        return "'" + (text.length() > MOST_QUOTED ? text.substring(0, MOST_QUOTED) + "..." : text) + "'";
    }

    /** Returns the fault of a name that is none of the known ones. */
    public static Fault unknown(String kind, String name, Stream<String> known) {
        return new Fault("no " + kind + " is named " + quoted(name) + "; it has "
                + known.limit(MOST_LISTED).map(Names::quoted).collect(Collectors.joining(", ")));
    }

    /** Escapes control characters: a message quotes the file, and must not break a log's line or drive a terminal. */
    static String printable(String message) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < message.length(); i++) {
            char next = message.charAt(i);
            if (Character.isISOControl(next)) {
                text.append(String.format(Locale.ROOT, "\\u%04x", (int) next));
            } else {
                text.append(next);
            }
        }
        return text.toString();
    }
}
