package dev.graze.tiled;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A map cannot be read or loaded. The message names the file and, if there is one, the layer and the object. */
public final class TiledException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean isOverLimit;

    TiledException(String message) {
        this(message, null, false);
    }

    TiledException(String message, @Nullable Throwable cause, boolean isOverLimit) {
        super(printable(message), cause);
        this.isOverLimit = isOverLimit;
    }

    private TiledException(String place, TiledException fault) {
        super(printable(place) + ": " + fault.getMessage(), fault.getCause(), true, false);
        isOverLimit = fault.isOverLimit;
    }

    /** A message quotes the map, and must not break a log's line or drive a terminal. */
    private static String printable(String message) {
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

    /** Returns the same fault, with the place where it was met in front. */
    TiledException in(String place) {
        return new TiledException(place + ": " + getMessage(), getCause(), isOverLimit);
    }

    /** Like {@link #in}, without a stack trace: a game may skip, and collect, a great many. */
    TiledException skippedIn(String place) {
        return new TiledException(place, this);
    }

    boolean isOverLimit() {
        return isOverLimit;
    }

    /** Returns this, to be kept until the game loads the broken thing; or throws it, if reading must not go on. */
    TiledException orStop() {
        if (isOverLimit) throw this;
        return this;
    }
}
