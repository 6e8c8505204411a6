package dev.graze.ldtk;

import static dev.graze.ldtk.Projects.assertRefused;
import static dev.graze.ldtk.Projects.cellar;
import static dev.graze.ldtk.Projects.read;
import static dev.graze.ldtk.Projects.readReplacing;
import static dev.graze.ldtk.Projects.sample;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.graze.api.Aabb;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingTest {
    @Test
    void aLevelHasItsPlaceItsFieldsAndItsLayers() {
        LdtkLevel cellar = cellar();
        assertThat(cellar.bounds()).isEqualTo(Aabb.of(-48, 100, 48, 32));
        assertThat(cellar.depth()).isEqualTo(2);
        assertThat(cellar.fields()).isEqualTo(Map.of("music", "tiefe Töne"));
        assertThat(cellar.layers())
                .extracting(layer -> layer.identifier() + " " + layer.kind() + " " + layer.count())
                .containsExactly("Things ENTITIES 2", "Walls INT_GRID 4", "Decor TILES 3");
    }

    @Test
    void anEntityIsPlacedByItsPivotAndItsLayersOffset() {
        assertThat(cellar().entities())
                .extracting(LdtkEntity::bounds)
                .containsExactly(Aabb.of(-24, 108, 8, 8), Aabb.of(-6, 116, 5, 16));
    }

    @Test
    void fieldsAreTextAndPointsAreTheMiddlesOfCells() {
        LdtkEntity orb = cellar().entities().get(0);
        assertThat(orb.fields())
                .isEqualTo(Map.of(
                        "path.0.cx",
                        "0",
                        "path.0.cy",
                        "1",
                        "path.2.cx",
                        "2",
                        "path.2.cy",
                        "0",
                        "opens",
                        "door-1",
                        "lit",
                        "true",
                        "loot.0",
                        "3",
                        "loot.1",
                        "5"));
        assertThat(orb.points("path")).containsExactly(-36, 124, -4, 108);
        assertThat(List.of(orb.iid(), orb.tags())).containsExactly("orb-1", List.of("magic"));
        assertThatThrownBy(() -> orb.points("loot"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("loot");
    }

    @Test
    void aSeparateLevelIsReadFromBesideTheProject(@TempDir Path folder) throws IOException {
        Files.writeString(
                Files.createDirectory(folder.resolve("game")).resolve("Attic.ldtkl"), sample("game/Attic.ldtkl"));
        LdtkFile file = LdtkFile.read(Files.writeString(
                folder.resolve("GAME.JSON"), sample("game.ldtk").replace("game/", "game\\\\")));
        assertThat(file.level("Attic").layers().get(0).bounds()).isEqualTo(Aabb.of(0, 100, 16, 16));
        assertRefused(() -> LdtkFile.read(folder), "it is a folder");
        assertRefused(() -> LdtkFile.read(folder.resolve("game/Attic.ldtkl")), "one level of an LDtk project");
    }

    @ParameterizedTest
    @CsvSource({
        "Free, -48, 100, 0, 100",
        "GridVania, -48, 100, 0, 100",
        "LinearHorizontal, 0, 0, 48, 0",
        "LinearVertical, 0, 0, 0, 32"
    })
    void eachLayoutPlacesItsLevels(String layout, double firstX, double firstY, double secondX, double secondY) {
        assertThat(readReplacing("Free", layout).levels().stream().flatMap(level -> Stream.of(level.x(), level.y())))
                .containsExactly(firstX, firstY, secondX, secondY);
    }

    @Test
    void eachWorldHasItsOwnLayoutAndOrigin() {
        String level = "{'identifier':'Hall','worldX':-1,'worldY':-1,'pxWid':30,'pxHei':20,'layerInstances':[]}";
        String world = "{'identifier':'%s','worldLayout':'Linear%s','levels':[" + level + "," + level + "]}";
        String project = "{'jsonVersion':'1.1.0','worldLayout':null,'levels':[],'defs':{},'worlds':["
                + world.formatted("East", "Horizontal") + "," + world.formatted("Down", "Vertical") + "]}";
        assertThat(read(text -> project.replace('\'', '"')).levels())
                .extracting(each -> each.worldIdentifier() + " " + each.x() + " " + each.y())
                .containsExactly("East 0.0 0.0", "East 30.0 0.0", "Down 0.0 0.0", "Down 0.0 20.0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsAByteOrderMarkAndCrlf(Charset charset) {
        LdtkFile file = LdtkFile.read(
                "game.ldtk",
                path -> new ByteArrayInputStream(("\uFEFF" + sample(path).replace("\n", "\r\n")).getBytes(charset)));
        assertThat(file.level("Cellar").fields()).isEqualTo(cellar().fields());
    }

    @Test
    void asksForUtf8InPlaceOfALegacyEncoding() {
        assertRefused(
                () -> LdtkFile.read(
                        "game.ldtk",
                        path -> new ByteArrayInputStream(sample(path).getBytes(Charset.forName("ISO-8859-1")))),
                "game.ldtk",
                "UTF-8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1.5.3                | 0.8.1               | '0.8.1'        | 0.9 and later
            jsonVersion          | version             | game.ldtk      | no LDtk project
            Free                 | Spiral              | game.ldtk      | layout 'Spiral'
            [0, 0, 7, 1, 1, 1]   | [0, 7]              | level 'Cellar': layer 'Walls' | 6 cells, but it has 2
            [0, 0, 7, 1, 1, 1]   | [0, 0, 7, 1, 1, 1.5] | game.ldtk     | 1.5
            "Tiles"              | "Paint"             | layer 'Decor'  | 'Paint' is unknown
            "defUid": 5          | "defUid": 6         | layer 'Things': entity 'Door' | does not define
            "px": [40, 32]       | "px": [1e15, 32]    | entity 'Door'  | 1e12
            "px": [40, 32]       | "px": [40]          | entity 'Door'  | two numbers
            game/Attic           | game/Loft           | level 'Attic'  | game/Loft.ldtkl
            game/Attic.ldtkl     | game.ldtk           | level 'Attic'  | no LDtk level
            game/Attic           | //host/Attic        | level 'Attic'  | network path
            """)
    void damageIsRefusedWithItsPlaceAndItsCause(String old, String damaged, String place, String cause) {
        assertRefused(() -> readReplacing(old, damaged), "game.ldtk", place, cause);
    }

    @Test
    void aProjectThatIsCutShortIsRefused() throws IOException {
        for (int length = 0; length < sample("game.ldtk").strip().length(); length += 7) {
            int kept = length;
            assertRefused(() -> read(text -> text.substring(0, kept)), "game.ldtk");
        }
    }

    @Test
    void anUnknownNameListsTheKnownOnes() {
        assertRefused(() -> read(text -> text).level("Roof"), "'Roof'", "Cellar", "Attic");
        assertRefused(() -> cellar().loader().solid("Floor"), "level 'Cellar'", "'Floor'", "Walls");
    }
}
