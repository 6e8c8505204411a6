package dev.graze.tiled;

import static dev.graze.tiled.Maps.TRIANGLE;
import static dev.graze.tiled.Maps.assertCorners;
import static dev.graze.tiled.Maps.base64;
import static dev.graze.tiled.Maps.cells;
import static dev.graze.tiled.Maps.objects;
import static dev.graze.tiled.Maps.packed;
import static dev.graze.tiled.Maps.read;
import static dev.graze.tiled.Maps.tileset;
import static dev.graze.tiled.Maps.tmx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tiles on tile layers. Every expected point was worked out on paper. */
class TileTest {
    private static final long[] GIDS = {1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x8000_0001L};
    private static final String FIRST_AND_LAST = "1,2 7,2 1,5 63,34 57,34 63,37";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0x00000001 | 1,2 7,2 1,5       | 17,10 23,10 17,13
            0x80000001 | 15,2 9,2 15,5     | 39,10 33,10 39,13
            0x40000001 | 1,14 7,14 1,11    | 17,46 23,46 17,43
            0xC0000001 | 15,14 9,14 15,11  | 39,46 33,46 39,43
            0x20000001 | 2,1 2,7 5,1       | 18,25 18,31 21,25
            0xA0000001 | 14,1 14,7 11,1    | 54,25 54,31 51,25
            0x60000001 | 2,15 2,9 5,15     | 18,47 18,41 21,47
            0xE0000001 | 14,15 14,9 11,15  | 54,47 54,41 51,47
            0x10000001 | 1,2 7,2 1,5       | 17,10 23,10 17,13
            """)
    void flipsTheShapeOfASquareTileAndOfALargeOblongOne(long gid, String square, String oblong) {
        assertCorners(read(tmx(tileset(16, 16, "", TRIANGLE) + cells("a", gid))), square);
        assertCorners(read(tmx(tileset(24, 40, "", TRIANGLE) + cells("a", 0, 0, 0, 0, 0, 0, 0, 0, 0, gid))), oblong);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0x00000001 | 4,-2 10,-2 4,1
            0xC0000001 | 18,10 12,10 18,7
            0x20000001 | 5,-3 5,3 8,-3
            """)
    void addsTheTileOffsetWithoutFlippingIt(long gid, String expected) {
        String set = tileset(16, 16, "objectalignment='center'", "<tileoffset x='3' y='-4'/>" + TRIANGLE);
        assertCorners(read(tmx(set + cells("a", gid))), expected);
    }

    @Test
    void scalesATileToItsCellAndMayKeepItsAspect() {
        String grid = "tilerendersize='grid'";
        assertCorners(read(tmx(tileset(32, 8, grid, TRIANGLE) + cells("a", 1))), "0.5,4 3.5,4 0.5,10");
        String fit = grid + " fillmode='preserve-aspect-fit'";
        assertCorners(read(tmx(tileset(32, 8, fit, TRIANGLE) + cells("a", 1))), "0.5,7 3.5,7 0.5,8.5");
    }

    @Test
    void sizesATileOfACollectionByItsImageOrItsPartOfIt() {
        String set = tileset(
                64,
                64,
                "tilecount='2'",
                "<tile id='9' width='4' height='6'><image width='64' height='64'/></tile>"
                        + "<tile id='2'><image width='10' height='30'/></tile>");
        assertCorners(read(tmx(set + cells("a", 3, 10))), "0,-14 10,-14 0,16 10,16 16,10 20,10 16,16 20,16");
    }

    @Test
    void turnsEachShapeOfATileBeforeItFlipsThem() {
        String tile = "<tile id='0'><objectgroup><object x='4' y='2' width='6' height='2' rotation='90'/>"
                + "<object template='dot.tx' x='-4' y='0'/></objectgroup></tile>";
        String dot = "<template><object width='4' height='4'><ellipse/></object></template>";
        assertCorners(
                read(tmx(tileset(16, 16, "", tile) + cells("a", 0x8000_0001L)), "dot.tx", dot),
                "12,2 14,2 12,8 14,8 18,2r2");
    }

    @Test
    void takesATileFromTheTilesetWithTheGreatestFirstGidBelowIt() {
        String second = tileset(16, 16, "", TRIANGLE).replace("firstgid='1'", "firstgid='5'");
        assertCorners(
                read(tmx(second + tileset(2, 2, "", "") + cells("a", 5, 4))), "1,2 7,2 1,5 16,14 18,14 16,16 18,16");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
    void readsBase64InBothFormats(String compression) {
        ByteBuffer words = ByteBuffer.allocate(48).order(ByteOrder.LITTLE_ENDIAN);
        for (long gid : GIDS) words.putInt((int) gid);
        String data = base64(packed(compression, words.array(), 1));
        String layer = "<layer width='4' height='3'><data encoding='base64' compression='" + compression + "'>\n   "
                + data + "\n</data></layer>";
        assertCorners(read(tmx(tileset(16, 16, "", TRIANGLE) + layer)), FIRST_AND_LAST);
        String json = """
                {"orientation":"orthogonal", "width":4, "height":3, "tilewidth":16, "tileheight":16,
                 "tilesets":[{"firstgid":1, "source":"set.json"}],
                 "layers":[{"type":"tilelayer", "width":4, "height":3, "data":"%s", "compression":"%s",
                            "encoding":"base64"}]}
                """.formatted(data.replace("/", "\\/"), compression);
        assertCorners(read(json, "set.json", tileset(16, 16, "", TRIANGLE)), FIRST_AND_LAST);
    }

    @Test
    void readsCsvAndAnElementPerCell() {
        String set = tileset(16, 16, "", TRIANGLE);
        assertCorners(read(tmx(set + cells("a", GIDS))), FIRST_AND_LAST);
        String tiles = "<tile gid='1'/>" + "<tile/>".repeat(10) + "<tile gid='2147483649'/>";
        assertCorners(
                read(tmx(set + "<layer width='4' height='3'><data>" + tiles + "</data></layer>")), FIRST_AND_LAST);
    }

    @Test
    void placesChunksThatAreNegativeOrFarApartInSmallGrids() {
        String layers = """
                <layer><data encoding='csv'>
                 <chunk x='-17' y='-1' width='3' height='2'>0,0,1, 1,0,0</chunk>
                 <chunk x='1000000' y='-2000000' width='1' height='1'>1</chunk>
                </data></layer>
                <layer><data encoding='csv'/></layer>""";
        TiledFile map = read(tmx(tileset(16, 16, "", TRIANGLE) + layers).replace("<map", "<map infinite='1'"));
        assertCorners(
                map,
                "-239,-14 -233,-14 -239,-11 -271,2 -265,2 -271,5 "
                        + "16000001,-31999998 16000007,-31999998 16000001,-31999995");
        World<Object> up = Graze.builder().yAxis(YAxis.UP).build();
        map.loader().addTo(up);
        assertCorners(
                up,
                "-239,62 -233,62 -239,59 -271,46 -265,46 -271,43 "
                        + "16000001,32000046 16000007,32000046 16000001,32000043");
        assertThat(up.colliders()).hasSize(2).allMatch(grid -> grid.maxX() - grid.minX() <= 32 * 16);
    }

    @Test
    void addsTheOffsetsOfGroupsAndLoadsWhatIsHidden() {
        String layers = "<group name='a' offsetx='10' offsety='-1' visible='0'><group name='b' offsetx='0.5'>"
                + cells("c", 1).replace("<layer", "<layer offsety='100' parallaxx='2'")
                + objects("<object x='1' y='1'><point/></object>") + "</group></group>";
        TiledFile map = read(tmx(tileset(16, 16, "", TRIANGLE) + layers));
        assertCorners(map, "11.5,101 17.5,101 11.5,104 11.5,0");
        assertThat(map.layers())
                .noneMatch(TiledLayer::isVisible)
                .extracting(TiledLayer::path)
                .containsExactly("a/b/c", "a/b/things");
    }
}
