package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.DebugDraw;
import dev.graze.api.Hit;
import dev.graze.api.Query;
import dev.graze.api.Region;
import dev.graze.api.Response;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.Tile;
import dev.graze.api.TileLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A query's settings, ties, edges and results, worked out on paper. */
class QueryRulesTest extends WorldFixture {
    private final Query<String> query = world.newQuery();

    @Test
    void settingsChainLastAndCanBeRead() {
        assertThat(settings()).containsExactly(-1L, true, false, true);
        Collider<String> box = box("box", 0, 0);
        Predicate<Collider<String>> filter = each -> true;
        assertThat(query.mask(6).sensors(true).touchingCounts(false).ignore(box).filter(filter))
                .isSameAs(query);
        assertThat(settings()).containsExactly(6L, true, true, false);
        assertThat(query.ignored()).isSameAs(box);
        assertThat(query.filter()).isSameAs(filter);
        assertThat(query.sensors(false).findsSensors()).isFalse();
    }

    @Test
    void aFilterMayNotUseItsOwnQuery() {
        box("box", 0, 0);
        for (Runnable use : List.<Runnable>of(
                () -> query.mask(1),
                () -> query.filter(null),
                () -> query.ignore(null),
                () -> query.sensors(true),
                () -> query.touchingCounts(true),
                () -> query.box(50, 0, 1, 1),
                () -> query.point(50, 0),
                () -> query.shape(Shape.circle(1), 50, 0),
                () -> query.nearest(50, 0, 1, 1))) {
            query.filter(each -> {
                use.run();
                return true;
            });
            assertThatIllegalStateException()
                    .isThrownBy(() -> query.point(1, 1))
                    .withMessageContaining("own query");
        }
    }

    @Test
    void ignoringAColliderDoesNotPassToTheHeirOfItsId() {
        Collider<String> old = box("old", 0, 0);
        query.ignore(old);
        old.remove();
        Collider<String> heir = box("heir", 0, 0);
        assertThat(heir.id()).isZero();
        assertThat(query.point(1, 1)).containsExactly(heir);
    }

    @ParameterizedTest
    @CsvSource({"15, 30", "30, 30", "20, 25", "20, 40"})
    void anAreaFindsATouchedSensorOnlyIfToldAndATouchedSolidUnlessTold(double x, double y) {
        Collider<String> solid = box("solid", 20, 30);
        Collider<String> sensor = box("sensor", 20, 30);
        sensor.setSensor(true);
        assertThat(query.box(x, y, 5, 5)).containsExactly(solid);
        assertThat(query.touchingCounts(true).box(x, y, 5, 5)).containsExactly(solid, sensor);
        assertThat(query.touchingCounts(false).box(x, y, 5, 5)).isEmpty();
    }

    @Test
    void aLineOnASeamIsInsideAndOneOnTheSurfaceIsNot() {
        TileLayer<String> layer = world.addTiles("tiles", 2, 1, 8, 8, 0, 0);
        for (int column = 0; column < 2; column++) layer.setTile(column, 0, Shape.box(8, 8));
        query.touchingCounts(false);
        assertThat(query.box(8, 2, 0, 3)).containsExactly(layer);
        assertThat(query.box(6, 0, 4, 0)).isEmpty();
    }

    /** The cell spans (13, 25) to (21, 29). */
    @ParameterizedTest
    @CsvSource({"13, 25, true", "17, 25, true", "13, 27, true", "21, 25, false", "13, 29, false", "12.9, 27, false"})
    void aTileOfAnyShapeHoldsTheNearEdgesOfItsCellOnly(double x, double y, boolean holds) {
        TileLayer<String> layer = world.addTiles("tiles", 3, 4, 8, 4, 5, 17);
        for (Shape tile : List.of(Shape.box(8, 4), Shape.triangle(0, 0, 8, 0, 0, 4))) {
            layer.setTile(1, 2, tile);
            assertThat(query.point(x, y)).as("%s", tile).hasSize(holds ? 1 : 0);
        }
    }

    @Test
    void anOutlineHoldsItsPointsWithinRounding() {
        world.add("ball", Shape.circle(5), 100, 200);
        world.add("two", Shape.compound(Shape.box(5, 5).translated(-5, -5), Shape.box(5, 5)), -100, 200);
        for (double x : new double[] {100, -100}) {
            for (double[] way : new double[][] {{5, 0}, {-5, 0}, {0, 5}, {0, -5}}) {
                assertThat(query.point(x + way[0] * (1 + 2e-13), 200 + way[1] * (1 + 2e-13)))
                        .hasSize(1);
                assertThat(query.point(x + way[0] * (1 + 2e-12), 200 + way[1] * (1 + 2e-12)))
                        .isEmpty();
            }
        }
    }

    @Test
    void hitsThatDifferByRoundingGoByIdAndOthersByTime() {
        wall("far", 1000 + 1e-9, 0, 1, 10);
        wall("late by rounding", 1000 + 1e-11, 0, 1, 10);
        wall("exact", 1000, 0, 1, 10);
        wall("last, late by rounding", 1500 + 1e-11, 0, 1, 10);
        wall("last", 1500, 0, 1, 10);
        assertThat(query.rayAll(0, 1, 2000, 9))
                .map(hit -> hit.other().data())
                .containsExactly("late by rounding", "exact", "far", "last, late by rounding", "last");
        assertThat(query.ray(0, 1, 2000, 9).other().data()).isEqualTo("late by rounding");
        assertThat(query.cast(Shape.circle(1), 0, 2, 2000, 5).other().data()).isEqualTo("late by rounding");
    }

    @Test
    void theNearestIncludeThoseAtExactlyTheGreatestDistanceAndTieById() {
        TileLayer<String> layer = world.addTiles("tiles", 70, 1, 1, 1, -70, 4);
        layer.setTile(66, 0, Shape.box(1, 1));
        Collider<String> box = box("box", 5, -5);
        Collider<String> ball = world.add("ball", Shape.circle(1), 0, -6);
        assertThat(query.nearest(0, 0, 9, 5)).containsExactly(layer, box, ball);
        assertThat(query.nearest(0, 0, 2, 9)).containsExactly(layer, box);
        assertThat(query.nearest(0, 0, 9, Math.nextDown(5.0))).isEmpty();
        assertThat(query.nearest(0, 0, 0, 9)).isEmpty();
        assertThat(query.nearest(5, 0, 9, 0)).containsExactly(box);
    }

    @Test
    void copiesOutliveTheNextCall() {
        TileLayer<String> layer = world.addTiles("tiles", 4, 4, 8, 8, 0, 0);
        layer.setTile(3, 2, Shape.box(8, 8));
        layer.setTile(0, 0, Shape.box(8, 8));
        Hit<String> outside = query.cast(Shape.box(2, 6), 14, 10, 32, 4).copy();
        Hit<String> inside = query.ray(4, 7, 0, 0).copy();
        Tile<String> tile = query.tiles(25, 17, 1, 1).get(0).copy();
        query.ray(4, -9, 4, 0);
        query.tiles(1, 1, 1, 1);
        assertThat(fields(outside))
                .containsExactly(layer, 0.25, 22.0, 11.0, -1.0, 0.0, Side.LEFT, Region.TOP_LEFT, false, 3, 2);
        assertThat(fields(inside))
                .containsExactly(layer, 0.0, 4.0, 7.0, 0.0, 1.0, Side.BOTTOM, Region.CENTER, true, 0, 0);
        assertThat(outside.response()).isEqualTo(Response.STOP);
        assertThat(List.of(tile.layer(), tile.column(), tile.row())).containsExactly(layer, 3, 2);
    }

    @Test
    void aRendererSeesWhatIsInTheViewAndMayChangeNothing() {
        wall("wall", 10, 20, 40, 40);
        // The points of contact are on the four sides of the wall.
        for (double[] at : new double[][] {{8, 30}, {50, 30}, {30, 18}, {30, 60}}) box("box", at[0], at[1], 2, 2);
        box("coin", 30, 40, 2, 2).setSensor(true);
        world.step();
        List<String> drawn = new ArrayList<>();
        DebugDraw out = new DebugDraw() {
            @Override
            public void line(double x1, double y1, double x2, double y2, Style style) {
                drawn.add("line");
            }

            @Override
            public void shape(Collider<?> collider, Shape shape, double x, double y, Style style) {
                assertThatIllegalStateException().isThrownBy(collider::remove);
                assertThatIllegalStateException().isThrownBy(() -> world.draw(this, 0, 0, 1, 1));
                drawn.add(style.toString());
            }

            @Override
            public void contact(Contact<?> contact, double length) {
                if (!contact.a().isSensor()) drawn.add(contact.side() + " " + length);
            }
        };
        world.draw(out, 11, 21, 38, 38);
        assertThat(drawn).containsExactly("STATIC", "SENSOR");
        drawn.clear();
        world.draw(out, 10, 20, 40, 40);
        assertThat(drawn).endsWith("MOVER", "SENSOR", "LEFT 1.2", "RIGHT 1.2", "TOP 1.2", "BOTTOM 1.2");
        box("changeable afterwards", 0, 0);
    }

    private List<Object> settings() {
        return List.of(query.mask(), query.findsSensors(), query.hitsSensors(), query.touchingCounts());
    }

    private static List<Object> fields(Hit<String> hit) {
        return List.of(
                hit.other(),
                hit.time(),
                hit.x(),
                hit.y(),
                hit.normalX(),
                hit.normalY(),
                hit.side(),
                hit.region(),
                hit.startedInside(),
                hit.tileColumn(),
                hit.tileRow());
    }
}
