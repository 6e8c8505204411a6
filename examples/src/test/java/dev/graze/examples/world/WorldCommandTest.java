package dev.graze.examples.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Shape;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import dev.graze.examples.Run;
import java.io.DataOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorldCommandTest {
    @TempDir
    Path folder;

    @Test
    void aSimulationIsSavedAndSummarised() {
        Path file = folder.resolve("last.graze");
        assertThat(Run.of("simulate", "--actors", 50, "--steps", 3, "--save", file)
                        .exitCode())
                .isZero();
        assertThat(Run.of("world", file).out()).contains("Colliders       50", "  static        0");
    }

    @Test
    void aWorldIsSummarisedWithoutKnowingItsData() {
        assertThat(Run.of("world", "../engine/src/test/resources/saved/version-1.graze")
                        .out())
                .contains("Y axis          up", "  tile layers   1", "  walkers       3", "  children      1");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2})
    void aWorldWithoutMoversIsDrawn(int statics) throws IOException {
        World<String> world = Graze.world();
        for (int i = 0; i < statics; i++) world.addStatic("wall", Shape.box(1, 1), 1e6 * i, 0);
        try (OutputStream out = Files.newOutputStream(folder.resolve("a.graze"))) {
            world.write(out, DataOutput::writeUTF);
        }
        assertThat(Run.of("world", folder.resolve("a.graze"), "--png", folder.resolve("a.png"))
                        .exitCode())
                .isZero();
        assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getWidth()).isEqualTo(960);
    }

    @Test
    void aRunThatFailsLeavesTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("last.graze"), "before");
        Run.of("simulate", "--replay", folder.resolve("gone.csv"), "--save", file)
                .assertRefused("gone.csv");
        Run.of("simulate", "--save", file, "--png", file).assertRefused("the same file");
        Run.of("world", file).assertRefused("last.graze", "no saved Graze world");
        Run.of("world", file, "--png", file).assertRefused("overwrite");
        assertThat(file).hasContent("before");
        assertThat(folder.toFile().list()).containsExactly("last.graze");
    }
}
