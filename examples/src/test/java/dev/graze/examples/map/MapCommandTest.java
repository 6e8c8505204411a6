package dev.graze.examples.map;

import static dev.graze.examples.map.Maps.objects;
import static dev.graze.examples.map.Maps.tiles;
import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.examples.Run;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapCommandTest {
    private static final String GROUND = tiles("Ground", "...", "##.");
    private static final String COIN = "<object id='1' x='32' y='0' width='16' height='16'/>";
    private static final String KNOT = "<object id='7' name='knot&#x202e;' template='gone.tx'/>";

    @TempDir
    Path folder;

    @Test
    void theSummaryHasEachLayerWithItsRole() throws IOException {
        Path map = map(GROUND + objects("Coins", COIN));
        assertThat(Run.of("map", map, "--sensor", "Coins")
                        .out()
                        .lines()
                        .map(line -> line.strip().replaceAll(" +", " ")))
                .endsWith("2 tiles solid Ground", "1 object sensor Coins", "2 colliders from (0, 0) to (48, 32)");
        assertThat(Run.of("map", map, "--one-way", "Coins").out()).contains("one-way  Coins", "solid    Ground");
        assertThat(Run.of("map", map, "--solid", "Coins").out()).contains("-        Ground", "1 collider from (32, 0)");
    }

    @Test
    void theTableHasARowForEachLayer() throws IOException {
        String point = "<object id='1' x='-0.00001' y='1.23456'/>";
        Path map = map(GROUND + "<group name='A' offsety='-10'>" + objects("B", point) + "</group>" + objects("C", ""));
        assertThat(Run.of("map", map, "--tsv")).isEqualTo(new Run(0, """
                orthogonal\t16\t16\tGround\ttiles\t2\t0\t16\t32\t32
                orthogonal\t16\t16\tA/B\tobjects\t1\t0\t-8.7654\t0\t-8.7654
                orthogonal\t16\t16\tC\tobjects\t0\t-\t-\t-\t-
                """, ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            =1+1               | '=1+1
            +A1                | '+A1
            -2+3               | '-2+3
            @SUM(A1)           | '@SUM(A1)
            ` =A1`             | ' =A1
            "open              | '"open
            -1.5               | -1.5
            a-b                | a-b
            a&#9;b&#10;c&#13;  | a\\u0009b\\u000ac\\u000d
            &#x9b;2J&#x202e;   | \\u009b2J\\u202e
            """)
    void aNameStaysTextInTheTable(String name, String cell) throws IOException {
        assertThat(Run.of("map", map(objects(name, "")), "--tsv").out())
                .isEqualTo("orthogonal\t16\t16\t" + cell + "\tobjects\t0\t-\t-\t-\t-\n");
    }

    @Test
    void aNameStaysTextInTheSummaryAndInErrors() throws IOException {
        Path map = map(objects("a&#10;&#x9b;", ""));
        assertThat(Run.of("map", map).out()).hasLineCount(3).contains("a\\u000a\\u009b");
        Run.of("map", map, "--solid", "b").assertRefused("no layer is named 'b'", "a\\u000a\\u009b");
    }

    @Test
    void theTableIsUtf8InAnyLocale() throws Exception {
        Path map = map(objects("Höhle", ""));
        assertThat(Run.forked("-Dfile.encoding=US-ASCII", "map", map.toString(), "--tsv")
                        .out())
                .contains("\tHöhle\t");
    }

    @Test
    void thePictureShowsEachColliderInItsPlaceAndColour() throws IOException {
        Path png = folder.resolve("out.png");
        Run run = Run.of("map", map(GROUND + objects("Coins", COIN)), "--sensor", "Coins", "--png", png);
        assertThat(run.exitCode()).isZero();
        BufferedImage image = ImageIO.read(png.toFile());
        assertThat(colourOfCell(image, 0, 0)).isEqualTo(Color.WHITE);
        assertThat(colourOfCell(image, 2, 1)).isEqualTo(Color.WHITE);
        Color solid = colourOfCell(image, 0, 1);
        Color sensor = colourOfCell(image, 2, 0);
        assertThat(solid.getBlue()).isLessThan(solid.getGreen());
        assertThat(sensor.getBlue()).isGreaterThan(sensor.getGreen());
    }

    @Test
    void emptyCellsAroundTheTilesAreLeftOut() throws IOException {
        Path png = folder.resolve("out.png");
        assertThat(Run.of("map", map(tiles("Ground", "...", ".#.")), "--png", png)
                        .out())
                .contains("(16, 16) to (32, 32)");
        BufferedImage image = ImageIO.read(png.toFile());
        assertThat(image.getWidth()).isEqualTo(image.getHeight());
    }

    @Test
    void anotherOrientationIsRefusedByName() throws IOException {
        Path map = map(GROUND);
        Files.writeString(map, Files.readString(map).replace("orthogonal", "oblique"));
        assertRefusedInEveryMode(map, "oblique");
    }

    @Test
    void anObjectWithoutItsTemplateIsRefusedOrSkipped() throws IOException {
        Path map = map(GROUND + objects("Things", KNOT + COIN));
        assertRefusedInEveryMode(map, "object 7", "knot\\u202e");
        Run run = Run.of("map", map, "--skip-broken");
        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).contains("2 colliders");
        assertThat(run.err()).hasLineCount(1).contains("warning", "object 7", "knot\\u202e");
    }

    @Test
    void aMissingTilesetIsRefused() throws IOException {
        Path map = map("<tileset firstgid='9' source='gone.tsx'/>" + objects("Things", "<object id='3' gid='9'/>"));
        assertRefusedInEveryMode(map, "gone.tsx", "object 3");
    }

    @Test
    void aFileThatIsNoMapIsRefused() throws IOException {
        assertRefusedInEveryMode(Files.writeString(folder.resolve("level.tmx"), "<map"));
    }

    @Test
    void badOptionsExitWith2() throws IOException {
        Path map = map(GROUND);
        Run.of("map").assertRefused("FILE");
        Run.of("map", map, "--play", "--tsv").assertRefused("--play");
        Run.of("map", map, "--png", map).assertRefused("overwrite");
        Run.of("map", map, "--png", folder.resolve("no/out.png")).assertRefused("cannot write");
    }

    @Test
    void playingNeedsGroundAndADisplay() throws Exception {
        Path map = map(GROUND);
        assertExits1(Run.of("map", map, "--play", "--sensor", "Ground"), "no ground");
        Run.forked("-Djava.awt.headless=true", "map", map.toString(), "--play").assertRefused("no display");
    }

    private Path map(String layers) throws IOException {
        return Maps.write(folder, 3, 2, layers);
    }

    private void assertRefusedInEveryMode(Path map, String... words) throws IOException {
        Path png = Files.writeString(folder.resolve("out.png"), "before");
        assertExits1(Run.of("map", map), words);
        assertExits1(Run.of("map", map, "--tsv"), words);
        assertExits1(Run.of("map", map, "--play"), words);
        assertExits1(Run.of("map", map, "--png", png), words);
        assertThat(png).hasContent("before");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("level.tmx", "out.png");
    }

    private static void assertExits1(Run run, String... words) {
        assertThat(run.err()).startsWith("graze: ").hasLineCount(1).contains("level.tmx");
        for (String word : words) assertThat(run.err()).contains(word);
        assertThat(run.out()).isEmpty();
        assertThat(run.exitCode()).isEqualTo(1);
    }

    private static Color colourOfCell(BufferedImage image, int column, int row) {
        return new Color(image.getRGB(image.getWidth() * (2 * column + 1) / 6, image.getHeight() * (2 * row + 1) / 4));
    }
}
