package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Hit;
import dev.graze.api.Move;
import dev.graze.api.Response;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveRulesTest extends MoveFixture {
    @ParameterizedTest
    @CsvSource({"SLIDE,10,8,0,8", "STOP,10,4,0,0", "BOUNCE,0,8,-20,8", "CROSS,20,8,20,8", "IGNORE,20,8,20,8"})
    void eachResponseHasItsEndAndDeflection(Response response, double x, double y, double dx, double dy) {
        wall("wall", 20, -50, 5, 100);
        Collider<String> mover = box("P", 0, 0);
        String[] hits = response == Response.IGNORE ? new String[0] : new String[] {"wall LEFT 0.5"};
        Move<String> tested = world.testMove(mover, 20, 8, (a, b) -> response);
        assertAt(mover, 0, 0);
        Move<String> move = world.move(mover, 20, 8, (a, b) -> response);
        assertMove(tested, x, y, hits);
        assertMove(move, x, y, hits);
        assertAt(mover, x, y);
        assertThat(List.of(move.deflectedDx(), move.deflectedDy())).containsExactly(dx, dy);
        assertThat(move.hits()).allMatch(hit -> hit.response() == response);
    }

    @Test
    void crossesSensorsAndWhatIsNotSolidAndMeetsOnlyWhatPairs() {
        wall("wall", 70, 0, 5, 10);
        wall("water", 30, 0, 5, 10).setLayers(2);
        wall("coin", 20, 0, 5, 10).setSensor(true);
        wall("masked", 40, 0, 5, 10).setMask(0);
        wall("off", 45, 0, 5, 10).setEnabled(false);
        wall("filtered", 50, 0, 5, 10);
        wall("behind", 70, 0, 5, 10).setSensor(true);
        world.setPairFilter((a, b) -> !b.data().equals("filtered"));
        Collider<String> mover = box("P", 0, 0);
        mover.setSolidMask(1);
        assertMove(world.testMove(mover, 80, 0), 60, 0, "coin LEFT 0.125", "water LEFT 0.25", "wall LEFT 0.75");
        Move<String> move =
                world.move(mover, 80, 0, (a, b) -> b.layers() == 2 || b.isSensor() ? Response.IGNORE : Response.STOP);
        assertMove(move, 60, 0, "wall LEFT 0.75");
    }

    @Test
    void aSlideNeverResumesTheFirstDirection() {
        wall("ledge", 0, 10, 12, 5);
        assertMove(world.move(box("P", 0, 0), 40, 40), 40, 0, "ledge TOP 0.0");
    }

    @Test
    void endingInTouchIsNoHit() {
        wall("wall", 20, 0, 5, 10);
        assertMove(world.move(box("P", 0, 0), 10, 0), 10, 0);
    }

    @Test
    void listsEachCrossedTileOnceThoughItBouncesBackThroughThem() {
        tiles(".##.").setSensor(true);
        wall("wall", 64, 0, 5, 16);
        Move<String> move =
                world.move(box("P", 0, 4, 8, 8), 128, 0, (a, b) -> b.isSensor() ? Response.CROSS : Response.BOUNCE);
        assertMove(move, -16, 4, "tiles LEFT 0.0625", "tiles LEFT 0.1875", "wall LEFT 0.4375");
        assertThat(move.hits()).map(Hit::tileColumn).containsExactly(1, 2, -1);
    }

    @Test
    void aMoverInsideMayLeaveOrGoSidewaysButNoDeeper() {
        wall("floor", -50, 8, 100, 50);
        Collider<String> mover = box("P", 0, 0);
        assertMove(world.testMove(mover, 3, 5), 3, 0, "floor TOP 0.0");
        assertMove(world.testMove(mover, 0, -1), 0, -1, "floor TOP 0.0");
    }

    @Test
    void aMoverSunkIntoTilesSinksNoFurther() {
        tiles("....", "####");
        assertThat(world.move(box("P", 1, 6.5), 40, 1).y()).isEqualTo(6.5);
    }

    @ParameterizedTest
    @CsvSource({"TOP,0,1", "BOTTOM,0,-1", "LEFT,1,0", "RIGHT,-1,0"})
    void oneWayTilesBlockMovesRaysAndCastsOnTheirSideOnly(Side side, int x, int y) {
        TileLayer<String> layer = tiles("#");
        Collider<String> mover = box("P", -32 * x, -32 * y, 16, 16);
        for (Side oneWay : Side.values()) {
            layer.setOneWay(oneWay);
            var query = world.newQuery().ignore(mover);
            Move<String> move = world.testMove(mover, 64 * x, 64 * y);
            if (oneWay == side) assertMove(move, -16 * x, -16 * y, "tiles " + side + " 0.25");
            else assertMove(move, 32 * x, 32 * y);
            assertThat(query.ray(8 - 32 * x, 8 - 32 * y, 8, 8) != null).isEqualTo(oneWay == side);
            assertThat(query.cast(mover.shape(), mover.x(), mover.y(), 64 * x, 64 * y) != null)
                    .isEqualTo(oneWay == side);
        }
    }

    @Test
    void aOneWaySlopeCarriesFromAboveOnly() {
        world.addStatic("ramp", Shape.triangle(0, 32, 64, 32, 64, 0), 0, 0).setOneWay(Side.TOP);
        Collider<String> mover = box("P", 22, 40);
        assertMove(world.move(mover, 0, -50), 22, -10);
        world.move(mover, 0, 21);
        assertAt(mover, 20, 7);
    }

    @Test
    void aMoverRestsInAWedgeWithoutJitter() {
        world.addStatic("left", Shape.triangle(-30, 0, 0, 70, -30, 70), 0, 0);
        world.addStatic("right", Shape.triangle(20, 0, 0, 70, 20, 70), 0, 0);
        for (Shape shape : List.of(Shape.circle(5), Shape.box(7, 9), Shape.capsule(0, 0, 1, 5, 3))) {
            Collider<String> mover = world.add("P", shape, -3, 0);
            for (int i = 0; i < 100; i++) world.move(mover, 0.1, 3);
            Move<String> rest = world.move(mover, 0.1, 3).copy();
            assertThat(rest.y()).isBetween(30.0, 70.0);
            assertThat(List.of(world.move(mover, 0.1, 3).x(), mover.y())).containsExactly(rest.x(), rest.y());
            mover.remove();
        }
    }

    @ParameterizedTest
    @CsvSource({"SLIDE", "BOUNCE"})
    void anExactCorridorIsPassed(Response response) {
        tiles("#.#", "#.#", "#.#", "#.#");
        Collider<String> mover = box("P", 16, 0, 16, 16);
        world.move(mover, 3, 40, (a, b) -> response);
        assertAt(mover, 16, 40);
    }

    @Test
    void aBallEntersACorridorOfItsOwnWidth() {
        tiles("..####", "......", "..####");
        Collider<String> ball = world.add("ball", Shape.circle(8), 0, 0);
        for (int i = 0; i < 50; i++) {
            ball.setPosition(20, 21 + 0.1 * i);
            for (int frame = 0; frame < 10; frame++) world.move(ball, 4, 0.02 * i);
            assertThat(ball.x()).isGreaterThan(45);
        }
    }

    @Test
    void aStartThatFloatsLeftInAWedgeIsPutBack() {
        world.addStatic("left", Shape.triangle(-30, 0, 0, 90, -30, 90), 0, 0);
        world.addStatic("right", Shape.triangle(30, 0, 0, 90, 30, 90), 0, 0);
        Move<String> move = world.move(box("P", -5, 65.00001), 0, 1);
        assertThat(move.y()).isCloseTo(65, within(1e-11));
        assertThat(move.hits()).hasSize(2).noneMatch(Hit::startedInside);
    }

    @Test
    void stopsAfterSixteenImpacts() {
        wall("left", -5, 0, 5, 10);
        wall("right", 11, 0, 5, 10);
        Collider<String> mover = box("P", 0, 0);
        assertThat(world.move(mover, 1000, 0, (a, b) -> Response.BOUNCE).hits()).hasSize(16);
        assertAt(mover, 0, 0);
    }

    @Test
    void hitsStayValidWhileACrateIsPushed() {
        box("upper", 20, -5);
        box("lower", 20, 5);
        wall("wall", 32, -50, 5, 100);
        Move<String> move = world.move(box("P", 0, 0), 20, 0);
        for (Hit<String> hit : move.hits()) {
            assertMove(world.move(hit.other(), 8, 0), 22, hit.other().y(), "wall LEFT 0.25");
        }
        assertMove(move, 10, 0, "upper LEFT 0.5", "lower LEFT 0.5");
    }

    @Test
    void aGiantDiagonalMoveFindsAThinWallAndSlidesOnIt() {
        wall("floor", 0, 0x1p30 + 10, 0x1p33, 0.01);
        assertMove(world.move(box("P", 0, 0), 0x1p32, 0x1p32), 0x1p32, 0x1p30, "floor TOP 0.25");
    }

    @Test
    void aMoveFromFarAwayEndsOnTheSurface() {
        world.addStatic("ramp", Shape.triangle(-30, 30, 30, 30, 30, -30), 0, 0);
        Collider<String> mover = world.add("P", Shape.circle(1), 0.3, -1e9);
        for (int i = 0; i < 20; i++) {
            mover.setPosition(0.3 * i, -1e9);
            world.move(mover, 0, 3e9 + i, (a, b) -> Response.STOP);
            assertThat(mover.y()).isCloseTo(-0.3 * i - Math.sqrt(2), within(1e-5));
            assertThat(world.move(mover, 0, -1).hits()).isEmpty();
        }
    }

    @Test
    void refusesWhatCannotMoveAndChangesNothing() {
        Collider<String> mover = box("P", 0, 0);
        Collider<String> line = world.add("line", Shape.segment(0, 0, 5, 5), 50, 0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.move(line, 1, 0))
                .withMessageContaining("ray");
        assertThatIllegalArgumentException().isThrownBy(() -> world.move(tiles("."), 1, 0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.move(mover, Double.NaN, 0))
                .withMessageContaining("dx");
        assertThatIllegalArgumentException().isThrownBy(() -> world.move(mover, 0, 1e13));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Graze.<String>world().move(mover, 1, 0));
        assertAt(mover, 0, 0);
        mover.remove();
        assertThatIllegalStateException().isThrownBy(() -> world.move(mover, 1, 0));
    }

    @Test
    void aFilterMayQueryButNotChange() {
        Collider<String> wall = wall("wall", 20, 0, 5, 10);
        Collider<String> mover = box("P", 0, 0);
        for (Runnable change : List.<Runnable>of(wall::remove, world::step, () -> world.testMove(mover, 1, 0))) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> world.move(mover, 20, 0, (a, b) -> {
                        change.run();
                        return Response.SLIDE;
                    }));
        }
        var query = world.newQuery();
        assertMove(
                world.move(mover, 20, 0, (a, b) -> query.point(21, 1).isEmpty() ? Response.IGNORE : Response.STOP),
                10,
                0,
                "wall LEFT 0.5");
    }

    @Test
    void queriesAndStepsSeeTheMoveOfARestingMover() {
        wall("wall", 500, 0, 5, 10);
        Collider<String> mover = box("P", 0, 0);
        for (int i = 0; i < 200; i++) world.step();
        world.move(mover, 900, 0);
        assertThat(world.newQuery().point(495, 5)).containsExactly(mover);
        assertThat(world.newQuery().point(5, 5)).isEmpty();
        assertThat(heard.step()).containsExactly("begin P wall");
    }

    @Test
    void aGameThatNeverStepsUsesIdsAgain() {
        wall("wall", 20, 0, 5, 10);
        for (int i = 0; i < 5000; i++) {
            Collider<String> mover = box("P", 0, 0);
            assertThat(world.move(mover, 20, 0).x()).isEqualTo(10);
            mover.remove();
        }
        assertThat(world.idLimit()).isEqualTo(2);
    }

    @Test
    void warmMovesAllocateNothing() {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (int seed = 0; seed < MoveLevel.MOVER_KINDS; seed++) {
            MoveLevel level = new MoveLevel(seed, 0.4);
            MoveLevel.Player player = level.play(seed % 2 == 0, false);
            long least = Long.MAX_VALUE;
            for (int round = 0; round < 4; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                player.mover().setPosition(level.at(20), level.at(20));
                player.world().pushOut(player.mover());
                for (int i = 0; i < 50; i++) {
                    player.world().move(player.mover(), 200 * level.unit * Math.cos(i), 200 * level.unit * Math.sin(i));
                }
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).isZero();
        }
    }
}
