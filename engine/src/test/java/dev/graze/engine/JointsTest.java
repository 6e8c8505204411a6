package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Hit;
import dev.graze.api.Move;
import dev.graze.api.Response;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.Tile;
import dev.graze.api.TileLayer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Moves, rays and contacts at the joints of one solid, with values worked out on paper. y points down. */
class JointsTest extends MoveFixture {
    @ParameterizedTest
    @ValueSource(doubles = {0.001, 3, 9.5})
    void whatHasSunkIntoAFloorPassesItsJointsAndStopsExactlyAtAWall(double depth) {
        tiles(".....#", "######");
        Collider<String> mover = box("P", 1, 6 + depth);
        assertMove(world.move(mover, 138, 2), 70, 6 + depth, "tiles TOP 0.0", "tiles LEFT 0.5");
    }

    @Test
    void whatHasSunkIntoAFloorGoesUpARampAtItsDepth() {
        world.addStatic("hill", Shape.polygon(0, 0, 40, 0, 120, -60, 120, 30, 0, 30), 0, 0);
        // Its side gets to the ramp's foot after 20, and 0.8 of the other 25 goes along the slope.
        assertAt(moved(box("P", 10, -9), 45, 0), 46, -21);
    }

    @Test
    void whatHasSunkThroughAThinFloorMayRiseButNotFall() {
        for (int x = 0; x < 64; x += 8) wall("plank", x, 0, 8, 1);
        Collider<String> mover = box("P", 3, -7);
        assertThat(world.testMove(mover, 30, 5).y()).isEqualTo(-7);
        assertAt(moved(mover, 30, -1), 33, -8);
    }

    @Test
    void whatIsBuriedGoesNoDeeperUnderAHill() {
        tiles("....##", "######", "######", "######", "######", "######");
        Collider<String> mover = box("P", 34, 18, 4, 4);
        assertThat(world.move(mover, 50, 0).x()).isEqualTo(60);
    }

    @Test
    void whatOverlapsAnEnemyStillStandsOnTheFloor() {
        wall("floor", -50, 0, 200, 10);
        world.add("enemy", Shape.circle(8), 0, -8);
        Collider<String> ball = world.add("ball", Shape.circle(5), 9, -5);
        assertThat(world.move(ball, 2, 4).y()).isEqualTo(-5);
    }

    @Test
    void whereASteepSlopeLeavesAWallThereIsNoLedge() {
        wall("wall", 0, -100, 20, 300);
        world.addStatic("slope", Shape.triangle(0, 0, -30, 40, 0, 40), 0, 0);
        // It meets the slope after 5, and 0.8 of the other 10 goes along it.
        assertAt(moved(box("P", -10, -15), 0, 15), -14.8, -3.6);
    }

    @Test
    void aRayThatStartsInsideOrOnAJointHasTheNormalOfTheNearestOpenFace() {
        tiles("####", "####", "####");
        wall("left", 100, 0, 20, 40);
        wall("right", 120, 0, 20, 40);
        for (double x : new double[] {31, 32, 119, 120}) {
            assertThat(world.newQuery().ray(x, 4, x, 30))
                    .returns(true, Hit::startedInside)
                    .returns(Side.TOP, Hit::side);
        }
    }

    @Test
    void noPointOrLineSlipsAlongAJoint() {
        wall("upper", 50, -20, 30, 20);
        wall("lower", 50, 0, 30, 20);
        tiles("##").setOneWay(Side.TOP);
        assertThat(world.newQuery().cast(Shape.circle(0), 40, 0, 99, 0))
                .returns(50.0, Hit::x)
                .returns(Side.LEFT, Hit::side);
        assertThat(world.newQuery()
                        .cast(Shape.segment(0, 0, 4, 0), 40, 0, 99, 0)
                        .x())
                .isEqualTo(46);
        assertThat(world.newQuery().cast(Shape.circle(0), 16, -9, 0, 99).y()).isZero();
        assertThat(world.newQuery().cast(Shape.circle(0), 40, -20, 99, 0)).isNull();
    }

    @Test
    void aLineBetweenTwoWallsOnlyTouchesThem() {
        tiles("#..#", "#..#");
        world.add("laser", Shape.segment(0, 0, 32, 0), 16, 16).setSensor(true);
        assertThat(heard.step()).isEmpty();
    }

    @Test
    void aContactUnderAValleyLeadsUp() {
        world.addStatic("valley", Shape.polygon(-40, -30, 0, 0, 40, -30, 40, 90, -40, 90), 0, 0);
        Collider<String> ball = world.add("ball", Shape.circle(4), 0, 6);
        world.step();
        assertThat(ball.contacts().get(0).side()).isEqualTo(Side.TOP);
        assertThat(ball.contacts().get(0).depth()).isCloseTo(11, within(1e-9));
    }

    @Test
    void theContactOfABuriedMoverFollowsFarTilesFromTheNextStepOn() {
        TileLayer<String> layer = world.addTiles("rock", 21, 21, 16, 16, 0, 0);
        for (int cell = 0; cell < 21 * 21; cell++) layer.setTile(cell % 21, cell / 21, Shape.box(16, 16));
        Collider<String> mover = box("P", 160, 160, 16, 16);
        for (int i = 0; i < 3; i++) world.step();
        layer.clearTile(14, 10);
        assertThat(mover.contacts().get(0)).returns(Side.TOP, Contact::side).returns(176.0, Contact::depth);
        world.step();
        assertThat(mover.contacts().get(0)).returns(Side.RIGHT, Contact::side).returns(64.0, Contact::depth);
    }

    @Test
    void aShotFromAgainstAWallHearsItButNotItsShooter() {
        wall("wall", 0, -20, 2, 40);
        box("shooter", -10, -5);
        Collider<String> shot = box("shot", -2, -1, 2, 2);
        shot.setSwept(true);
        shot.setPosition(60, -1);
        world.step();
        assertThat(shot.contacts())
                .map(each -> each.b().data() + " " + each.side())
                .containsExactly("wall LEFT");
    }

    @Test
    void aMoveStaysReadableOnceItsColliderIsRemovedAndItsIdReused() {
        for (int i = 0; i < 3; i++) wall("target " + i, 20 + 20 * i, 0, 5, 10);
        Collider<String> shot = box("shot", 0, 0);
        Move<String> move = world.move(shot, 90, 0, (a, b) -> Response.CROSS);
        List<String> read = new ArrayList<>();
        for (Hit<String> hit : move.hits()) {
            shot.remove();
            world.move(box("next", 99, 0), -70, 0, (a, b) -> Response.CROSS);
            read.add(hit.other().data());
        }
        assertThat(read).containsExactly("target 0", "target 1", "target 2");
    }

    @Test
    void largeTilesAreFoundInOrderAmongTheOthersAndOnlyWhereTheyAre() {
        TileLayer<String> layer = tiles("......", "..#...", "......", "#..#..");
        layer.setTile(5, 0, Shape.box(90, 50).translated(-80, 0));
        layer.setTile(4, 2, Shape.box(50, 2).translated(-40, 0));
        assertThat(world.newQuery().tiles(1, 17, 55, 35))
                .map(tile -> tile.column() + "," + tile.row())
                .containsExactly("5,0", "2,1", "4,2", "0,3", "3,3");
        assertThat(world.newQuery().ray(20, 60, 20, 0)).returns(50.0, Hit::y).returns(5, Hit::tileColumn);
        assertMove(world.move(box("P", 20, 54, 4, 4), 0, -8), 20, 50, "tiles BOTTOM 0.5");
        layer.clearTile(5, 0);
        assertThat(world.newQuery().tiles(60, 0, 30, 40)).map(Tile::column).containsExactly(4);
    }

    private Collider<String> moved(Collider<String> mover, double dx, double dy) {
        world.move(mover, dx, dy);
        return mover;
    }
}
