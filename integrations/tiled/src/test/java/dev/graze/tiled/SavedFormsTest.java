package dev.graze.tiled;

import static dev.graze.tiled.Maps.assertCorners;
import static dev.graze.tiled.Maps.assertRefused;
import static dev.graze.tiled.Maps.digest;
import static dev.graze.tiled.Maps.read;
import static dev.graze.tiled.Maps.sample;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.World;
import dev.graze.engine.Graze;
import dev.graze.tiled.TiledObject.Kind;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One map reads the same however it was saved, and from wherever it comes. */
class SavedFormsTest {
    private final String expected = digest(TiledFile.readResource("samples/level.tmx"));

    @TempDir
    Path folder;

    @Test
    void readsJsonLikeTmx() {
        assertThat(digest(TiledFile.readResource("/samples/level.tmj"))).isEqualTo(expected);
        assertThat(TiledFile.readResource("samples/level.tmj").layers().get(1).objects())
                .extracting(TiledObject::kind)
                .containsExactly(
                        Kind.POINT,
                        Kind.RECTANGLE,
                        Kind.ELLIPSE,
                        Kind.CAPSULE,
                        Kind.POLYGON,
                        Kind.POLYLINE,
                        Kind.TEXT,
                        Kind.TILE,
                        Kind.TILE);
    }

    @Test
    void readsNestedAndMultiLineProperties() {
        assertThat(TiledFile.readResource("samples/level.tmx").properties())
                .isEqualTo(Map.of(
                        "intro",
                        "Første line\nsecond line",
                        "boss.lives",
                        "3",
                        "boss.gun.hot",
                        "true",
                        "data.0",
                        "4",
                        "data.1",
                        "five"));
    }

    @Test
    void readsAListNamedLikeTileData() throws IOException {
        String json = sample("level.tmj").replace("\"lives\":3", "\"data\":[{\"type\":\"int\", \"value\":3}]");
        assertThat(read(json).properties()).containsEntry("boss.data.0", "3");
    }

    @Test
    void readsTheKeyedTilesAndPropertiesOfOldJson() {
        TiledFile map = TiledFile.readResource("samples/old.json");
        World<String> world = Graze.world();
        map.loader().addTo(world, piece -> piece.className() + piece.properties());
        assertThat(map.properties()).isEqualTo(Map.of("name", "old", "data", "é"));
        assertThat(world.collider(0).data()).isEqualTo("Mud{grip=0.5}");
        assertCorners(world, "1,2 4,2 1,6 4,6");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "UTF-16LE, false"})
    void readsAnyUnicodeEncodingWithCrlf(Charset charset, boolean hasMark) {
        for (String name : List.of("level.tmx", "level.tmj")) {
            Opener opener = path -> new ByteArrayInputStream(
                    (hasMark ? "\uFEFF" + sample(path) : sample(path).replace("UTF-8", "UTF-16"))
                            .replace("\n", "\r\n")
                            .getBytes(charset));
            assertThat(digest(TiledFile.read(name, opener))).isEqualTo(expected);
        }
    }

    @Test
    void asksForUtf8WhereOnlyAGuessCouldTellTheEncoding() {
        Opener misdeclared = path -> new ByteArrayInputStream(sample(path).getBytes(StandardCharsets.UTF_16LE));
        assertRefused(() -> TiledFile.read("level.tmx", misdeclared), "level.tmx", "save it as UTF-8");
    }

    @Test
    void readsLatin1OnlyWhereItIsDeclared() {
        Charset latin = Charset.forName("ISO-8859-1");
        Opener declared = path -> new ByteArrayInputStream(
                sample(path).replace("UTF-8", latin.name()).getBytes(latin));
        assertThat(digest(TiledFile.read("level.tmx", declared))).isEqualTo(expected);
        assertRefused(
                () -> TiledFile.read(
                        "level.tmx",
                        path -> new ByteArrayInputStream(sample(path).getBytes(latin))),
                "level.tmx",
                "UTF-8");
    }

    @Test
    void readsTilesetsThatComeAfterTheLayers() throws IOException {
        String entry = "<tileset firstgid=\"1\" source=\"parts/ground.tsx\"/>";
        String map = sample("level.tmx").replace(entry, "").replace("</map>", entry + "</map>");
        assertThat(digest(read(
                        map,
                        "parts/crate.tx",
                        sample("parts/crate.tx"),
                        "parts/ground.tsx",
                        sample("parts/ground.tsx"))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE", "ar-EG"})
    void readsTheSameInAnyDefaultLocale(String tag) {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            assertThat(digest(TiledFile.readResource("samples/level.tmx"))).isEqualTo(expected);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void followsBackslashesAndAccentsFromAnUpperCaseFile() throws IOException {
        assertThat(digest(TiledFile.read(saveWithAccents("pi%C3%A8ces")))).isEqualTo(expected);
    }

    @Test
    void findsAFolderWhoseAccentIsComposedAnotherWay() throws IOException {
        assertThat(digest(TiledFile.read(saveWithAccents("pie%CC%80ces")))).isEqualTo(expected);
    }

    @Test
    void leavesALinkedFolderTheWayItCameIn() throws IOException {
        Path parts = Files.createDirectories(folder.resolve("game/parts"));
        for (String name : List.of("ground.tsx", "crate.tx")) {
            Files.writeString(parts.resolve(name), sample("parts/" + name));
        }
        Path elsewhere = Files.createDirectory(folder.resolve("elsewhere"));
        Files.writeString(elsewhere.resolve("level.tmx"), sample("level.tmx").replace("parts/", "../parts/"));
        Path link = Files.createSymbolicLink(folder.resolve("game/maps"), elsewhere);
        assertThat(digest(TiledFile.read(link.resolve("level.tmx")))).isEqualTo(expected);
    }

    @Test
    void asksTheGamesOpenerOnceForEachFileAndClosesIt() {
        List<String> closed = new ArrayList<>();
        TiledFile.read(
                "assets\\level.tmx",
                path -> new ByteArrayInputStream(
                        sample(path.replace("assets/", "")).getBytes(UTF_8)) {
                    private boolean isClosed;

                    @Override
                    public void close() {
                        if (!isClosed) closed.add(path);
                        isClosed = true;
                    }
                });
        assertThat(closed).containsExactly("assets/level.tmx", "assets/parts/ground.tsx", "assets/parts/crate.tx");
    }

    /** Names the folder by a URI, which works in any locale that the tests run in. */
    private Path saveWithAccents(String escapedFolder) throws IOException {
        Path parts = Files.createDirectory(Path.of(URI.create(folder.toUri() + escapedFolder)));
        for (String name : List.of("ground.tsx", "crate.tx")) {
            Files.writeString(parts.resolve(name), sample("parts/" + name));
        }
        Path map = Files.createDirectory(folder.resolve("my maps")).resolve("LEVEL.TMX");
        return Files.writeString(map, sample("level.tmx").replace("parts/", "..\\pièces\\"));
    }
}
