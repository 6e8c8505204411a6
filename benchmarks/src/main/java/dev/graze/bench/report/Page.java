package dev.graze.bench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * A Markdown file in which each suite owns what lies between {@code <!-- bench:NAME -->} and
 * {@code <!-- /bench:NAME -->}.
 */
public final class Page {
    private final Path file;

    public Page(Path file) {
        this.file = file;
    }

    /** Fails unless {@link #replace} can work, so that this is known before minutes of measuring. */
    public void check(String section) throws IOException {
        if (!Files.isRegularFile(file)) throw new IOException("there is no such file");
        Path real = file.toRealPath();
        if (!Files.isWritable(real) || !Files.isWritable(real.resolveSibling("."))) {
            throw new IOException("it or its folder is read-only");
        }
        splice(Files.readString(file), section, "");
    }

    /** Replaces one section and leaves the rest alone. The file is written whole or not at all. */
    public void replace(String section, String markdown) throws IOException {
        Path real = file.toRealPath();
        String text = splice(Files.readString(real), section, markdown);
        Path draft = real.resolveSibling(
                real.getFileName() + "." + ProcessHandle.current().pid() + ".tmp");
        try {
            Files.copy(real, draft, StandardCopyOption.COPY_ATTRIBUTES);
            Files.writeString(draft, text);
            Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static String splice(String text, String section, String markdown) throws IOException {
        String opening = "<!-- bench:" + section + " -->";
        String closing = "<!-- /bench:" + section + " -->";
        int start = text.indexOf(opening);
        int end = text.indexOf(closing);
        if (start < 0 || end < start || start != text.lastIndexOf(opening) || end != text.lastIndexOf(closing)) {
            throw new IOException("it must have " + opening + " and then " + closing + ", once each");
        }
        return text.substring(0, start) + opening + "\n\n" + markdown + "\n" + text.substring(end);
    }
}
