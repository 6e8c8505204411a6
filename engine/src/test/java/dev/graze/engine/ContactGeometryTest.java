package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Aabb;
import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.Region;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.YAxis;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What touches, and with which side, region, normal and depth. The values are worked out on paper. */
class ContactGeometryTest extends WorldFixture {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "plain overlap,      10, 10, 100, 150,  20, 50, 100, 150,  1",
        "crossing bars,      0, 4, 10, 2,       4, 0, 2, 10,       1",
        "odd sizes flush,    0, 0, 5, 5,        5, 0, 5, 5,        1",
        "odd sizes apart,    0, 0, 5, 5,        5.25, 0, 5, 5,     0",
        "shared corner,      0, 0, 5, 5,        5, 5, 5, 5,        1",
        "zero size first,    5, 5, 0, 0,        0, 0, 10, 10,      1",
        "zero size second,   0, 0, 10, 10,      5, 5, 0, 0,        1",
        "two points at 0,    0, 0, 0, 0,        0, 0, 0, 0,        1",
        "rounded short,      0.7, 0, 0.1, 1,    0.8, 0, 1, 1,      1",
        "no pixel epsilon,   0, 0, 1, 1,        1.000000001, 0, 1, 1, 0",
        "tiny and apart,     0, 0, 1e-20, 1e-20, 2e-20, 0, 1e-20, 1e-20, 0"
    })
    void boxesHaveAContactUnlessThereIsAGap(
            String kind,
            double x1,
            double y1,
            double w1,
            double h1,
            double x2,
            double y2,
            double w2,
            double h2,
            int contacts) {
        box("a", x1, y1, w1, h1);
        box("b", x2, y2, w2, h2);
        assertThat(heard.step()).hasSize(contacts);
        assertThat(world.contacts()).hasSize(contacts);
    }

    @ParameterizedTest
    @CsvSource({
        "DOWN, 5, -3, TOP, 0, -1", "DOWN, 5, 9, BOTTOM, 0, 1", "DOWN, -3, 3, LEFT, -1, 0", "DOWN, 19, 3, RIGHT, 1, 0",
        "UP, 5, -3, BOTTOM, 0, -1", "UP, 5, 9, TOP, 0, 1", "UP, -3, 3, LEFT, -1, 0", "UP, 19, 3, RIGHT, 1, 0"
    })
    void theNormalPointsAtTheMoverAndTheSideIsTheObstacles(
            YAxis axis, double x, double y, Side side, double nx, double ny) {
        use(Graze.builder().yAxis(axis).build());
        wall("wall", 0, 0, 20, 10);
        box("mover", x, y, 4, 4);
        assertThat(heard.step()).containsExactly("begin mover wall");
        assertThat(heard.last())
                .extracting(Contact::side, Contact::region, Contact::normalX, Contact::normalY, Contact::depth)
                .containsExactly(side, Region.valueOf(side.name()), nx, ny, 1.0);
    }

    @Test
    void withYUpAMoverAboveIsOnTop() {
        use(Graze.builder().yAxis(YAxis.UP).build());
        Aabb obstacle = Aabb.fromTopLeft(0, 10, 20, 10, YAxis.UP);
        Aabb mover = Aabb.fromTopLeft(5, 14, 4, 4, YAxis.UP);
        wall("obstacle", obstacle.minX(), obstacle.minY(), 20, 10);
        box("mover", mover.minX(), mover.minY(), 4, 4);
        world.step();
        assertThat(heard.last().side()).isEqualTo(Side.TOP);
        assertThat(heard.last().region()).isEqualTo(Region.TOP);
    }

    @ParameterizedTest
    @CsvSource({"-12, -24, TOP", "-16, -16, LEFT"})
    void onAnEdgeTheRegionIsTheCornerAndTheSideStillTellsTheWayOut(double x, double y, Side side) {
        wall("step", 0, 0, 16, 8);
        box("mover", x, y, 16, 24);
        world.step();
        assertThat(heard.last().region()).isEqualTo(Region.TOP_LEFT);
        assertThat(heard.last().side()).isEqualTo(side);
    }

    @ParameterizedTest
    @CsvSource({"10, 10, 0, 0, TOP", "10, 10, 5, 5, BOTTOM", "10, 40, 0, -15, LEFT", "10, 10, 10, -10, TOP"})
    void tiesGoUpDownLeftRight(double width, double height, double x, double y, Side side) {
        wall("wall", 0, 0, 10, 10);
        box("mover", x, y, width, height);
        world.step();
        assertThat(heard.last().side()).isEqualTo(side);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0x1p-20, 1, 0x1p20, 0x1p38})
    void aGapCountsUpToTheToleranceAtEachScale(double unit) {
        // The largest coordinate is 2 units, so the tolerance is 2^-45 units.
        box("a", 0, 0, unit, unit);
        Collider<String> b = box("b", unit * (1 + 0x1.cp-46), 0, unit, unit);
        assertThat(heard.step()).containsExactly("begin a b");
        assertThat(heard.last().depth()).isZero();
        b.setPosition(unit * (1 + 0x1.2p-45), 0);
        assertThat(heard.step()).containsExactly("end a b");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theToleranceFollowsTheLargestCoordinateOfEitherColliderOnAnyAxis(boolean isStatic) {
        box("small", 1 + 0x1p-17, 0, 1, 1);
        Shape tall = Shape.box(1, 0x1p30);
        Collider<String> other = isStatic ? world.addStatic("tall", tall, 0, 0) : world.add("tall", tall, 0, 0);
        assertThat(heard.step()).containsExactly("begin small tall");
        other.setShape(Shape.box(1, 0x1p28));
        assertThat(heard.step()).containsExactly("end small tall");
    }

    @Test
    void anOverlapWithinRoundingIsOnlyTouching() {
        box("a", 0.1, 0, 0.2, 1);
        Collider<String> b = box("b", 0.3, 0, 1, 1);
        assertThat(heard.step()).containsExactly("begin a b");
        assertThat(heard.last().depth()).isZero();
        b.setSensor(true);
        assertThat(heard.step()).containsExactly("end a b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a is a sensor", "b is a sensor", "touching does not count"})
    void anOverlapIsNeededIf(String reason) {
        use(Graze.builder().touchingCounts(!reason.startsWith("touching")).build());
        box("a", 0, 0).setSensor(reason.startsWith("a"));
        Collider<String> b = box("b", 10, 0);
        b.setSensor(reason.startsWith("b"));
        assertThat(heard.step()).isEmpty();
        b.setPosition(9.999, 0);
        assertThat(heard.step()).containsExactly("begin a b");
    }

    @Test
    void floatsKeepARestingContact() {
        Collider<String> a = box("a", 0.7, 0, 0.3, 1);
        box("b", 1, 0, 1, 1);
        assertThat(heard.step()).containsExactly("begin a b");
        world.setPositions(new int[] {0}, new float[] {0.7f}, new float[] {0.1f}, 1);
        assertThat(heard.step()).containsExactly("stay a b");
        assertThat(a.x()).isEqualTo(0.7);
        assertThat(a.y()).isEqualTo((double) 0.1f);
    }

    @Test
    void geometryIsThatOfTheDetectionThoughAListenerMovesTheCollider() {
        Collider<String> a = box("a", 0, -8);
        box("b", 0, 0);
        world.addListener(ContactListener.onBegin(contact -> a.setPosition(500, 500)));
        Recorder later = Recorder.on(world);
        world.step();
        for (Contact<String> contact :
                List.of(later.last(), world.contacts().get(0), a.contacts().get(0))) {
            assertThat(contact)
                    .extracting(Contact::side, Contact::region, Contact::depth)
                    .containsExactly(Side.TOP, Region.TOP, 2.0);
        }
    }

    @Test
    void aCopyOutlivesItsStep() {
        Collider<String> a = box("a", 0, -8);
        box("b", 0, 0);
        world.step();
        Contact<String> copy = world.contacts().get(0).copy();
        a.setPosition(9, 0);
        world.step();
        world.step();
        assertThat(world.contacts().get(0).side()).isEqualTo(Side.RIGHT);
        assertThat(copy).extracting(Contact::a, Contact::side, Contact::depth).containsExactly(a, Side.TOP, 2.0);
    }
}
