package dev.graze.examples.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/**
 * A file that is written whole or not at all: into a draft beside it, which takes its place on {@link #commit()}. The
 * draft is made at once, so that a bad path is found before a long run.
 */
public final class OutputFile implements AutoCloseable {
    private final Path given;
    private final Path target;
    private final Path draft;

    public OutputFile(Path given) {
        this.given = given;
        try {
            target = resolve(given);
            draft = Files.createFile(target.resolveSibling(".graze-" + UUID.randomUUID() + ".tmp"));
        } catch (IOException e) {
            throw failure(e);
        }
        draft.toFile().deleteOnExit();
    }

    /** Returns whether two paths lead to one file, which need not exist yet. */
    public static boolean isSame(Path first, Path second) {
        try {
            return locate(first).equals(locate(second));
        } catch (IOException e) {
            return false; // Whoever opens the path reports it.
        }
    }

    /** Returns where to write. */
    public Path draft() {
        return draft;
    }

    /** Puts the draft in the file's place. */
    public void commit() {
        try {
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Puts a problem with this file into words. */
    public Failure failure(IOException cause) {
        return Failure.cannot("write " + given, cause);
    }

    /** Drops the draft, unless it was committed. */
    @Override
    public void close() {
        try {
            Files.deleteIfExists(draft);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private static Path resolve(Path path) throws IOException {
        if (Files.exists(path)) {
            if (Files.isDirectory(path)) throw new IOException("it is a folder");
            if (!Files.isRegularFile(path)) throw new IOException("it is not a regular file");
            if (!Files.isWritable(path)) throw new IOException("permission denied");
        }
        return locate(path);
    }

    private static Path locate(Path path) throws IOException {
        Path folder = path.toAbsolutePath().getParent();
        try {
            return path.toRealPath();
        } catch (NoSuchFileException e) {
            if (folder == null) throw e;
            return folder.toRealPath().resolve(path.getFileName());
        }
    }
}
