package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import dev.graze.api.Walker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Walkers on ground of many parts and on platforms, with values worked out on paper. y points down. */
class WalkerCasesTest extends MoveFixture {
    /** Its origin is between its feet. */
    private static final Shape CAPSULE = Shape.capsule(0, -15, 0, -5, 5);

    @ParameterizedTest
    @CsvSource({"0, 0.001, true", "0, 2, true", "0, 2.1, false", "5, 5, true", "5, 5.1, false"})
    void oneThatHasSunkByItsStepHeightOrATenthOfItsOwnIsLifted(double stepHeight, double depth, boolean isLifted) {
        tiles("....", "####");
        Walker<String> walker = world.newWalker(box("P", 1, depth - 4, 10, 20));
        walker.setStepHeight(stepHeight);
        assertThat(walker.walk(30, 1).hits()).isNotEmpty().allMatch(hit -> hit.startedInside() != isLifted);
        assertAt(walker.collider(), 31, isLifted ? -4 : depth - 4);
        assertThat(walker.onFloor()).isTrue();
    }

    @Test
    void oneThatIsRoundedToWholePixelsKeepsItsSpeedUpARampOfTiles() {
        TileLayer<String> layer = world.addTiles("ramp", 16, 4, 16, 16, 0, 0);
        for (int column = 0; column < 16; column++) {
            double left = 16 - column % 4 * 4;
            int row = 3 - column / 4;
            layer.setTile(
                    column,
                    row,
                    left == 16
                            ? Shape.triangle(0, 16, 16, 12, 16, 16)
                            : Shape.polygon(0, left, 16, left - 4, 16, 16, 0, 16));
            while (++row < 4) layer.setTile(column, row, Shape.box(16, 16));
        }
        Walker<String> walker = world.newWalker(box("P", 8, 40, 8, 20));
        for (int frame = 0; frame < 160; frame++) {
            walker.walk(1, 1);
            walker.collider()
                    .setPosition(
                            walker.collider().x(), Math.round(walker.collider().y()));
        }
        assertAt(walker.collider(), 168, 0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {13, 16, 19})
    void aRoundFootPassesARowOfOneWayTilesOnceItIsBelowTheTop(double x) {
        tiles("###").setOneWay(Side.TOP);
        Walker<String> walker = world.newWalker(world.add("P", CAPSULE, x, -3));
        walker.walk(0, 9);
        assertAt(walker.collider(), x, 0);
        walker.dropThrough();
        for (int frame = 0; frame < 30; frame++) walker.walk(0, 1);
        assertAt(walker.collider(), x, 30);
        walker.collider().setPosition(x, 0.5);
        assertThat(walker.walk(0, 9).y()).isEqualTo(9.5);
    }

    @Test
    void aOneWayTileUnderAnotherKeepsItsTop() {
        tiles("##", "##").setOneWay(Side.TOP);
        assertThat(world.newWalker(world.add("P", CAPSULE, 16, 3)).walk(0, 40).y())
                .isEqualTo(16);
    }

    @Test
    void aSteepOneWayRampHoldsOnlyAWalkerForWhomItIsAFloor() {
        world.addStatic("ramp", Shape.triangle(0, 0, 60, 0, 60, -80), 0, 0).setOneWay(Side.TOP);
        Collider<String> body = box("P", 20, -100);
        Walker<String> walker = world.newWalker(body);
        walker.setMaxSlope(Math.toRadians(54));
        assertThat(world.testMove(body, 0, 200).y()).isEqualTo(100);
        assertThat(walker.walk(0, 200).y()).isCloseTo(-50, within(1e-9));
        body.setPosition(20, -100);
        walker.setMaxSlope(Math.toRadians(53));
        assertThat(walker.walk(0, 200).y()).isEqualTo(100);
    }

    @ParameterizedTest
    @CsvSource({"-9, stone", "-5.5, stone", "-4.5, ice", "-1, ice", "7, ice", "15.5, ice", "17, sand"})
    void theFloorIsWhatLiesUnderTheMiddleOfTheFeetOrNearestToThat(double x, String floor) {
        wall("sand", 23, 0, 20, 5);
        wall("stone", -20, 0, 20, 5);
        wall("ice", 0, 0, 20, 5);
        Walker<String> walker = world.newWalker(box("P", x, -10));
        walker.walk(0, 1);
        assertThat(walker.floor().data()).isEqualTo(floor);
    }

    @Test
    void aFloorThatIsDisabledIsNone() {
        Collider<String> bridge = wall("bridge", 0, 10, 50, 2);
        Walker<String> walker = world.newWalker(box("P", 0, 0));
        walker.walk(0, 1);
        bridge.setEnabled(false);
        assertThat(walker)
                .returns(false, Walker::onFloor)
                .returns(null, Walker::floor)
                .returns(0.0, Walker::floorNormalY);
    }

    @Test
    void aShapeWithoutAreaIsRefused() {
        Walker<String> walker = world.newWalker(box("P", 0, 0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> walker.tryShape(Shape.box(10, 0)))
                .withMessageContaining("area");
        assertThat(walker.collider().shape()).isEqualTo(Shape.box(10, 10));
    }

    @Test
    void whatCarriesAWalkerIsItsFloorThoughTheGroundIsFlush() {
        wall("ground", -50, 10, 200, 20);
        Collider<String> raft = box("raft", -22, 10, 25, 4);
        Walker<String> walker = world.newWalker(box("P", 0, 0));
        world.movePlatform(raft, 2, 0);
        walker.walk(0, 1);
        assertAt(walker.collider(), 2, 0);
        assertThat(walker.floor()).isSameAs(raft);
    }

    @Test
    void aPressCrushesTheUpperOfTwoAndDrivesNeitherIn() {
        wall("ground", -50, 20, 200, 20);
        Walker<String> lower = world.newWalker(box("lower", 0, 10));
        Walker<String> upper = world.newWalker(box("upper", 1, 0));
        world.movePlatform(box("press", -40, -12, 90, 10), 0, 5);
        assertAt(lower.collider(), 0, 10);
        assertAt(upper.collider(), 1, 0);
        assertThat(new boolean[] {lower.crushed(), upper.crushed()}).containsExactly(false, true);
    }

    @Test
    void aPressSqueezesAWalkerDownASlope() {
        world.addStatic("slope", Shape.triangle(-50, 5, 200, 30, -50, 30), 0, 0);
        Walker<String> walker = world.newWalker(box("P", 0, 0));
        world.movePlatform(box("press", -100, -10, 300, 10), 0, 3);
        assertAt(walker.collider(), 30, 3);
        assertThat(walker.crushed()).isFalse();
    }

    @Test
    void aWedgeThatSinksIntoTheGroundAsItComesScoopsAWalkerUp() {
        wall("ground", -100, 0, 400, 20);
        Collider<String> wedge = world.add("wedge", Shape.triangle(0, -20, 60, 10, 0, 10), 0, 0);
        Walker<String> walker = world.newWalker(box("P", 40, -10));
        world.movePlatform(wedge, 10, 1);
        assertThat(walker.crushed()).isFalse();
        assertThat(walker.collider().maxY()).isCloseTo(-19 + (walker.collider().x() - 10) / 2, within(1e-9));
    }

    @Test
    void oneThatIsCaughtByTwoPlatformsIsCrushedUntilBothHaveGone() {
        Walker<String> walker = world.newWalker(box("P", 0, 0));
        Collider<String> left = box("left", -10, -40, 10, 90);
        Collider<String> right = box("right", 10, -40, 10, 90);
        world.movePlatform(left, 3, 0);
        world.movePlatform(right, -1, 0);
        world.movePlatform(right, 1, 0);
        assertThat(walker.crushed()).isTrue();
        world.movePlatform(left, -3, 0);
        assertThat(walker.crushed()).isFalse();
    }

    @Test
    void aRiderThatFloatsLeaveInTheRimIsCarried() {
        Shape tray = Shape.compound(Shape.box(50, 5), Shape.box(5, 20).translated(50, -15));
        Collider<String> lift = world.add("lift", tray, 700.1, 500.3);
        Collider<String> body = box("P", 730, 480);
        Walker<String> walker = world.newWalker(body);
        walker.walk(0, 20);
        for (int frame = 0; frame < 80; frame++) {
            walker.walk(1.5, 0.25);
            body.setPosition((float) body.x(), (float) body.y());
            world.movePlatform(lift, 0.7, -1.3);
            assertThat(body.maxY()).isCloseTo(lift.y(), within(1e-3));
        }
    }

    @Test
    void aFilterThatThrowsLeavesAPlatformAndItsRidersWhereTheyWere() {
        Collider<String> lift = box("lift", 0, 10, 60, 5);
        Walker<String> ahead = world.newWalker(box("ahead", 40, 0));
        Walker<String> behind = world.newWalker(box("behind", 0, 0));
        Collider<String> post = wall("post", 13, 0, 2, 8);
        world.setPairFilter((a, b) -> 1 / (b == post ? 0 : 1) > 0);
        assertThatThrownBy(() -> world.movePlatform(lift, 6, 0)).isInstanceOf(ArithmeticException.class);
        assertAt(lift, 0, 10);
        assertAt(ahead.collider(), 40, 0);
        assertAt(behind.collider(), 0, 0);
        assertThat(ahead.floorDx()).isZero();
    }
}
