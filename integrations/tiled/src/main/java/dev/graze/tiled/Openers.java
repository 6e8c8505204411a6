package dev.graze.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;

/** The built-in openers, and how one file's reference to another becomes a path. */
final class Openers {
    private Openers() {}

    /** Joins a reference to the folder of the file that holds it, with forward slashes and without dots. */
    static String resolve(String from, String reference) {
        String slashed = reference.replace('\\', '/');
        if (slashed.startsWith("//")) throw new TiledException("a network path is never opened: " + reference);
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

    /** Opens a map by its name, and other paths from its folder. */
    static Opener beside(Path map, String name) {
        return path -> {
            if (path.equals(name)) return open(map);
            // macOS and other systems compose accents differently, and archives keep either form.
            for (Normalizer.Form form : new Normalizer.Form[] {Normalizer.Form.NFC, Normalizer.Form.NFD}) {
                Path other = sibling(map, Normalizer.normalize(path, form));
                if (!Files.exists(sibling(map, path)) && Files.exists(other)) return open(other);
            }
            return open(sibling(map, path));
        };
    }

    static Opener onClassPath(ClassLoader loader) {
        return path -> {
            InputStream stream = loader.getResourceAsStream(path.startsWith("/") ? path.substring(1) : path);
            if (stream == null) throw new FileNotFoundException("it is not on the class path");
            return stream;
        };
    }

    private static InputStream open(Path file) throws IOException {
        // A pipe or a device could block for ever.
        if (!Files.isRegularFile(file)) throw new FileNotFoundException("there is no such file");
        return Files.newInputStream(file);
    }

    private static Path sibling(Path map, String path) throws IOException {
        try {
            return map.resolveSibling(path);
        } catch (InvalidPathException e) {
            // Under the C locale the JDK cannot spell an accent, but it takes the bytes of a URI as they are.
            try {
                return Paths.get(URI.create("file://" + (path.startsWith("/") ? "" : folderOf(map)) + escaped(path)));
            } catch (IllegalArgumentException alsoBad) {
                throw new IOException("it is no valid path", e);
            }
        }
    }

    private static String folderOf(Path map) {
        String path = map.toUri().getRawPath();
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    private static String escaped(String path) {
        StringBuilder text = new StringBuilder();
        for (byte unit : path.getBytes(UTF_8)) {
            if (unit == '/') {
                text.append('/');
            } else {
                text.append('%')
                        .append(Character.forDigit((unit >> 4) & 15, 16))
                        .append(Character.forDigit(unit & 15, 16));
            }
        }
        return text.toString();
    }
}
