package dev.graze.tiled;

import static dev.graze.tiled.Maps.assertCorners;
import static dev.graze.tiled.Maps.cells;
import static dev.graze.tiled.Maps.objects;
import static dev.graze.tiled.Maps.read;
import static dev.graze.tiled.Maps.tileset;
import static dev.graze.tiled.Maps.tmx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a game says about pieces beyond their role: shapes, tags, sides and a place. */
class ChoicesTest {
    private static final long FLIP_X = 0x8000_0000L;
    private static final long FLIP_Y = 0x4000_0000L;
    private static final String SET = tileset(16, 16, "", "");
    private static final Shape SLOPE = Shape.polygon(0, 16, 16, 16, 16, 4);

    private final World<String> world = Graze.world();

    @Test
    void aShapeOfTheGamesIsFlippedWithItsTile() {
        read(tmx(SET + cells("floor", 2, 0, 2 | FLIP_X, 0, 0, 0, 0, 0, 1)))
                .loader()
                .shapes(piece -> piece.tile().id() == 1 ? SLOPE : null)
                .addTo(world);
        assertCorners(world, "0,16 16,16 16,4  48,16 32,16 32,4  0,32 16,32 16,48 0,48");
    }

    @Test
    void aShapeOfTheGamesIsTurnedAndStretchedWithItsObject() {
        read(tmx(SET
                        + objects("<object x='100' y='0' rotation='90'/>"
                                + "<object gid='1' x='0' y='32' width='32' height='32'/>")))
                .loader()
                .shapes(piece -> SLOPE)
                .addTo(world);
        assertCorners(world, "84,0 84,16 96,16  0,32 32,32 32,8");
    }

    @Test
    void aShapeOfTheGamesHasYDownInAWorldWithYUp() {
        World<String> up = Graze.builder().yAxis(YAxis.UP).build();
        read(tmx(SET + cells("floor", 1)))
                .loader()
                .shapes(piece -> SLOPE)
                .scale(0.5)
                .addTo(up);
        assertCorners(up, "0,16 8,16 8,22");
    }

    @Test
    void tagsKeepManyMaterialsInOneLayerAndAreAskedForEachFlip() {
        read(tmx(SET + cells("floor", 1, 2, 2 | FLIP_X, 2 | FLIP_Y)))
                .loader()
                .tags(piece -> piece.tile().id()
                        + (piece.isFlippedHorizontally() ? 10 : 0)
                        + (piece.isFlippedVertically() ? 20 : 0))
                .addTo(world);
        assertThat(world.size()).isOne();
        TileLayer<String> floor = (TileLayer<String>) world.colliders().get(0);
        assertThat(IntStream.range(0, 4).map(column -> floor.kind(column, 0).tag()))
                .containsExactly(0, 1, 11, 21);
    }

    @ParameterizedTest
    @CsvSource({"1, -1, 0", "2147483649, 1, 0", "1073741825, -1, 0", "536870913, 0, -1", "1610612737, 0, 1"})
    void aOneWaySideIsFlippedWithItsTile(long gid, int outX, int outY) {
        read(tmx(SET + cells("gates", gid)))
                .loader()
                .oneWay("gates")
                .oneWaySides(piece -> Side.LEFT)
                .addTo(world);
        for (int[] from : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            Collider<String> ball = world.add("ball", Shape.circle(1), 8 + 20 * from[0], 8 + 20 * from[1]);
            world.move(ball, -20 * from[0], -20 * from[1]);
            assertThat(ball.x() != 8 || ball.y() != 8)
                    .as(Arrays.toString(from))
                    .isEqualTo(from[0] == outX && from[1] == outY);
            ball.remove();
        }
    }

    @Test
    void eachShapeOfATileMayHaveItsOwnRole() {
        String tile = "<tile id='0'><objectgroup><object x='0' y='8' width='16' height='8'/>"
                + "<object type='spikes' x='0' y='0' width='16' height='8'/></objectgroup></tile>";
        read(tmx(tileset(16, 16, "", tile) + cells("floor", 1) + objects("<object gid='1' x='32' y='16'/>")))
                .loader()
                .shapeRoles(drawn -> drawn.className().equals("spikes") ? Role.SENSOR : null)
                .addTo(world);
        Query<String> query = world.newQuery();
        for (int x : new int[] {8, 40}) {
            assertThat(query.point(x, 4)).singleElement().matches(Collider::isSensor);
            assertThat(query.point(x, 12)).singleElement().matches(each -> !each.isSensor());
        }
    }

    @Test
    void anOffsetIsInTheWorldsUnits() {
        LoadedMap<String> room = read(tmx(SET + cells("floor", 1) + objects("<object x='32' y='8'><point/></object>")))
                .loader()
                .scale(0.5)
                .offset(100, -10)
                .addTo(world);
        assertCorners(world, "100,-10 108,-10 108,-2 100,-2  116,-6");
        assertThat(List.of(room.worldX(32), room.worldY(8))).containsExactly(116.0, -6.0);
        assertThatThrownBy(() -> read(tmx("")).loader().offset(Double.NaN, 0))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aChoiceThatThrowsLeavesTheWorldAsItWas() {
        MapLoader loader = read(tmx(objects("<object width='1' height='1'/>") + SET + cells("floor", 1)))
                .loader()
                .tags(piece -> Integer.parseInt("none"));
        assertThatThrownBy(() -> loader.addTo(world)).isInstanceOf(NumberFormatException.class);
        assertThat(world.idLimit()).isZero();
    }

    @Test
    void aCellTellsItsTileAndATileItsTileset() {
        String set = tileset(16, 16, "class='Rock'", "<properties><property name='grip' value='0.9'/></properties>");
        TiledLayer floor = read(tmx(set + cells("floor", 0, 0, 0, 0, 0, 3 | FLIP_X)))
                .layers()
                .get(0);
        TiledTile tile = floor.tile(1, 1);
        assertThat(List.of(tile.id(), tile.tilesetClassName(), tile.tilesetProperties()))
                .containsExactly(2, "Rock", Map.of("grip", "0.9"));
        assertThat(Stream.of(floor.tile(0, 0), floor.tile(-1, 2), floor.tile(5, 0)))
                .containsOnlyNulls();
    }

    @Test
    void aPathsPointsAreInTheMapsPixels() {
        TiledFile map = read(tmx("<objectgroup offsetx='5'><object name='patrol' x='10' y='20' rotation='90'>"
                + "<polyline points='0,0 8,0 8,3'/></object></objectgroup>"));
        assertThat(map.object("patrol").points()).containsExactly(new double[] {15, 20, 15, 28, 12, 28}, within(1e-9));
    }
}
