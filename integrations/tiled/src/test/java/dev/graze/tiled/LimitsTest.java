package dev.graze.tiled;

import static dev.graze.tiled.Maps.assertRefused;
import static dev.graze.tiled.Maps.base64;
import static dev.graze.tiled.Maps.objects;
import static dev.graze.tiled.Maps.packed;
import static dev.graze.tiled.Maps.read;
import static dev.graze.tiled.Maps.tileset;
import static dev.graze.tiled.Maps.tmx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The build gives these tests a heap of 256 MB: a map is refused or loaded, and never exhausts it. */
class LimitsTest {
    private static final String SET = tileset(16, 16, "", "");
    private static final String JSON_HEAD = """
            {"orientation":"orthogonal", "width":4, "height":3, "tilewidth":16, "tileheight":16,
             "tilesets":[{"firstgid":1, "tilewidth":16, "tileheight":16}], "layers":[{"type":"tilelayer",
            """;

    @TempDir
    Path folder;

    /** A file whose text has a part repeated in place of its {@code @}. */
    private record Large(String around, int times, IntFunction<String> part) {
        Large(String around, int times, String part) {
            this(around, times, index -> part);
        }

        TiledFile readIn(Path folder) throws IOException {
            Path file = folder.resolve("level.tmx");
            int gap = around.indexOf('@');
            try (var out = Files.newBufferedWriter(file)) {
                out.write(around.substring(0, gap));
                for (int i = 0; i < times; i++) out.write(part.apply(i));
                out.write(around.substring(gap + 1));
            }
            return TiledFile.read(file);
        }
    }

    static Stream<Arguments> overALimit() {
        String kilobyte = "A".repeat(1024);
        String nested = "<properties><property name='" + "n".repeat(60_000)
                + "'><properties>@</properties></property></properties>";
        return Stream.of(
                arguments("bytes in all its files", new Large(tmx("@"), 33 << 10, kilobyte)),
                arguments("4,096 tilesets", new Large(tmx("@"), 5000, SET)),
                arguments("missing or broken", new Large(tmx(objects("@")), 5000, "<object template='//a'/>")),
                arguments("elements", new Large(tmx("@"), 600_000, "<a/>")),
                arguments("elements", new Large("{@}", 1_100_000, index -> "\"" + index + "\":1,")),
                arguments("elements", new Large(tmx(nested), 100_000, "<property type='class'/>")),
                arguments(
                        "elements", new Large(tmx("<data>@</data>"), 1_100_000, index -> "<tile a" + index + "=''/>")),
                arguments("cells in all", new Large(tmx("@"), 1, layer(4097, 4096, "", ""))),
                arguments("nesting", new Large(tmx("@"), 100_000, "<group>")),
                arguments("nesting", new Large("{\"a\":@", 100_000, "[")),
                arguments("points in one", new Large(tmx(objects("@")), 1, outline("polyline", 250_001))),
                arguments("in a name", new Large(tmx("<group name='@'/>"), 65, kilobyte)),
                arguments("in a name", new Large("{\"a\":\"€@\"}", 31 << 10, kilobyte)),
                arguments("one tag", new Large(tmx("<group name='€@'/>"), 31 << 10, kilobyte)),
                arguments("one tag", new Large(tmx("<!--€@-->"), 31 << 10, kilobyte)),
                arguments("base64 data holds", new Large("{\"data\":\"@€\"}", 31 << 10, kilobyte)),
                arguments("base64 data holds", new Large(tmx(layer(1, 1, "", "@€")), 31 << 10, kilobyte)),
                arguments("points in all", new Large(tmx(objects("@")), 101, outline("polyline", 5000))),
                arguments("split into", new Large(tmx(SET + csv(300, 300)), 90_000, index -> (index + 1) + ",")),
                arguments("colliders", new Large(tmx(objects("@")), 200_001, "<object><point/></object>")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("overALimit")
    void refusesAMapOverALimitEvenIfBrokenPiecesAreSkipped(String limit, Large file) {
        World<Object> world = Graze.world();
        assertRefused(
                () -> file.readIn(folder).loader().skipBroken(error -> {}).addTo(world, piece -> piece),
                "level.tmx",
                limit);
        assertThat(world.size()).isZero();
    }

    static Stream<Arguments> justWithinTheLimits() {
        String threeTiles = "AQAAAAEAAAABAAAA".repeat(1000);
        String base64Json = JSON_HEAD + "\"width\":3000, \"height\":2090, \"encoding\":\"base64\", \"data\":\"@\"}]}";
        byte[] row = new byte[4 * 4096];
        for (int i = 0; i < row.length; i += 4 * 16) row[i] = 1;
        String full = layer(4096, 4096, "zlib", base64(packed("zlib", row, 4096)));
        return Stream.of(
                arguments(2, new Large(tmx(SET + "@"), 1, full + objects("<object/>"))),
                arguments(1, new Large(tmx(SET + csv(4000, 4096)), 4096, ("1," + "0,".repeat(15)).repeat(250))),
                arguments(1, new Large(tmx(SET + layer(3000, 2090, "", "@")), 2090, threeTiles)),
                arguments(1, new Large(base64Json, 2090, threeTiles)),
                arguments(0, new Large(tmx("@"), 499_000, "<objectgroup/>")),
                arguments(0, new Large(tmx(objects("@")), 330_000, "<object gid='1'/>")),
                arguments(
                        199_000,
                        new Large(tmx(objects("@")), 199_000, index -> "<object x='" + index + "'><point/></object>")),
                arguments(
                        124_000,
                        new Large(
                                tmx(objects("@")),
                                124_000,
                                index -> "<object x='" + index + "' width='2' height='1' rotation='5'/>")),
                arguments(100, new Large(tmx(objects("@")), 100, outline("polyline", 5000))),
                arguments(2, new Large(tmx(objects("@")), 2, outline("polyline", 250_000))),
                arguments(2, new Large(tmx(objects("@")), 2, outline("polygon", 250_000))));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("justWithinTheLimits")
    void loadsAMapJustWithinTheLimits(int colliders, Large file) throws IOException {
        World<Object> world = Graze.world();
        file.readIn(folder).loader().skipBroken(error -> {}).addTo(world);
        world.step();
        assertThat(world.size()).isEqualTo(colliders);
    }

    @ParameterizedTest
    @ValueSource(strings = {"zlib", "gzip", "zstd"})
    void unpacksNoMoreThanALayersSize(String compression) {
        String data = base64(packed(compression, new byte[1 << 20], 16));
        assertRefused(() -> read(tmx(layer(4, 3, compression, data))), "call for 12 cells, but it has more");
    }

    @Test
    void refusesEndlessEmptyGzipMembers() {
        String data = base64(packed("", packed("gzip", new byte[0], 1), 100_000));
        assertRefused(() -> read(tmx(layer(4, 3, "gzip", data))), "nesting");
    }

    @Test
    void followsEightTemplatesButNotARingOfThem() {
        List<String> files = new ArrayList<>(List.of("8.tx", "<template><object name='last'/></template>"));
        for (int i = 0; i < 8; i++) {
            files.addAll(List.of(i + ".tx", "<template><object template='" + (i + 1) + ".tx'/></template>"));
        }
        String map = tmx(objects("<object id='5' template='1.tx'/>"));
        assertThat(read(map, files.toArray(String[]::new)).object("last").id()).isEqualTo(5);
        assertRefused(() -> read(map.replace("1.tx", "0.tx"), files.toArray(String[]::new)), "limit of 8 templates");
        assertRefused(
                () -> read(map, "1.tx", "<template><object template='1.tx'/></template>"), "limit of 8 templates");
    }

    private static String csv(int width, int height) {
        return "<layer width='" + width + "' height='" + height + "'><data encoding='csv'>@</data></layer>";
    }

    private static String layer(int width, int height, String compression, String data) {
        return "<layer width='" + width + "' height='" + height + "'><data encoding='base64' compression='"
                + compression + "'>" + data + "</data></layer>";
    }

    private static String outline(String kind, int points) {
        String line = IntStream.range(0, points)
                .mapToObj(x -> x + "," + (x == 0 || x == points - 1 ? 9 : x % 2))
                .collect(Collectors.joining(" "));
        return "<object><" + kind + " points='" + line + "'/></object>";
    }
}
