package dev.graze.examples.replay;

/** What is wrong with a recording, and on which line. */
final class BadRow extends RuntimeException {
    private static final long serialVersionUID = 1;

    BadRow(long line, String cause) {
        super("line " + line + ": " + cause);
    }
}
