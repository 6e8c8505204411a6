package dev.graze.tiled;

import static dev.graze.tiled.Maps.TRIANGLE;
import static dev.graze.tiled.Maps.assertCorners;
import static dev.graze.tiled.Maps.cells;
import static dev.graze.tiled.Maps.load;
import static dev.graze.tiled.Maps.objects;
import static dev.graze.tiled.Maps.read;
import static dev.graze.tiled.Maps.tileset;
import static dev.graze.tiled.Maps.tmx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.Query;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Corners of the format, where the right values are those of Tiled's own reader and renderer. */
class EditorRulesTest {
    private static final String SET = tileset(16, 16, "", "");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0,0 64,0 64,64 0,64 0,0 16,16 16,48 48,48 48,16 16,16 | 8  | 32 | 32 | 32
            0,0 8,8 8,0 0,8                                       | 1  | 4  | 4  | 1
            0,0 8,0 20,0 8,0 8,8 0,8                              | 4  | 4  | 12 | 1
            50,0 79,90 2,35 98,35 21,90                           | 50 | 10 | 50 | 50
            """)
    void anOutlineThatMeetsItselfIsFilledByTheEvenOddRule(String points, int inX, int inY, int outX, int outY) {
        Query<Object> query = load(read(tmx(objects("<object><polygon points='" + points + "'/></object>"))))
                .newQuery();
        assertThat(query.point(inX, inY)).hasSize(1);
        assertThat(query.point(outX, outY)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<object x='8' y='4'><point/></object>",
                "<object x='8' y='4'/>",
                "<object x='8' y='4'><ellipse/></object>"
            })
    void aMarkerOrAStrayClickOnATileIsNoShape(String marker) {
        String alone = "<tile id='0'><objectgroup>" + marker + "</objectgroup></tile>";
        assertCorners(read(tmx(tileset(16, 16, "", alone) + cells("floor", 1))), "0,0 16,0 16,16 0,16");
        String beside = TRIANGLE.replace("</objectgroup>", marker + "</objectgroup>");
        assertCorners(read(tmx(tileset(16, 16, "", beside) + cells("floor", 1))), "1,2 7,2 1,5");
    }

    @Test
    void anOverrideReplacesAWholeListOrClass() {
        String properties = "<properties><property name='stops' type='list'>%s</property>"
                + "<property name='body' type='class'><properties>%s</properties></property>%s</properties>";
        String template = properties.formatted(
                "<item value='1'/><item value='2'/>",
                "<property name='mass' value='3'/>",
                "<property name='stopsAt' value='4'/>");
        String own = properties.formatted("<item value='9'/>", "<property name='grip' value='5'/>", "");
        TiledFile map = read(
                tmx(objects("<object name='lift' template='a.tx'>" + own + "</object>")),
                "a.tx",
                "<template><object>" + template + "</object></template>");
        assertThat(map.object("lift").properties()).isEqualTo(Map.of("stops.0", "9", "body.grip", "5", "stopsAt", "4"));
    }

    @Test
    void aTemplatesFileIsNamedFromTheMapsFolder() {
        String template = "<template><object><properties><property name='sound' type='file' value='../audio/hum.ogg'/>"
                + "<property name='text' value='../so'/></properties></object></template>";
        TiledFile map =
                read(tmx(objects("<object name='lift' template='parts/moving/a.tx'/>")), "parts/moving/a.tx", template);
        assertThat(map.object("lift").properties()).isEqualTo(Map.of("sound", "parts/audio/hum.ogg", "text", "../so"));
    }

    @Test
    void anInstanceWithAnotherTileKeepsTheClassOfItsTemplatesTile() {
        String set = "<tileset firstgid='1' source='set.tsx'/>";
        TiledFile map = read(
                tmx(set + objects("<object template='a.tx'/><object template='a.tx' gid='2'/><object gid='2'/>")),
                "set.tsx",
                tileset(16, 16, "", "<tile id='0' type='crate'/><tile id='1' type='barrel'/>"),
                "a.tx",
                "<template>" + set + "<object gid='1' width='16' height='16'/></template>");
        assertThat(classesOf(map)).containsExactly("crate", "crate", "barrel");
    }

    @Test
    void anEmptyClassHidesNoTypeAndAnEmptyTemplateIsNone() {
        assertThat(classesOf(read(tmx(objects("<object template='' class='' type='door' width='8' height='8'/>")))))
                .containsExactly("door");
    }

    @Test
    void anOldLayerIsMovedByWholeCells() {
        assertCorners(
                read(tmx(SET + "<layer x='2' y='1' width='1' height='1'><data encoding='csv'>1</data></layer>")),
                "32,16 48,16 48,32 32,32");
    }

    @Test
    void oldPropertiesOnATilesObjectGroupAreTheTiles() {
        String tile = TRIANGLE.replace(
                "<objectgroup>", "<objectgroup><properties><property name='thin' value='true'/></properties>");
        assertThat(read(tmx(tileset(16, 16, "", tile) + cells("floor", 1)))
                        .layers()
                        .get(0)
                        .tile(0, 0)
                        .properties())
                .isEqualTo(Map.of("thin", "true"));
    }

    @Test
    void aTileIsScaledFirstAndThenTurned() {
        String fitted = tmx(tileset(8, 8, "tilerendersize='grid'", "") + cells("floor", 0xA000_0001L))
                .replaceFirst("tilewidth='16'", "tilewidth='32'");
        assertCorners(read(fitted), "0,-16 16,-16 16,16 0,16");
        assertCorners(
                read(tmx(SET + objects("<object gid='536870913' x='16' y='96' width='32' height='64'/>"))),
                "16,64 80,64 80,96 16,96");
    }

    @Test
    void shapesOnAnIsometricGridAreProjectedAlsoOnAnOrthogonalMap() {
        String tile = "<grid orientation='isometric' width='16' height='8'/>"
                + "<tile id='0'><objectgroup><object width='8' height='8'/></objectgroup></tile>";
        assertCorners(
                read(tmx(tileset(16, 16, "", tile) + cells("floor", 1, 0, 2))),
                "8,8 16,12 8,16 0,12  32,0 48,0 48,16 32,16");
    }

    private static List<String> classesOf(TiledFile map) {
        World<String> world = Graze.world();
        return map.loader().addTo(world, MapPiece::className).colliders().stream()
                .map(Collider::data)
                .toList();
    }
}
