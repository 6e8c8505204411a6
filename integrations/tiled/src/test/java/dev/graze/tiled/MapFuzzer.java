package dev.graze.tiled;

import static dev.graze.tiled.Maps.sample;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;

/**
 * A target for Jazzer, which starts from the samples. Any exception but {@link TiledException} is a finding, and so is
 * a failed load that changes the world. Its corpus and findings go to {@code target/fuzz}. From the project's root:
 *
 * <pre>mvn -Pfuzz -Dquick -DskipTests -Dfuzz.seconds=90 -pl integrations/tiled -am test</pre>
 */
public final class MapFuzzer {
    private MapFuzzer() {}

    /** Puts the input in place of the sample map, its tileset or its template, whichever it looks like. */
    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        String replaced = text.contains("orientation")
                ? "level.tmx"
                : text.contains("template") ? "parts/crate.tx" : "parts/ground.tsx";
        World<Object> world = Graze.builder()
                .yAxis(input.length % 2 == 0 ? YAxis.DOWN : YAxis.UP)
                .build();
        try {
            TiledFile.read("level.tmx", path -> new ByteArrayInputStream(path.equals(replaced) ? input : part(path)))
                    .loader()
                    .scale(input.length % 3 == 0 ? 1 : 0.1)
                    .skipBroken(error -> {})
                    .addTo(world, MapPiece::className);
            world.newQuery().box(0, 0, 64, 48);
        } catch (TiledException e) {
            if (world.size() > 0) throw new AssertionError("a failed load changed the world", e);
        }
    }

    private static byte[] part(String path) throws IOException {
        if (!List.of("level.tmx", "parts/crate.tx", "parts/ground.tsx").contains(path)) {
            throw new IOException("no such file");
        }
        return sample(path).getBytes(UTF_8);
    }
}
