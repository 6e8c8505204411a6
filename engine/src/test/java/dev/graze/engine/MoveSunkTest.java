package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.graze.api.Collider;
import dev.graze.api.Hit;
import dev.graze.api.Move;
import dev.graze.api.Response;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import org.junit.jupiter.api.Test;

/** What else holds for a mover that starts inside, and for the results of short cuts. Worked out on paper. */
class MoveSunkTest extends MoveFixture {
    @Test
    void eachColliderThatItIsInIsListedWithAnOpenFacesNormal() {
        wall("turf", -50, 7, 100, 1);
        wall("soil", -50, 8, 11, 50);
        wall("rock", -39, 8, 41, 50);
        assertMove(world.move(box("P", 0, 0), 0, -1), 0, -1, "turf TOP 0.0", "rock TOP 0.0");
    }

    @Test
    void theColliderWhoseOpenFaceItHasSunkThroughGivesTheResponse() {
        wall("soil", -50, 9, 100, 50);
        Collider<String> rubber = wall("rubber", -50, 8, 100, 1);
        Move<String> move = world.move(box("P", 0, 0), 3, 4, (a, b) -> b == rubber ? Response.BOUNCE : Response.STOP);
        assertThat(new double[] {move.x(), move.y()}).containsExactly(3, -4);
    }

    @Test
    void roundAndOneWayThingsStillBlockIt() {
        wall("floor", -90, 9, 200, 50);
        world.addStatic("post", Shape.circle(5), 35, 3);
        wall("door", -30, -20, 2, 25).setOneWay(Side.RIGHT);
        Collider<String> mover = box("P", 0, 0);
        assertMove(world.testMove(mover, 40, 0), 20, 0, "floor TOP 0.0", "post LEFT 0.5");
        assertMove(world.testMove(mover, -56, 0), -28, 0, "floor TOP 0.0", "door RIGHT 0.5");
    }

    @Test
    void whatIsBuriedSlidesAlongTheSlopeAboveItAndMayLeaveBeneathIt() {
        world.addStatic("hill", Shape.polygon(-90, 0, 40, 0, 120, -60, 120, 90, -90, 90), 0, 0);
        Collider<String> mover = box("P", 10, 3, 2, 2);
        assertThat(world.testMove(mover, 12, -12).y()).isEqualTo(-9);
        world.move(mover, 53, 0);
        assertAt(mover, 54, -9);
    }

    @Test
    void floatsAreForgivenOnAFloorThoughItIsDeepInSomethingElse() {
        wall("ledge", 900, 1010, 300, 2).setOneWay(Side.TOP);
        box("enemy", 1007, 990, 30, 30);
        Move<String> move = world.move(box("P", 1000, 1000.00005), -2, 3);
        assertMove(move, 998, 1000, "ledge TOP 0.0", "enemy LEFT 0.0");
    }

    @Test
    void aCornerThatIsCutThroughItsTipIsStillOneCorner() {
        world.addStatic("lower", Shape.triangle(20, 20, 40, 40, 20, 40), 0, 0);
        world.addStatic("upper", Shape.triangle(20, 20, 40, 20, 40, 40), 0, 0);
        Collider<String> mover = box("P", 0, 0);
        world.move(mover, 15, 15);
        assertAt(mover, 15, 10);
    }

    @Test
    void pushOutGoesRoundAnOverhangThatItDoesNotOverlap() {
        wall("ground", -200, 0, 400, 300);
        wall("shelf", -200, -7, 203, 1);
        wall("roof", -200, -200, 203, 193);
        Collider<String> mover = box("P", 0, -6);
        assertThat(world.pushOut(mover)).isTrue();
        assertAt(mover, 3, -10);
    }

    @Test
    void pushOutLeavesANarrowSlotByANearEndButNotByAFarOne() {
        wall("upper", -300, -90, 335, 91);
        wall("lower", -300, 9, 335, 90);
        Collider<String> mover = box("P", -6, 0);
        assertThat(world.pushOut(mover)).isFalse();
        mover.setPosition(-4, 0);
        assertThat(world.pushOut(mover)).isTrue();
        assertAt(mover, 35, 0);
    }

    @Test
    void aFreeMoveReplacesAllHitsOfTheLastAndEndsLoopsOverThem() {
        for (int i = 0; i < 3; i++) wall("coin", 20 + i, 0, 1, 10).setSensor(true);
        Collider<String> mover = box("P", 0, 0);
        Move<String> move = world.move(mover, 90, 0);
        Iterator<Hit<String>> loop = move.hits().iterator();
        Hit<String> last = move.hits().get(2);
        assertThat(world.move(mover, 1, 0).hits()).isEmpty();
        assertThatThrownBy(loop::hasNext).isInstanceOf(ConcurrentModificationException.class);
        assertThatThrownBy(last::other).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aMoveStartsTheWayOfASweptColliderAnew() {
        wall("wall", 20, 0, 2, 10);
        Collider<String> mover = box("P", 0, 0);
        mover.setSwept(true);
        world.move(mover, 0, 30);
        world.move(mover, 40, 0);
        world.move(mover, 0, -30);
        assertThat(heard.step()).isEmpty();
    }

    @Test
    void aTestAndAPushRefuseWhatAMoveRefuses() {
        Collider<String> line = world.add("line", Shape.segment(0, 0, 5, 0), 0, 0);
        Collider<String> far = box("far", 9e11, -9e11);
        assertThatIllegalArgumentException().isThrownBy(() -> world.testMove(line, 1, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> world.pushOut(line));
        assertThatIllegalArgumentException().isThrownBy(() -> world.testMove(far, 2e11, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> world.testMove(far, 0, -2e11));
    }

    @Test
    void thePointOfAnOpenFaceThatASunkMoverMeetsLiesInBoth() {
        Shape diamond = Shape.polygon(4, 2, 2, 4, 0, 2, 2, 0);
        Collider<String> rock = world.addStatic("rock", diamond, 11, 9.5);
        for (double y = 7; y < 13; y += 0.25) {
            for (int way = 0; way < 8; way++) {
                Collider<String> box = world.add("box", Shape.box(6, 2.5), 12.5, y);
                for (Hit<String> hit : world.testMove(
                                box, 3 * Math.cos(way * Math.PI / 4), 3 * Math.sin(way * Math.PI / 4))
                        .hits()) {
                    assertThat(rock.distanceTo(hit.pointX(), hit.pointY())).isLessThan(1e-9);
                    assertThat(hit.pointX() - hit.x()).isBetween(-1e-9, 6 + 1e-9);
                    assertThat(hit.pointY() - hit.y()).isBetween(-1e-9, 2.5 + 1e-9);
                }
                box.remove();
            }
        }
    }
}
