package dev.graze.ldtk;

import static dev.graze.ldtk.Projects.sample;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import java.io.ByteArrayInputStream;

/**
 * A target for Jazzer, which starts from the samples. Any exception but {@link LdtkException} is a finding, and so is a
 * failed load that changes the world. Its corpus and findings go to {@code target/fuzz}. From the project's root:
 *
 * <pre>mvn -Pfuzz -Dquick -DskipTests -Dfuzz.seconds=90 -pl integrations/ldtk -am test</pre>
 */
public final class ProjectFuzzer {
    private ProjectFuzzer() {}

    /** Puts the input in place of the sample project or its level file, whichever it looks like. */
    public static void fuzzerTestOneInput(byte[] input) {
        boolean isProject = new String(input, UTF_8).contains("jsonVersion");
        LdtkFile.Opener opener = path -> new ByteArrayInputStream(
                path.equals("game.ldtk") == isProject
                        ? input
                        : sample(isProject ? "game/Attic.ldtkl" : "game.ldtk").getBytes(UTF_8));
        World<Object> world = Graze.builder()
                .yAxis(input.length % 2 == 0 ? YAxis.DOWN : YAxis.UP)
                .build();
        try {
            for (LdtkLevel level : LdtkFile.read("game.ldtk", opener).levels()) {
                LoadedLevel<Object> loaded = level.loader()
                        .solid(piece -> true)
                        .scale(input.length % 3 == 0 ? 1 : 0.1)
                        .addTo(world, LdtkPiece::identifier);
                world.newQuery().box(-48, 100, 64, 32);
                loaded.remove();
            }
        } catch (LdtkException e) {
            if (world.size() > 0) throw new AssertionError("a failed load changed the world", e);
        }
    }
}
