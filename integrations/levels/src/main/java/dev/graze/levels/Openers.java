package dev.graze.levels;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The built-in openers, and how one file's reference to another becomes a path. */
public final class Openers {
    private Openers() {}

    /** Joins a reference to the folder of the file that holds it, and normalises it, with forward slashes. */
    public static String resolve(String from, String reference) {
        String slashed = reference.replace('\\', '/');
        if (slashed.startsWith("//")) throw new Fault("a network path is never opened: " + reference);
        boolean isAbsolute = slashed.startsWith("/") || slashed.matches("(?s)[A-Za-z]:/.*");
        String joined = isAbsolute ? slashed : from.substring(0, from.lastIndexOf('/') + 1) + slashed;
        Deque<String> names = new ArrayDeque<>();
        for (String name : joined.split("/", -1)) {
            if (name.equals("..") && !names.isEmpty() && !names.getLast().equals("..")) {
                names.removeLast();
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return (joined.startsWith("/") ? "/" : "") + String.join("/", names);
    }

    /** Returns the reference by which a file names a path: the opposite of {@link #resolve}. */
    public static String relative(String from, String path) {
        String folder = resolve(from, ".");
        StringBuilder up = new StringBuilder();
        while (!folder.isEmpty() && !path.startsWith(folder.equals("/") ? folder : folder + "/")) {
            if (path.startsWith("/") != folder.startsWith("/")) return path;
            folder = folder.substring(0, Math.max(folder.lastIndexOf('/'), folder.startsWith("/") ? 1 : 0));
            up.append("../");
        }
        return up + path.substring(folder.length() + (folder.isEmpty() || folder.equals("/") ? 0 : 1));
    }

    /** Opens a file by its name, and other paths from its folder. */
    public static Documents.Source beside(Path file, String name) {
        return path -> open(path.equals(name) ? file : sibling(file, path));
    }

    /** Opens paths on the class path of the current thread. */
    public static Documents.Source onClassPath() {
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        ClassLoader loader = context != null ? context : Openers.class.getClassLoader();
        return path -> {
            InputStream stream = loader.getResourceAsStream(path.startsWith("/") ? path.substring(1) : path);
            if (stream == null) throw new FileNotFoundException("it is not on the class path");
            return stream;
        };
    }

    private static InputStream open(Path file) throws IOException {
        if (Files.isDirectory(file)) throw new IOException("it is a folder");
        if (!Files.exists(file)) throw new FileNotFoundException("there is no such file");
        // A pipe or a device could block for ever.
        if (!Files.isRegularFile(file)) throw new IOException("it is not a regular file");
        return Files.newInputStream(file);
    }

    /**
     * Resolves ".." by name, as the editors do, and not by following a symbolic link. It tries both forms of accents,
     * since macOS stores them apart from their letters.
     */
    private static Path sibling(Path file, String path) throws IOException {
        try {
            List<Path> spellings = Stream.of(
                            path, Names.composed(path), Normalizer.normalize(path, Normalizer.Form.NFD))
                    .map(each -> file.toAbsolutePath().resolveSibling(each).normalize())
                    .collect(Collectors.toList());
            return spellings.stream().filter(Files::exists).findFirst().orElse(spellings.get(0));
        } catch (InvalidPathException e) {
            throw new IOException("it is no valid path here; for accents, run Java in a UTF-8 locale", e);
        }
    }
}
