package dev.graze.examples.map;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;

/** Writes small maps with cells of 16 pixels. */
final class Maps {
    private Maps() {}

    static Path write(Path folder, int columns, int rows, String layers) throws IOException {
        String head = "<map orientation='orthogonal' tilewidth='16' tileheight='16' width='" + columns + "' height='"
                + rows + "'><tileset firstgid='1' name='set' tilewidth='16' tileheight='16'/>";
        return Files.writeString(folder.resolve("level.tmx"), head + layers + "</map>");
    }

    /** Returns a tile layer with a tile for each '#'. */
    static String tiles(String name, String... rows) {
        String cells = String.join("", rows)
                .chars()
                .mapToObj(cell -> cell == '#' ? "1" : "0")
                .collect(Collectors.joining(","));
        return "<layer name='" + name + "' width='" + rows[0].length() + "' height='" + rows.length
                + "'><data encoding='csv'>" + cells + "</data></layer>";
    }

    static String objects(String name, String objects) {
        return "<objectgroup name='" + name + "'>" + objects + "</objectgroup>";
    }
}
