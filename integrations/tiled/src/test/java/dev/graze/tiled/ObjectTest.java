package dev.graze.tiled;

import static dev.graze.tiled.Maps.TRIANGLE;
import static dev.graze.tiled.Maps.assertCorners;
import static dev.graze.tiled.Maps.load;
import static dev.graze.tiled.Maps.objects;
import static dev.graze.tiled.Maps.read;
import static dev.graze.tiled.Maps.sample;
import static dev.graze.tiled.Maps.tileset;
import static dev.graze.tiled.Maps.tmx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Aabb;
import dev.graze.api.Collider;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Objects and templates. Every expected point was worked out on paper. */
class ObjectTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0   | <unknown/>                      | 100,50 110,50 110,54 100,54
            90  | <unknown/>                      | 100,50 100,60 96,60 96,50
            30  | <unknown/>                      | 100,50 108.66,55 106.66,58.464 98,53.464
            -90 | <text>Hi</text>                 | 100,50 100,40 104,40 104,50
            90  | <capsule/>                      | 98,52r2 98,58r2
            45  | <point/>                        | 100,50
            90  | <polygon points='1,2 7,2 1,5'/> | 98,51 98,57 95,51
            180 | <polyline points='1,2 7,2 1,5'/>| 99,48 93,48 99,45
            """)
    void turnsEachKindClockwiseAboutItsPosition(int degrees, String marker, String expected) {
        String object =
                "<object x='100' y='50' width='10' height='4' rotation='" + degrees + "'>" + marker + "</object>";
        assertCorners(read(tmx(objects(object))), expected);
    }

    @Test
    void keepsACircleRoundAndFitsAnEllipseToItsTurnedBox() {
        String object = "<object x='100' y='50' width='20' height='%s' rotation='90'><ellipse/></object>";
        assertCorners(read(tmx(objects(object.formatted(20)))), "90,60r10");
        Collider<Object> ellipse = load(read(tmx(objects(object.formatted(8))))).collider(0);
        assertThat(List.of(ellipse.minX(), ellipse.minY(), ellipse.maxX(), ellipse.maxY()))
                .containsExactly(92.0, 50.0, 100.0, 70.0);
        assertThat(ellipse.shape().part(0).vertexCount()).isEqualTo(32);
        assertThat(ellipse.distanceTo(98.7, 66.9)).isZero();
        assertThat(ellipse.distanceTo(99, 67.2)).isPositive();
    }

    @Test
    void leavesAPolylineOpenAndAConcavePolygonHollow() {
        String object = "<object><%s points='0,0 10,0 5,5 10,10 0,10'/></object>";
        assertThat(load(read(tmx(objects(object.formatted("polyline")))))
                        .collider(0)
                        .distanceTo(0, 5))
                .isEqualTo(5);
        Collider<Object> polygon =
                load(read(tmx(objects(object.formatted("polygon"))))).collider(0);
        assertThat(polygon.distanceTo(1, 5)).isZero();
        assertThat(polygon.distanceTo(9, 5)).isCloseTo(Math.sqrt(8), within(1e-9));
    }

    @Test
    void loadsRectanglesWithoutAreaAsPointsAndLines() {
        assertCorners(read(tmx(objects("<object x='3' y='4'/><object width='10' rotation='30'/>"))), "3,4 0,0 8.66,5");
    }

    @ParameterizedTest
    @CsvSource({
        "topleft,100,50",
        "top,84,50",
        "topright,68,50",
        "left,100,26",
        "center,84,26",
        "right,68,26",
        "bottomleft,100,2",
        "bottom,84,2",
        "bottomright,68,2",
        "unspecified,100,2"
    })
    void anchorsAStretchedTileObjectByItsAlignment(String alignment, int left, int top) {
        String set = tileset(16, 16, "objectalignment='" + alignment + "'", TRIANGLE);
        TiledFile map = read(tmx(set + objects("<object name='o' gid='1' x='100' y='50' width='32' height='48'/>")));
        assertCorners(
                map,
                (left + 2) + "," + (top + 6) + " " + (left + 14) + "," + (top + 6) + " " + (left + 2) + ","
                        + (top + 15));
        assertThat(map.object("o").bounds()).isEqualTo(Aabb.of(left, top, 32, 48));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gid='1'                                             | 102,35 108,35 102,38
            gid='2147483649' width='32' height='48'             | 132,5 120,5 132,14
            gid='1073741825' width='32' height='48'             | 104,41 116,41 104,32
            gid='2147483649' width='32' height='48' rotation='90' | 145,82 145,70 136,82
            """)
    void flipsStretchesAndTurnsATileObjectWithItsOffset(String attributes, String expected) {
        String set = tileset(16, 16, "", "<tileoffset x='1' y='-1'/>" + TRIANGLE);
        assertCorners(read(tmx(set + objects("<object x='100' y='50' " + attributes + "/>"))), expected);
    }

    @Test
    void centresATileThatKeepsItsAspectInItsObject() {
        String set = tileset(16, 16, "fillmode='preserve-aspect-fit'", TRIANGLE);
        assertCorners(read(tmx(set + objects("<object gid='1' y='48' width='32' height='48'/>"))), "2,12 14,12 2,18");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id='1'                | 10,20 10,28 6,28 6,20
            rotation='0'          | 10,20 18,20 18,24 10,24
            width='2' height='1'  | 10,20 10,22 9,22 9,20
            width='2'             | 10,20 10,28 6,28 6,20
            """)
    void takesFromATemplateWhatTheInstanceDoesNotGive(String attributes, String expected) {
        String template = """
                {"type":"template", "object":{"x":500, "y":500, "width":8, "height":4, "rotation":90}}""";
        assertCorners(
                read(tmx(objects("<object template='t.tj' x='10' y='20' " + attributes + "/>")), "t.tj", template),
                expected);
    }

    @Test
    void countsATemplatesGidFromItsOwnTilesetAndAnInstancesFromTheMaps() throws IOException {
        String map = tmx(tileset(16, 16, "", TRIANGLE) + objects("""
                <object template='parts/crate.tx' name='' x='100'/>
                <object template='parts/crate.tx' name='own' class='Big' gid='1' y='12' rotation='0'>
                 <properties><property name='mass' value='9'/></properties>
                </object>"""));
        TiledFile read =
                read(map, "parts/crate.tx", sample("parts/crate.tx"), "parts/ground.tsx", sample("parts/ground.tsx"));
        assertCorners(read, "102,0 110,0 102,8 110,8 0.5,1.5 3.5,1.5 0.5,3.75");
        assertThat(read.object("crate").className()).isEqualTo("Ice");
        assertThat(read.object("crate").properties()).isEqualTo(Map.of("grip", "0.1", "mass", "5"));
        assertThat(read.object("own").className()).isEqualTo("Big");
        assertThat(read.object("own").properties()).isEqualTo(Map.of("mass", "9"));
    }

    @Test
    void tellsItsRotationInDegreesAlsoFromATemplate() {
        String objects = objects("""
                <object/> <object rotation='-22.5'/>
                <object template='t.tx'/> <object template='t.tx' rotation='0'/>""");
        TiledFile map = read(tmx(objects), "t.tx", "<template><object rotation='450'/></template>");
        assertThat(map.layers().get(0).objects())
                .extracting(TiledObject::rotationDegrees)
                .containsExactly(0.0, -22.5, 450.0, 0.0);
    }

    @Test
    void namesATileByItsTilesetsOwnNameAndItsNumberThere() {
        String sets = tileset(16, 16, "", TRIANGLE) + "<tileset firstgid='11' source='file.tsx'/>";
        TiledFile map = read(
                tmx(sets + objects("<object gid='1'/><object gid='2147483661'/>")),
                "file.tsx",
                "<tileset name='Caves' tilewidth='8' tileheight='8'/>");
        assertThat(map.layers().get(0).objects())
                .extracting(TiledObject::tile)
                .extracting(TiledTile::tilesetName, TiledTile::id, TiledTile::hasShapes)
                .containsExactly(tuple("set", 0, true), tuple("Caves", 2, false));
    }

    @Test
    void tellsWhatWasDrawn() {
        TiledLayer things = TiledFile.readResource("samples/level.tmx").layers().get(1);
        assertThat(things.objects())
                .extracting(object -> object.kind().name())
                .containsExactly("POINT RECTANGLE ELLIPSE CAPSULE POLYGON POLYLINE TEXT TILE TILE".split(" "));
    }
}
