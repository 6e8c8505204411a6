package dev.graze.examples.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Region;
import dev.graze.api.Side;
import dev.graze.examples.Run;
import dev.graze.examples.picture.Palette;
import dev.graze.examples.scene.Scenes;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SimulateCommandTest {
    @TempDir
    Path folder;

    static List<String> scenes() {
        return Scenes.names();
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void everySceneAgreesWithTheAllPairsSearch(String scene) {
        int steps = scene.equals("level") ? 4 : 60;
        Map<String, String> json = simulate("--scene " + scene + " --actors 400 --steps " + steps + " --verify --json")
                .json();
        assertThat(json).containsEntry("/verified", "true").containsEntry("/steps", "" + steps);
        long inRegions = Arrays.stream(Region.values())
                .mapToLong(region -> Long.parseLong(json.get("/regions/" + region)))
                .sum();
        assertThat(inRegions).isPositive().isEqualTo(Long.parseLong(json.get("/begins")));
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void everySceneRunsWithOneActor(String scene) {
        assertThat(simulate("--scene " + scene + " --actors 1 --steps 1 --json").json())
                .containsEntry("/actors", "1");
    }

    @Test
    void theChecksumFollowsTheSeedButNotTheCellSize() {
        assertThat(checksum("--seed 5"))
                .isEqualTo(checksum("--seed 5 --cell-size 7"))
                .isNotEqualTo(checksum("--seed 6"));
    }

    @Test
    void threadsLeaveTheChecksumAlone() {
        String options = "--scene swarm --actors 20000 --steps 12 --json";
        assertThat(simulate(options + " --threads 3").json())
                .containsEntry("/checksum", simulate(options).json().get("/checksum"));
    }

    @Test
    void theBytesAreThoseOfTheStepAndNotOfTheCheck() {
        String options = " --actors 500 --steps 300 --verify --json";
        // A buffer may still grow once; the check allocates some 100,000 bytes a step.
        assertThat(Double.parseDouble(simulate("--scene swarm" + options).json().get("/bytesPerStep")))
                .isLessThan(200);
        // Nor do the rotations count, at some 50,000 bytes a step.
        assertThat(Double.parseDouble(
                        simulate("--scene shapes" + options).json().get("/bytesPerStep")))
                .isLessThan(200);
        // Ten new handles a step.
        assertThat(Double.parseDouble(
                        simulate("--scene bullets" + options).json().get("/bytesPerStep")))
                .isGreaterThanOrEqualTo(160);
    }

    @Test
    void theReportIsTheSameInAnyLocale() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            assertThat(simulate("--actors 1000 --steps 9").out())
                    .containsPattern("Actors +1,000")
                    .containsPattern(
                            "median \\d+\\.\\d{3} ms, 99th percentile \\d+\\.\\d{3} ms, worst \\d+\\.\\d{3} ms")
                    .containsPattern("Movers +1,000\\.0 per step")
                    .containsPattern("Candidates +[1-9][\\d,]*\\.\\d per step")
                    .containsPattern("Checksum +[0-9a-f]{16}")
                    .contains("wander", "Allocated", "Contacts", "Begins", "Ends", "BOTTOM_RIGHT");
        } finally {
            Locale.setDefault(before);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--scene nope, 'nope'",
        "--actors 0, --actors",
        "--actors many, --actors",
        "--actors 2147483647, --actors",
        "--steps -1, --steps",
        "--steps, --steps",
        "--threads 0, --threads",
        "--threads 257, --threads",
        "--cell-size 0, --cell-size",
        "--cell-size NaN, --cell-size",
        "--colour, --colour",
        "--replay a.csv --scene swarm, --replay",
        "--replay missing.csv, no such file",
        "--png a.png --gif ./a.png, same file",
    })
    void aBadOptionGetsOneLine(String options, String words) {
        simulate(options).assertRefused(words);
    }

    @Test
    void tooManyActorsForTheHeapGetOneLine() throws Exception {
        Run.forked("-Xmx32m", "simulate", "--actors", "5000000").assertRefused("does not fit", "-Xmx");
    }

    @Test
    void progressGoesToStandardErrorOnly() throws Exception {
        Run run = Run.forked("-Dgraze.progress=true", "simulate", "--actors", "50", "--steps", "40", "--json");
        assertThat(run.err()).contains("40/40").doesNotContain("\n");
        assertThat(new Run(run.exitCode(), run.out(), "").json()).containsEntry("/steps", "40");
    }

    @Test
    void tooManyContactsGetOneLineAndLeaveAnOldPictureAlone() throws IOException {
        String pile = IntStream.range(0, 1500)
                .mapToObj(id -> "1," + id + ",0,0,9,9\n")
                .collect(Collectors.joining());
        Path recording = Files.writeString(folder.resolve("pile.csv"), pile);
        Path png = Files.writeString(folder.resolve("old.png"), "old");
        Run.of("simulate", "--replay", recording, "--png", png).assertRefused("step 1");
        assertThat(png).hasContent("old");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("pile.csv", "old.png");
    }

    @Test
    void aBadPicturePathIsFoundBeforeTheRun() {
        Object endless = Integer.MAX_VALUE;
        Run.of("simulate", "--steps", endless, "--png", folder.resolve("no/a.png"))
                .assertRefused("no such file");
        Run.of("simulate", "--steps", endless, "--gif", folder).assertRefused("it is a folder");
    }

    @Test
    void picturesShowContactsInTheColourOfTheirSide() throws IOException {
        Path recording = Files.writeString(
                folder.resolve("a.csv"), "1,1,0,-9,10,10\n1,2,0,0,10,10\n2,1,-9,0,10,10\n2,2,0,0,10,10\n");
        Path png = folder.resolve("a.png");
        Path gif = folder.resolve("a.gif");
        assertThat(Run.of("simulate", "--replay", recording, "--png", png, "--gif", gif)
                        .exitCode())
                .isZero();
        assertThat(sidesIn(ImageIO.read(png.toFile()))).containsExactly(Side.LEFT);
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(2);
            assertThat(sidesIn(reader.read(0))).containsExactly(Side.TOP);
            assertThat(sidesIn(reader.read(1))).containsExactly(Side.LEFT);
        }
    }

    @Test
    void aPictureOfIslandsFindsAnIsland() throws IOException {
        Path png = folder.resolve("a.png");
        Run.of("simulate", "--scene", "islands", "--steps", 1, "--png", png);
        assertThat(sidesIn(ImageIO.read(png.toFile()))).containsExactly(Side.values());
    }

    @Test
    void theHelpListsEveryCommand() {
        assertThat(Run.of("--help").out()).contains("simulate", "two-boxes", "bench");
    }

    /** Looks above the legend, which always has all colours. */
    private static List<Side> sidesIn(BufferedImage image) {
        int[] pixels = image.getRGB(0, 0, image.getWidth(), 540, null, 0, image.getWidth());
        return Arrays.stream(Side.values())
                .filter(side -> Arrays.stream(pixels)
                        .anyMatch(rgb -> rgb == Palette.of(side).getRGB()))
                .toList();
    }

    private static String checksum(String options) {
        return simulate("--actors 300 --steps 50 --json " + options).json().get("/checksum");
    }

    private static Run simulate(String options) {
        return Run.of((Object[]) ("simulate " + options).split(" "));
    }
}
