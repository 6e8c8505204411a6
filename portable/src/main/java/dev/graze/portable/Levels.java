package dev.graze.portable;

import dev.graze.api.World;
import dev.graze.engine.Graze;
import dev.graze.ldtk.LdtkFile;
import dev.graze.ldtk.LdtkPiece;
import dev.graze.tiled.MapPiece;
import dev.graze.tiled.TiledException;
import dev.graze.tiled.TiledFile;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Loads a Tiled map and an LDtk project, in a game that leaves zstd out. */
public final class Levels {
    private Levels() {}

    /** Takes the folder of the manual's maps. */
    public static void main(String[] args) {
        World<String> world = Graze.world();
        TiledFile.read(Path.of(args[0], "level.tmx")).loader().addTo(world, MapPiece::name);
        LdtkFile.read(Path.of(args[0], "game.ldtk")).level("Yard").loader().addTo(world, LdtkPiece::layer);
        read("<objectgroup><object><polygon points='0,0 8,8 8,0 0,8'/></object></objectgroup>")
                .loader()
                .addTo(world);
        System.out.println("checksum " + world.checksum());
        try {
            read("<layer width='1' height='1'><data encoding='base64' compression='zstd'>AAAA</data></layer>");
        } catch (TiledException refusal) {
            System.out.println(refusal.getMessage());
        }
    }

    private static TiledFile read(String layers) {
        String map =
                "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>" + layers + "</map>";
        return TiledFile.read("map.tmx", path -> new ByteArrayInputStream(map.getBytes(StandardCharsets.UTF_8)));
    }
}
