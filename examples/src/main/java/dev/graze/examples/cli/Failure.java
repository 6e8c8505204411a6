package dev.graze.examples.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Ends a command with one line on standard error, and no stack trace. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int DIFFERENCE = 1;
    private static final int BAD_INPUT = 2;

    private final int exitCode;

    /** A bad option, a bad file or an exceeded limit: exit code 2. */
    public Failure(String message) {
        this(message, BAD_INPUT);
    }

    /** Bad input that another exception has already put into words. */
    public Failure(RuntimeException refusal) {
        this(String.valueOf(refusal.getMessage()), BAD_INPUT);
    }

    private Failure(String message, int exitCode) {
        super(message);
        this.exitCode = exitCode;
    }

    /** The engine and its check disagree: exit code 1. */
    public static Failure difference(String message) {
        return new Failure(message, DIFFERENCE);
    }

    /** A file needs more memory than Java has. */
    public static Failure outOfMemory(Path file) {
        return new Failure(file + ": it does not fit in Java's memory: raise -Xmx (for ./graze, in JAVA_OPTS)");
    }

    /** A file cannot be used; {@code action} is like "read a.csv". */
    public static Failure cannot(String action, IOException cause) {
        return new Failure("cannot " + action + ": " + reason(cause));
    }

    public int exitCode() {
        return exitCode;
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) return "no such file or folder";
        if (cause instanceof AccessDeniedException) return "permission denied";
        if (cause instanceof FileSystemException named && named.getReason() != null) return named.getReason();
        return String.valueOf(cause.getMessage());
    }
}
