package dev.graze.ldtk;

import dev.graze.levels.Documents;
import dev.graze.levels.Fault;
import dev.graze.levels.Names;
import dev.graze.levels.Openers;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/**
 * A project of the LDtk editor, version 0.9 or later, with all its levels. It is immutable and belongs to no world:
 * {@link LdtkLevel#loader()} makes a level's colliders.
 *
 * <p>Reading throws {@link LdtkException} for a project or a level file that is missing, damaged, too old or over a
 * limit. Images are never opened.
 */
public final class LdtkFile {

    /** Opens a project and its level files. This interface gains only default methods. */
    @FunctionalInterface
    public interface Opener {
        /**
         * Returns a file's bytes; the reader closes the stream. The path has forward slashes, and is the project's own
         * or a reference joined to its folder. It may be absolute or start with {@code ../}: an opener for projects
         * from strangers should refuse those.
         *
         * @throws IOException if there is no such file
         */
        InputStream open(String path) throws IOException;
    }

    private final String source;
    private final List<LdtkLevel> levels;

    private LdtkFile(String source, String path, Documents.Source files) {
        this.source = source;
        try {
            levels = new ProjectReader(source, path, new Documents(files, LdtkFormat::parse)).readLevels();
        } catch (Fault e) {
            throw new LdtkException(source, e);
        }
    }

    /** Reads a project from a file. */
    public static LdtkFile read(Path file) {
        String name = String.valueOf(Objects.requireNonNull(file, "file").getFileName());
        return new LdtkFile(file.toString(), name, Openers.beside(file, name));
    }

    /** Reads a project through the game's own opener, which gets this path first. */
    public static LdtkFile read(String path, Opener opener) {
        String slashed = Objects.requireNonNull(path, "path").replace('\\', '/');
        return new LdtkFile(/* source= */ path, slashed, Objects.requireNonNull(opener, "opener")::open);
    }

    /** Reads a project from the class path of the current thread, by a name such as {@code maps/game.ldtk}. */
    public static LdtkFile readResource(String name) {
        return new LdtkFile(name, Objects.requireNonNull(name, "name").replace('\\', '/'), Openers.onClassPath());
    }

    /** Returns the levels of all its worlds, in the file's order. */
    public List<LdtkLevel> levels() {
        return levels;
    }

    /**
     * Returns the first level with an identifier. Levels of different worlds may share one.
     *
     * @throws LdtkException if there is none
     */
    public LdtkLevel level(String identifier) {
        Objects.requireNonNull(identifier, "identifier");
        return levels.stream()
                .filter(level -> Names.same(level.identifier(), identifier))
                .findFirst()
                .orElseThrow(() -> new LdtkException(
                        source,
                        Names.unknown("level", identifier, levels.stream().map(LdtkLevel::identifier))));
    }
}
