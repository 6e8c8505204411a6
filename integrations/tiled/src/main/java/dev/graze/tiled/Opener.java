package dev.graze.tiled;

import java.io.IOException;
import java.io.InputStream;

/** Opens a map, and the tilesets and templates that it names. This interface gains only default methods. */
@FunctionalInterface
public interface Opener {
    /**
     * Returns a file's bytes; the reader closes the stream. The path has forward slashes, and is the map's own or a
     * reference joined to the folder of the file that holds it. It may be absolute or start with {@code ../}: an opener
     * for maps from strangers should refuse those.
     *
     * @throws IOException if there is no such file
     */
    InputStream open(String path) throws IOException;
}
