package dev.graze.levels;

import org.jspecify.annotations.Nullable;

/** What is wrong with a file. Each reader turns it into an exception of its own before a game sees it. */
public final class Fault extends RuntimeException {

    private static final long serialVersionUID = 1;

    private final boolean isOverLimit;

    /** Makes a fault with no other cause. */
    public Fault(String message) {
        this(message, null);
    }

    /** Makes a fault that another exception has shown. */
    public Fault(String message, @Nullable Throwable cause) {
        this(message, cause, false);
    }

    /** It has no stack trace, since a file may have thousands that are kept. */
    private Fault(String message, @Nullable Throwable cause, boolean isOverLimit) {
        super(Names.printable(message), cause, true, false);
        this.isOverLimit = isOverLimit;
    }

    /** Returns the fault of an exceeded limit, which a game cannot skip. */
    public static Fault overLimit(String message) {
        return new Fault(message, null, true);
    }

    /** Returns the same fault, with the place where it was met in front. */
    public Fault in(String place) {
        return new Fault(place + ": " + getMessage(), getCause(), isOverLimit);
    }

    /** Throws this if it is for an exceeded limit, and else returns it, to be kept or skipped. */
    public Fault requireSkippable() {
        if (isOverLimit) throw this;
        return this;
    }
}
