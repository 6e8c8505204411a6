package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Move;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.Walker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Small moves of the kinds that commonly go wrong, with values worked out on paper. */
class MoveCasesTest extends MoveFixture {
    @ParameterizedTest
    @ValueSource(ints = {0, 16})
    void aFloorSeamDoesNotCatch(int first) {
        wall("floor", first, 16, 16, 16);
        wall("floor", 16 - first, 16, 16, 16);
        assertMove(world.move(box("P", 6, 6), 4, 1), 10, 6, "floor TOP 0.0");
    }

    @Test
    void aTileSeamDoesNotCatch() {
        tiles("..", "##");
        assertMove(world.move(box("P", 6, 6), 4, 1), 10, 6, "tiles TOP 0.0");
    }

    @Test
    void aWallSeamDoesNotCatch() {
        wall("upper", 0, 0, 16, 16);
        wall("lower", 0, 16, 16, 16);
        assertMove(world.move(box("P", 16, 6), -2, 5), 16, 11, "upper RIGHT 0.0");
    }

    @Test
    void roundingDoesNotLeaveItInside() {
        wall("wall", 0.9, 0, 1, 1);
        Collider<String> mover = box("P", 0, 0, 0.3, 1);
        double x = world.move(mover, 1, 0).x();
        assertThat(x).isCloseTo(0.6, within(1e-15));
        assertMove(world.move(mover, 0, 0.5), x, 0.5);
    }

    @Test
    void aTouchingCornerIsPassed() {
        wall("block", 16, 0, 32, 32);
        assertMove(world.move(box("P", 0, 32, 16, 16), -4, -4), -4, 28);
    }

    @Test
    void theFloorWinsAnExactCorner() {
        wall("block", 20, 20, 10, 10);
        assertMove(world.move(box("P", 0, 0), 15, 15), 15, 10, "block TOP " + 2.0 / 3);
    }

    @Test
    void theSideComesFromThePathAndNotFromTheOverlap() {
        wall("ledge", 9, 20, 30, 10);
        assertMove(world.move(box("P", 0, 0), 0, 16), 0, 10, "ledge TOP 0.625");
    }

    @Test
    void nothingTunnels() {
        wall("floor", -8, 50, 32, 2);
        Collider<String> box = box("P", 0, 0, 4, 4);
        assertMove(world.move(box, 0, 200), 0, 46, "floor TOP 0.23");
        box.remove();
        assertMove(world.move(world.add("ball", Shape.circle(2), 2, 2), 0, 200), 2, 48, "floor TOP 0.23");
    }

    @Test
    void aMoverInsideIsNotFlung() {
        wall("block", 0, 0, 32, 8);
        Move<String> move = world.move(box("P", 10, 0, 8, 8), -1, 0);
        assertMove(move, 9, 0, "block TOP 0.0");
        assertThat(move.hits().get(0).startedInside()).isTrue();
    }

    @Test
    void aOneWayPlatformNeitherHoistsNorBlocksFromOtherSides() {
        wall("platform", 0, 20, 32, 4).setOneWay(Side.TOP);
        Collider<String> mover = box("P", 4, 26, 8, 10);
        assertMove(world.move(mover, 0, -14), 4, 12);
        assertMove(world.move(mover, 0, 1), 4, 13);
        mover.setPosition(-10, 15);
        assertMove(world.move(mover, 6, 1), -4, 16);
        mover.setPosition(4, 5);
        assertMove(world.move(mover, 0, 10), 4, 10, "platform TOP 0.5");
    }

    @Test
    void aHeadInOneRowOfOneWayTilesStillStandsOnAnother() {
        tiles("##", "..", "##").setOneWay(Side.TOP);
        assertMove(world.move(box("P", 0, 8, 8, 24), 0, 1), 0, 8, "tiles TOP 0.0");
    }

    @Test
    void aWalkerDoesNotBounceOnALift() {
        Collider<String> lift = box("lift", 0, 20, 32, 4);
        Walker<String> walker = world.newWalker(box("P", 4, 10, 8, 10));
        assertThat(heard.step()).containsExactly("begin lift P");
        world.movePlatform(lift, 3, 5);
        assertMove(walker.walk(0, 0.5), 7, 15, "lift TOP 0.0");
        assertThat(walker.onFloor()).isTrue();
        assertThat(heard.step()).containsExactly("stay lift P");
    }

    @Test
    void aWalkerDoesNotCreepDownhill() {
        world.addStatic("ramp", Shape.triangle(0, 16, 16, 16, 16, 0), 0, 0);
        Walker<String> walker = world.newWalker(box("P", 4, 0, 4, 8));
        for (int i = 0; i < 99; i++) walker.walk(0, 2);
        assertMove(walker.walk(0, 2), 4, 0, "ramp TOP 0.0");
        assertThat(walker.onFloor()).isTrue();
    }

    @Test
    void equalHitsComeById() {
        wall("first", 16, 20, 16, 16);
        wall("second", 0, 20, 16, 16);
        assertMove(world.move(box("P", 11, 0), 0, 20), 11, 10, "first TOP 0.5", "second TOP 0.5");
    }
}
