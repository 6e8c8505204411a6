package dev.graze.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.graze.tiled.TiledFile;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** Reads Tiled maps through libGDX's files. */
public final class GdxMaps {
    private GdxMaps() {}

    /**
     * Reads a map from a handle of any type, and its tilesets and templates from handles of the same kind. It opens no
     * image and needs no OpenGL.
     *
     * <p>The colliders lie where {@code OrthogonalTiledMapRenderer} draws the tiles if the world has
     * {@link dev.graze.api.YAxis#UP} and {@link dev.graze.tiled.MapLoader#scale(double)} gets the same unit scale.
     *
     * @throws dev.graze.tiled.TiledException if the map is missing, damaged or over a limit
     */
    public static TiledFile read(FileHandle file) {
        return TiledFile.read(Objects.requireNonNull(file, "file").path(), path -> open(file, path));
    }

    private static InputStream open(FileHandle map, String path) throws IOException {
        try {
            return (path.equals(map.path()) ? map : find(map, path)).read();
        } catch (GdxRuntimeException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /**
     * Climbs from the map to the folder that holds a path. Unlike a new handle, that keeps the map's own class; unlike
     * "..", it works inside a jar and among Android's assets.
     */
    private static FileHandle find(FileHandle map, String path) throws IOException {
        FileHandle near = map;
        while (!path.startsWith(folderOf(near))) {
            FileHandle parent = near.parent();
            if (parent.path().length() >= near.path().length()) {
                throw new FileNotFoundException("it is on another drive than the map");
            }
            near = parent;
        }
        return near.sibling(path.substring(folderOf(near).length()));
    }

    /** The reader's paths never have two slashes in a row, though that of a map on a Windows share starts so. */
    private static String folderOf(FileHandle file) {
        String path = file.path().replace("//", "/");
        return path.substring(0, path.lastIndexOf('/') + 1);
    }
}
