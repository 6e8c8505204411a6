package dev.graze.tiled;

import static dev.graze.tiled.Maps.assertCorners;
import static dev.graze.tiled.Maps.cells;
import static dev.graze.tiled.Maps.load;
import static dev.graze.tiled.Maps.objects;
import static dev.graze.tiled.Maps.read;
import static dev.graze.tiled.Maps.tileset;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Isometric, staggered and hexagonal maps. The corners are worked out on paper from how Tiled draws each. */
class OrientationTest {
    private static final String ISOMETRIC = "orientation='isometric'";
    private static final String SET = tileset(32, 16, "", "");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            orientation='isometric'                                      | 48,16 64,24 48,32 32,24
            orientation='staggered'                                      | 64,8 80,16 64,24 48,16
            orientation='staggered' staggerindex='even'                  | 48,8 64,16 48,24 32,16
            orientation='staggered' staggeraxis='x'                      | 32,24 48,32 32,40 16,32
            orientation='hexagonal' hexsidelength='8'                    | 64,12 80,16 80,24 64,28 48,24 48,16
            orientation='hexagonal' hexsidelength='16' staggeraxis='x'   | 32,24 48,24 56,32 48,40 32,40 24,32
            """)
    void aTileWithoutShapesIsItsCell(String grid, String corners) {
        assertCorners(read(map(grid, SET + cells("floor", 0, 0, 0, 0, 0, 1))), corners);
    }

    @Test
    void aChunkOfAnInfiniteMapMayLieBeforeTheOrigin() {
        String layer =
                "<layer><data encoding='csv'><chunk x='-2' y='-1' width='2' height='1'>1,0</chunk></data></layer>";
        assertCorners(read(map(ISOMETRIC + " infinite='1'", SET + layer)), "32,-24 48,-16 32,-8 16,-16");
        assertCorners(read(map("orientation='staggered' infinite='1'", SET + layer)), "-32,-8 -16,0 -32,8 -48,0");
    }

    @Test
    void isometricObjectsAreProjectedButTileObjectsStayUpright() {
        assertCorners(
                read(map(ISOMETRIC, objects("<object x='16' y='0' width='16' height='32'/>"))),
                "64,8 80,16 48,32 32,24");
        assertCorners(
                read(map(ISOMETRIC, SET + objects("<object gid='1' x='16' y='16' width='32' height='16'/>"))),
                "32,0 64,0 64,16 32,16");
        TiledObject path = read(map(
                        ISOMETRIC, objects("<object name='path' x='16'><polyline points='0,0 0,16'/></object>")))
                .object("path");
        assertThat(path.points()).containsExactly(64, 8, 48, 16);
    }

    @Test
    void yUpFlipsAboutTheBottomOfThePicture() {
        World<Object> world = Graze.builder().yAxis(YAxis.UP).build();
        read(map(ISOMETRIC, SET + cells("floor", 1))).loader().addTo(world);
        assertCorners(world, "48,56 64,48 48,40 32,48");
    }

    @Test
    void aLargeMapIsOneColliderWhoseFlushCellsHaveNoSeams() {
        String layer =
                "<layer width='300' height='300'><data encoding='csv'>" + "1,".repeat(89_999) + "1</data></layer>";
        World<Object> world =
                load(read(map(ISOMETRIC, SET + layer).replace("width='4' height='3'", "width='300' height='300'")));
        assertThat(world.size()).isOne();

        // The map's top right edge falls by 1 in 2 from (4800, 0). The box starts a little in it, and is pressed on.
        Collider<Object> box = world.add(null, Shape.box(4, 4), 4820, 6.001);
        for (int frame = 0; frame < 500; frame++) world.move(box, 2, 3.5);
        assertThat(box.x()).isCloseTo(4820 + 500 * 3, within(0.01));
    }

    private static String map(String grid, String body) {
        return "<map " + grid + " width='4' height='3' tilewidth='32' tileheight='16'>" + body + "</map>";
    }
}
