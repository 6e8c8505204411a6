package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.DebugDraw;
import dev.graze.api.Hit;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Shapes and queries in cases worked out on paper. */
class QueryTest extends WorldFixture {
    private final Query<String> query = world.newQuery();

    @Test
    void aGiantQueryFindsTheOneBox() {
        Collider<String> box = box("box", 0, 0);
        assertThat(query.box(-1e9, -1e9, 2e9, 2e9)).containsExactly(box);
        assertThat(query.box(-1e300, -1e300, 2e300, 2e300)).containsExactly(box);
        assertThat(query.circle(0, 0, 1e11)).containsExactly(box);
    }

    @Test
    void aRayOfNoLengthHitsOnlyFromInside() {
        wall("wall", 16, 0, 16, 16);
        assertThat(query.ray(8, 8, 8, 8)).isNull();
        Hit<String> hit = query.ray(20, 8, 20, 8);
        assertThat(List.of(hit.time(), hit.x(), hit.y(), hit.normalX(), hit.normalY()))
                .containsExactly(0.0, 20.0, 8.0, -1.0, 0.0);
        assertThat(hit.startedInside()).isTrue();
    }

    @Test
    void aRayHitsATileAtItsCorner() {
        world.addTiles("tiles", 3, 3, 16, 16, 0, 0).setTile(1, 1, Shape.box(16, 16));
        Hit<String> hit = query.ray(0, 0, 48, 48);
        assertThat(hit.time()).isCloseTo(1.0 / 3, within(1e-15));
        assertThat(List.of(hit.x(), hit.y(), hit.tileColumn(), hit.tileRow())).containsExactly(16.0, 16.0, 1, 1);
    }

    @Test
    void noRaySlipsBetweenFlushWallsAndOneThatLeavesDoesNotHit() {
        wall("upper", 10, 0, 10, 10);
        wall("lower", 10, 10, 10, 10);
        assertThat(query.ray(0, 10, 40, 10).time()).isEqualTo(0.25);
        assertThat(query.ray(0, 10, 40, 10).side()).isEqualTo(Side.LEFT);
        assertThat(query.ray(10, 5, 0, 5)).isNull();
    }

    @Test
    void circlesWithOneCentrePartUpwards() {
        world.add("small", Shape.circle(2), 5, 5);
        world.add("large", Shape.circle(3), 5, 5);
        world.step();
        Contact<String> contact = world.contacts().get(0);
        assertThat(List.of(contact.depth(), contact.normalX(), contact.normalY()))
                .containsExactly(5.0, 0.0, -1.0);
    }

    @Test
    void aFlatBoxFarFromACircleHasNoContact() {
        world.add("circle", Shape.circle(5), 0, 0);
        box("flat", 100, 100, 20, 0);
        world.step();
        assertThat(world.contacts()).isEmpty();
    }

    @Test
    void aBoxInTheNotchOfAConcaveOutlineHasNoContact() {
        world.add("corner", Shape.polygon(0, 0, 10, 0, 10, 4, 4, 4, 4, 10, 0, 10), 0, 0);
        box("box", 5, 5, 1, 1);
        world.step();
        assertThat(world.contacts()).isEmpty();
    }

    @Test
    void aBoxHoldsItsMinimumEdgesOnly() {
        Collider<String> box = box("box", 0, 0);
        assertThat(query.point(0, 0)).containsExactly(box);
        assertThat(query.point(10, 5)).isEmpty();
        assertThat(query.point(5, 10)).isEmpty();
    }

    @Test
    void badInputIsRefusedByName() {
        TileLayer<String> layer = world.addTiles("tiles", 2, 2, 1, 1, 0, 0);
        refused("crosses itself", () -> Shape.polygon(0, 0, 10, 10, 10, 0, 0, 10));
        refused("radius", () -> Shape.circle(-1));
        refused("x", () -> query.point(Double.NaN, 0));
        refused("width", () -> query.box(0, 0, -1, 1));
        refused("radius", () -> query.circle(0, 0, -1));
        refused("y2", () -> query.ray(0, 0, 0, Double.POSITIVE_INFINITY));
        refused("dx", () -> query.cast(Shape.circle(1), 0, 0, Double.NaN, 0));
        refused("k", () -> query.nearest(0, 0, -1, 1));
        refused("maxDistance", () -> query.nearest(0, 0, 1, Double.NaN));
        refused("world", () -> query.ignore(Graze.<String>world().add("stranger", Shape.circle(1), 0, 0)));
        refused("columns", () -> world.addTiles("none", 0, 1, 1, 1, 0, 0));
        refused("tileHeight", () -> world.addTiles("flat", 1, 1, 1, 0, 0, 0));
        refused("column", () -> layer.setTile(2, 0, Shape.box(1, 1)));
        refused("row", () -> layer.clearTile(0, -1));
        assertThatIllegalArgumentException().isThrownBy(() -> layer.setTile(0, 0, Shape.box(3e12, 1)));
        assertThat(layer.tile(0, 0)).isNull();
        assertThat(layer.maxX()).isEqualTo(2);
        assertThat(world.size()).isOne();
    }

    @Test
    void aFilterMayUseAnotherQueryButNotChangeTheWorld() {
        Collider<String> lonely = box("lonely", 0, 0);
        box("one", 50, 0);
        box("other", 55, 0);
        Query<String> inner = world.newQuery();
        query.filter(each -> inner.box(each.x(), each.y(), 10, 10).size() == 1);
        assertThat(query.box(0, 0, 100, 100)).containsExactly(lonely);
        query.filter(each -> {
            each.setPosition(500, 500);
            return true;
        });
        assertThatIllegalStateException().isThrownBy(() -> query.point(1, 1));
        assertThat(lonely.x()).isZero();
        lonely.setPosition(200, 0);
        assertThat(query.filter(null).point(201, 1)).containsExactly(lonely);
    }

    @Test
    void manyThreadsSeeAChange() {
        for (int id = 0; id < 500; id++) world.add("ball", Shape.circle(4), 10 * id, 0);
        for (int round = 1; round <= 20; round++) {
            double y = 100 * round;
            world.colliders().forEach(each -> each.setPosition(each.x(), y));
            assertThat(IntStream.range(0, 500)
                            .parallel()
                            .map(id -> world.newQuery()
                                    .filter(each -> true)
                                    .point(10 * id, y)
                                    .get(0)
                                    .id())
                            .toArray())
                    .isEqualTo(IntStream.range(0, 500).toArray());
        }
        box("changeable afterwards", 0, 0);
    }

    @Test
    void drawingIsLimitedToTheView() {
        TileLayer<String> layer = world.addTiles("tiles", 100, 1, 10, 10, 0, 10);
        for (int column = 0; column < 100; column++) layer.setTile(column, 0, Shape.box(10, 10));
        box("near", 2, 6, 4, 4);
        box("far", 502, 6, 4, 4);
        box("disabled", 0, 0).setEnabled(false);
        world.step();
        List<DebugDraw.Style> lines = new ArrayList<>();
        world.draw((x1, y1, x2, y2, style) -> lines.add(style), 1, 0, 15, 30);
        assertThat(lines).filteredOn(DebugDraw.Style.STATIC::equals).hasSize(8);
        assertThat(lines).filteredOn(DebugDraw.Style.MOVER::equals).hasSize(4);
        assertThat(lines).filteredOn(DebugDraw.Style.CONTACT::equals).hasSize(1);
    }

    private static void refused(String name, ThrowingCallable call) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(name);
    }
}
