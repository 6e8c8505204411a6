package dev.graze.tiled;

import static dev.graze.tiled.Maps.assertCorners;
import static dev.graze.tiled.Maps.assertRefused;
import static dev.graze.tiled.Maps.cells;
import static dev.graze.tiled.Maps.objects;
import static dev.graze.tiled.Maps.read;
import static dev.graze.tiled.Maps.tileset;
import static dev.graze.tiled.Maps.tmx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Errors name their place, nothing outside the map is read, and a failed load changes nothing. */
class BadMapsTest {
    private static final String GOOD = "<object id='1' x='3' y='4'><point/></object>";

    static Stream<Arguments> brokenPieces() {
        String gone = "<tileset firstgid='1' source='gone.tsx'/>";
        String sizeless = tileset(16, 16, "", "<tile id='0'><image source='a.png'/></tile>");
        return Stream.of(
                arguments(sizeless + objects("<object id='7' name='pit' gid='1'/>"), "object 7 'pit'", "how large"),
                arguments(objects("<object id='7' template='gone.tx'/>"), "object 7", "gone.tx"),
                arguments(objects("<object id='7' template='//parts/a.tx'/>"), "object 7", "network path"),
                arguments(objects("<object id='7' gid='3'/>"), "object 7", "no tileset"),
                arguments(gone + objects("<object id='7' gid='1'/>"), "object 7", "gone.tsx"),
                arguments(gone + cells("floor", 1, 1), "layer 'floor'", "gone.tsx"),
                arguments(sizeless + cells("floor", 1, 0x8000_0001L), "layer 'floor'", "how large"));
    }

    @ParameterizedTest
    @MethodSource("brokenPieces")
    void failsWholeOnABrokenPieceOrSkipsIt(String body, String place, String cause) {
        TiledFile map = read(tmx(objects(GOOD) + body));
        World<Object> world = Graze.world();
        assertRefused(() -> map.loader().addTo(world), "level.tmx", place, cause);
        assertThat(world.idLimit()).isZero();

        List<TiledException> skipped = new ArrayList<>();
        map.loader().skipBroken(skipped::add).addTo(world);
        assertCorners(world, "3,4");
        assertThat(skipped).hasSize(1);
        assertThat(skipped.get(0)).hasMessageContainingAll("level.tmx", place, cause);
    }

    @Test
    void needsAMissingTilesetOnlyToLoadOrChooseItsTiles() {
        TiledFile map = read(tmx("<tileset firstgid='1' source='gone.tsx'/>" + cells("floor", 1) + objects(GOOD)));
        assertThat(map.loader().solid("things").addTo(Graze.world()).colliders())
                .hasSize(1);
        MapLoader byClass = map.loader().roles(piece -> piece.className().equals("Wall") ? Role.SOLID : Role.NONE);
        assertRefused(() -> byClass.addTo(Graze.world()), "layer 'floor'", "gone.tsx");
    }

    @Test
    void leavesTheWorldAloneWhenTheGamesOwnCodeThrows() {
        World<Object> world = Graze.world();
        MapLoader loader = TiledFile.readResource("samples/level.tmx").loader();
        assertThatThrownBy(() -> loader.addTo(world, piece -> {
                    if (piece.name().equals("crate")) throw new IllegalStateException("no crates");
                    return piece;
                }))
                .hasMessage("no crates");
        assertThat(world.idLimit()).isZero();
    }

    static Stream<Arguments> damagedFiles() {
        String layer = "<layer name='a' width='2' height='1'><data %s>%s</data></layer>";
        return Stream.of(
                arguments("", "empty"),
                arguments("PNG", "neither XML nor JSON"),
                arguments("<map>\n<layer>", "line 2"),
                arguments("{\n\"layers\":[", "line 2"),
                arguments("{\"data\":[1.5]}", "must be whole"),
                arguments("<!DOCTYPE map [\u0001]><map/>", "not valid XML"),
                arguments("<tileset/>", "no Tiled map"),
                arguments(tmx("").replace("orthogonal", "oblique"), "'oblique'"),
                arguments("{\"orientation\":\"\\u001b[2J\\n\"}", "'\\u001b[2J\\u000a'"),
                arguments(tmx(objects("<object id='7' x='1,5'/>")), "object '7': x must be a number"),
                arguments(tmx(objects("<object id='7' x='1e13'/>")), "object 7: it reaches beyond"),
                arguments(tmx(layer.formatted("encoding='csv'", "1")), "layer 'a': its width and height call for 2"),
                arguments(tmx(layer.formatted("encoding='csv'", "1,\nx")), "line 2: csv"),
                arguments(tmx(layer.formatted("encoding='csv'", "1,4294967296")), "4294967296"),
                arguments(tmx(layer.formatted("encoding='base64'", "AQAAAA==")), "fewer"),
                arguments(tmx(layer.formatted("encoding='base64' compression='zstd'", "AQAAAAAAAAAA")), "damaged"),
                arguments(tmx(layer.formatted("encoding='base64' compression='lzma'", "AQAAAA==")), "'lzma'"));
    }

    @ParameterizedTest
    @MethodSource("damagedFiles")
    void namesTheFileAndTheDamage(String text, String cause) {
        assertRefused(() -> read(text), "level.tmx: ", cause);
    }

    @Test
    void namesAMapThatIsNotThere(@TempDir Path folder) {
        assertRefused(() -> TiledFile.read(folder.resolve("gone.tmx")), "gone.tmx", "no such file");
        assertRefused(() -> TiledFile.readResource("gone.tmx"), "gone.tmx", "class path");
    }

    @Test
    void acceptsADoctypeWithoutReadingItsDtd(@TempDir Path folder) throws IOException {
        Path dtd = Files.writeString(folder.resolve("map.dtd"), "<!ATTLIST map class CDATA 'from the DTD'>");
        assertThat(read("<!DOCTYPE map SYSTEM '" + dtd.toUri() + "'>" + tmx("")).className())
                .isEmpty();
        assertThat(TiledFile.readResource("samples/infinite.tmx").layers())
                .extracting(TiledLayer::tileCount)
                .containsExactly(3, 3, 3, 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"<!ENTITY e SYSTEM 'FILE'>", "<!ENTITY % e SYSTEM 'FILE'>%e;", "<!ENTITY e 'text'>"})
    void refusesEntities(String declaration, @TempDir Path folder) throws IOException {
        Path note = Files.writeString(folder.resolve("note.txt"), "a note");
        String doctype =
                "<!DOCTYPE map [" + declaration.replace("FILE", note.toUri().toString()) + "]>";
        assertRefused(
                () -> read(doctype + tmx("<properties><property name='a'>&e;</property></properties>")),
                "declares the entity");
    }
}
