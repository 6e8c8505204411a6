package dev.graze.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.objects.EllipseMapObject;
import com.badlogic.gdx.maps.objects.PolygonMapObject;
import com.badlogic.gdx.maps.objects.RectangleMapObject;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.objects.TiledMapTileMapObject;
import com.badlogic.gdx.math.Rectangle;
import dev.graze.api.Collider;
import dev.graze.api.Query;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import dev.graze.tiled.MapPiece;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each tile's collision shape is the opaque part of its image, so there must be a collider wherever there is paint. */
@ExtendWith(Headless.class)
class MapAlignmentTest {
    private static final String LEVEL = "maps/level.tmx";
    private static final String DIFFERENCES = "maps/differences.tmx";

    @ParameterizedTest
    @ValueSource(floats = {1, 1 / 16f, 1 / 70f, 3})
    void flippedShiftedAndOversizedTilesCollideWhereTheyArePainted(float unitScale) {
        Painting painting = new Painting(new TmxMapLoader().load(LEVEL), unitScale);
        assertThat(painting.tiles()).hasSize(19 + 8 + 4);
        assertCovers(load(LEVEL, unitScale, "ground", "shifted", "posts"), unitScale, painting::covers);
    }

    @Test
    void rectanglesPolygonsAndCirclesLieWhereTheLoaderPutsThem() {
        var ledge = ((RectangleMapObject) thing("ledge")).getRectangle();
        var roof = ((PolygonMapObject) thing("roof")).getPolygon();
        var ball = ((EllipseMapObject) thing("ball")).getEllipse();
        double radius = ball.width / 2;
        assertCovers(only("ledge"), 1, (x, y) -> ledge.contains(x.floatValue(), y.floatValue()));
        assertCovers(only("roof"), 1, (x, y) -> roof.contains(x.floatValue(), y.floatValue()));
        assertCovers(only("ball"), 1, (x, y) -> Math.hypot(x - ball.x - radius, y - ball.y - radius) < radius);
    }

    @Test
    void aTileObjectIsStretchedAndFlippedAsTheLoaderSays() {
        var statue = (TiledMapTileMapObject) thing("statue");
        assertThat(statue.isFlipHorizontally()).isTrue();
        assertCovers(only("statue"), 1, (x, y) -> {
            double right = 16 - (x - statue.getX()) / statue.getScaleX();
            double up = (y - statue.getY()) / statue.getScaleY();
            return right > 0 && up > 0 && ((right < 4 && up < 16) || (right < 12 && up < 6));
        });
    }

    @Test
    void libGdxSqueezesATurnedTileThatIsNotSquare() {
        assertThat(new Painting(new TmxMapLoader().load(DIFFERENCES), 1).tiles())
                .containsExactly(new Rectangle(32, 0, 24, 32));
        assertCovers(
                load(DIFFERENCES, 1, "turned"),
                1,
                (x, y) -> x > 32 && y > 0 && y < 24 && (x < 40 || (x < 64 && y > 18)));
    }

    @Test
    void libGdxLeavesOffsetsAndRotationsOfObjectsToTheGame() {
        assertThat(((RectangleMapObject) first("moved")).getRectangle()).isEqualTo(new Rectangle(100, 114, 10, 10));
        assertThat(boundsOf("moved")).isEqualTo(new Rectangle(105, 107, 10, 10));
        assertThat(((RectangleMapObject) first("rotated")).getRectangle()).isEqualTo(new Rectangle(50, 90, 20, 10));
        assertThat(boundsOf("rotated")).isEqualTo(new Rectangle(40, 80, 10, 20));
    }

    @Test
    void libGdxIgnoresTheAlignmentOfTileObjects() {
        var centred = (TiledMapTileMapObject) first("centred");
        assertThat(List.of(centred.getX(), centred.getY())).containsExactly(200f, 100f);
        assertThat(boundsOf("centred")).isEqualTo(new Rectangle(188, 84, 24, 32));
    }

    /** Probes each pixel of the map and a margin, off its centre so that no probe lies on a slope. */
    private static void assertCovers(World<String> world, double scale, BiPredicate<Double, Double> expected) {
        Query<String> query = world.newQuery();
        List<String> wrong = new ArrayList<>();
        int covered = 0;
        for (int row = -16; row < 160; row++) {
            for (int column = -16; column < 272; column++) {
                double x = (column + 0.513) * scale;
                double y = (row + 0.471) * scale;
                boolean collides = !query.point(x, y).isEmpty();
                if (collides) covered++;
                if (collides != expected.test(x, y)) wrong.add(column + "," + row);
            }
        }
        assertThat(wrong).as("pixels where collider and picture disagree").isEmpty();
        assertThat(covered).isPositive();
    }

    private static World<String> load(String file, float unitScale, String... layers) {
        World<String> world = Graze.builder().yAxis(YAxis.UP).build();
        GdxMaps.read(Gdx.files.internal(file))
                .loader()
                .scale(unitScale)
                .solid(layers)
                .addTo(world, MapPiece::name);
        return world;
    }

    private static World<String> only(String name) {
        World<String> world = load(LEVEL, 1, "things");
        for (Collider<String> each : List.copyOf(world.colliders())) each.setEnabled(name.equals(each.data()));
        return world;
    }

    private static Rectangle boundsOf(String layer) {
        Collider<String> found = load(DIFFERENCES, 1, layer).colliders().get(0);
        return new Rectangle((float) found.minX(), (float) found.minY(), 0, 0)
                .merge((float) found.maxX(), (float) found.maxY());
    }

    private static MapObject thing(String name) {
        return new TmxMapLoader()
                .load(LEVEL)
                .getLayers()
                .get("things")
                .getObjects()
                .get(name);
    }

    private static MapObject first(String layer) {
        return new TmxMapLoader()
                .load(DIFFERENCES)
                .getLayers()
                .get(layer)
                .getObjects()
                .get(0);
    }
}
