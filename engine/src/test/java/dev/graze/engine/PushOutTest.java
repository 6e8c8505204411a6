package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PushOutTest extends MoveFixture {
    @ParameterizedTest
    @CsvSource({"23,41,23,38", "31.5,41,31.5,38", "14,40,16,38", "20,20,20,20", "30,50,30,38"})
    void leavesSeamsAndCornersByTheShortestWay(double x, double y, double freeX, double freeY) {
        tiles("#....", "#....", "#....", "#####", "#####");
        Collider<String> mover = box("P", x, y);
        assertThat(world.pushOut(mover)).isTrue();
        assertAt(mover, freeX, freeY);
    }

    @ParameterizedTest
    @CsvSource({"43,30,43,-10", "43,56,43,96", "30,43,-10,43", "56,43,96,43", "43,43,43,-10", "56,56,56,96"})
    void whatIsBuriedLeavesAlongTheNearestAxisAndTiesGoUpAndDown(double x, double y, double freeX, double freeY) {
        tiles("######", "######", "######", "######", "######", "######");
        Collider<String> mover = box("P", x, y);
        assertThat(world.pushOut(mover)).isTrue();
        assertAt(mover, freeX, freeY);
    }

    @Test
    void whatIsBuriedUnderANotchEndsInIt() {
        TileLayer<String> layer = tiles("#########", "#########", "#########", "#########", "#########", "#########");
        layer.setTile(4, 0, Shape.triangle(0, 16, 16, 16, 16, 0));
        Collider<String> mover = box("P", 66, 30, 4, 4);
        assertThat(world.pushOut(mover)).isTrue();
        assertAt(mover, 64, 8);
    }

    @Test
    void risesOutOfAWedge() {
        world.addStatic("left", Shape.triangle(-30, 0, 0, 60, -30, 60), 0, 0);
        world.addStatic("right", Shape.triangle(30, 0, 0, 60, 30, 60), 0, 0);
        Collider<String> mover = box("P", -5, 43);
        assertThat(world.pushOut(mover)).isTrue();
        assertAt(mover, -5, 40);
    }

    @Test
    void staysInASlotThatIsTooNarrow() {
        wall("left", -50, -500, 50, 1000);
        wall("right", 8, -500, 50, 1000);
        Collider<String> mover = box("P", -1, 0);
        assertThat(world.pushOut(mover)).isFalse();
        assertAt(mover, -1, 0);
    }

    @Test
    void leavesARoomsCornerIntoTheRoomThoughItsCentreIsInTheWall() {
        tiles("#...", "#...", "####");
        Collider<String> ball = world.add("ball", Shape.circle(5), 15, 33);
        assertThat(world.pushOut(ball)).isTrue();
        assertAt(ball, 21, 27);
    }

    @Test
    void findsAPocketOfExactlyItsSize() {
        tiles("#######", "#######", "####.##", "#######", "#######", "#######", "#######");
        Collider<String> ball = world.add("ball", Shape.circle(8), 57, 50);
        assertThat(world.pushOut(ball)).isTrue();
        assertAt(ball, 72, 40);
    }

    @Test
    void passesNoThinWallThatItDidNotOverlap() {
        wall("sheet", -1, -90, 1, 200);
        wall("block", 8, -40, 60, 100);
        Collider<String> mover = box("P", 0, 0);
        assertThat(world.pushOut(mover)).isTrue();
        assertAt(mover, 0, -50);
    }

    @Test
    void hasNoWayOutOfACellThatIsTooSmall() {
        world.addStatic(
                "bars",
                Shape.compound(
                        Shape.segment(0, 0, 0, 10),
                        Shape.segment(0, 0, 40, 0),
                        Shape.segment(0, 10, 40, 10),
                        Shape.segment(40, 0, 40, 10)),
                0,
                0);
        wall("crate", 5, 2, 30, 6);
        Collider<String> mover = box("P", 10, 0);
        assertThat(world.pushOut(mover)).isFalse();
        assertAt(mover, 10, 0);
    }

    @Test
    void leavesTheMiddleOfALargeRock() {
        TileLayer<String> layer = world.addTiles("rock", 400, 500, 16, 16, 0, 0);
        Shape block = Shape.box(16, 16);
        for (int cell = 0; cell < 400 * 500; cell++) layer.setTile(cell % 400, cell / 400, block);
        Collider<String> mover = box("P", 3300, 4000);
        assertThat(world.pushOut(mover)).isTrue();
        assertAt(mover, 6400, 4000);
    }

    @Test
    void leavesAPileOfCircles() {
        for (int i = 0; i < 500; i++) world.add("other", Shape.circle(5), 3 * Math.cos(i), 3 * Math.sin(i));
        Collider<String> ball = world.add("ball", Shape.circle(5), 1, 0);
        assertThat(world.pushOut(ball)).isTrue();
        assertThat(ball.x()).isCloseTo(13, within(0.01));
    }

    @Test
    void ignoresWhatIsNotSolid() {
        wall("coin", 0, 0, 10, 10).setSensor(true);
        wall("platform", 0, 5, 10, 10).setOneWay(Side.TOP);
        Collider<String> mover = box("P", 0, 0);
        assertThat(world.pushOut(mover)).isTrue();
        assertAt(mover, 0, 0);
    }
}
