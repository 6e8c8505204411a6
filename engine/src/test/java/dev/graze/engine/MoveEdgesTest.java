package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Hit;
import dev.graze.api.Move;
import dev.graze.api.Response;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.math.Vector2D;

/** Where moves end when they start a little inside, or meet several surfaces at once. Worked out on paper. */
class MoveEdgesTest extends MoveFixture {
    /** At 1500 a float's ulp is 2^-13, which is 1.2% of 0.01. */
    @ParameterizedTest
    @CsvSource({
        "10, 10, 2, true",
        "10, 10, 2.1, false",
        "0.01, 10, 0.8, true",
        "0.01, 10, 0.9, false",
        "10, 0.01, 0.9, false"
    })
    void aStartWithinTwoFloatUlpsAndAHundredthOfTheSizeIsPutBack(
            double width, double height, double ulps, boolean isPutBack) {
        wall("wall", 1450, 1400, 50, 200);
        double x = 1500 - ulps * 0x1p-13;
        Move<String> move = world.move(box("P", x, 1500, width, height), 0, 1);
        assertThat(move.x()).isEqualTo(isPutBack ? 1500 : x);
        assertThat(move.hits()).hasSize(isPutBack ? 0 : 1).allMatch(Hit::startedInside);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.3, Math.PI / 2, 2.5, Math.PI, 5})
    void aStartJustInsideAWedgeIsPutBackWhicheverWayThatOpens(double angle) {
        Vector2D rest = addWedge(angle);
        Vector2D inwards = new Vector2D(0, 1).rotate(angle);
        for (double aside : new double[] {-1e-5, 1e-5}) {
            Vector2D start = rest.add(new Vector2D(aside, 2e-4).rotate(angle));
            Collider<String> ball = world.add("ball", Shape.circle(7), start.getX(), start.getY());
            assertThat(world.move(ball, inwards.getX(), inwards.getY()).hits()).noneMatch(Hit::startedInside);
            assertAt(ball, rest.getX(), rest.getY());
            ball.remove();
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.3, Math.PI / 2, 2.5, Math.PI, 5})
    void pushOutLeavesAWedgeWhicheverWayThatOpens(double angle) {
        Vector2D rest = addWedge(angle);
        for (double aside : new double[] {-0.25, 0.25}) {
            Vector2D start = rest.add(new Vector2D(aside, 4).rotate(angle));
            Collider<String> ball = world.add("ball", Shape.circle(7), start.getX(), start.getY());
            assertThat(world.pushOut(ball)).isTrue();
            assertAt(ball, rest.getX(), rest.getY());
            ball.remove();
        }
    }

    @Test
    void whatRoundingLeftInASlopeDoesNotAddUp() {
        world.addStatic("ramp", Shape.triangle(-40, 30, 40, 30, 40, -30), 1000, 0);
        double inside = 0.75 * 1040 * 0x1p-46;
        Collider<String> ball = world.add("ball", Shape.circle(5), 997 + 0.6 * inside, -4 + 0.8 * inside);
        world.move(ball, 0, 1, (a, b) -> Response.STOP);
        assertThat(new double[] {ball.x(), ball.y()}).containsExactly(new double[] {997, -4}, within(inside / 8));
    }

    @ParameterizedTest
    @CsvSource({
        "BOUNCE, BOUNCE, 0, 0, -20, -8",
        "BOUNCE, SLIDE, 0, 4, -20, 0",
        "SLIDE, BOUNCE, 10, 0, 0, -8",
        "STOP, BOUNCE, 10, 4, 0, 0",
        "BOUNCE, STOP, 10, 4, 0, 0"
    })
    void aWallAndAFloorAtOnceEachHaveTheirResponse(
            Response ofWall, Response ofFloor, double x, double y, double dx, double dy) {
        Collider<String> wall = wall("wall", 20, -50, 5, 100);
        wall("floor", -50, 14, 100, 5);
        Move<String> move = world.move(box("P", 0, 0), 20, 8, (a, b) -> b == wall ? ofWall : ofFloor);
        assertMove(move, x, y, "wall LEFT 0.5", "floor TOP 0.5");
        assertThat(List.of(move.deflectedDx(), move.deflectedDy())).containsExactly(dx, dy);
    }

    @Test
    void aSlideGoesOnAcrossAValleyOnlyWhileThatServesTheAim() {
        world.addStatic("left", Shape.triangle(-40, -20, 0, 0, -40, 0), 0, 0);
        world.addStatic("right", Shape.triangle(40, -20, 0, 0, 40, 0), 0, 0);
        Collider<String> diamond = world.add("P", Shape.polygon(0, 0, 1, -4, 0, -8, -1, -4), -2, -1);
        Move<String> across = world.testMove(diamond, 8, 4);
        assertThat(new double[] {across.x(), across.y()}).containsExactly(new double[] {3.6, -1.8}, within(1e-9));
        world.move(diamond, 4, 20);
        assertAt(diamond, 0, 0);
    }

    @Test
    void aOneWayPlatformHidesNoCornerOfAWall() {
        wall("wall", 20, 20, 10, 10);
        wall("ledge", 20, 10, 10, 10).setOneWay(Side.BOTTOM);
        assertMove(world.move(box("P", 0, 0), 20, 20), 20, 10, "wall TOP 0.5");
    }

    @Test
    void theCornerOfAOneWayWallBlocksOnItsOwnSide() {
        wall("door", 20, 20, 10, 10).setOneWay(Side.LEFT);
        assertMove(world.move(box("P", 0, 0), 20, 20), 10, 20, "door LEFT 0.5");
    }

    @Test
    void aTipThatMeetsASeamSlidesOnTheWall() {
        wall("upper", 20, -50, 10, 50);
        wall("lower", 20, 0, 10, 50);
        Collider<String> arrow = world.add("P", Shape.triangle(0, 0, -8, 1, -8, -1), 10, -1);
        assertMove(world.move(arrow, 20, 2), 20, 1, "upper LEFT 0.5", "lower LEFT 0.5");
    }

    /** Adds two walls whose faces rise 24 in 7, and returns where a ball of radius 7 rests between them. */
    private Vector2D addWedge(double angle) {
        for (int side : new int[] {-1, 1}) {
            Shape wall = Shape.polygon(0, 0, 28 * side, -96, 90 * side, -96, 90 * side, 0);
            world.addStatic("wall", wall.rotated(angle), 1500, 1400);
        }
        return new Vector2D(0, -25).rotate(angle).add(new Vector2D(1500, 1400));
    }
}
