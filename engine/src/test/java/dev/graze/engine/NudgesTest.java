package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Move;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.Walker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NudgesTest extends WalkerFixture {

    @ParameterizedTest
    @CsvSource({"-7, 6, -10", "17, 6, 20", "-6.9, 2, -6.9", "16.9, 2, 16.9"})
    void theLedgeNudgeGoesOverOrUnderACornerThatIsNearEnough(double y, double endX, double endY) {
        wall("ledge", 12, 0, 30, 20);
        Walker<String> hero = walker("hero", 0, y);
        hero.setLedgeNudge(3);

        hero.walk(6, 0);

        assertAt(hero, endX, endY);
        assertThat(hero.onWall()).isEqualTo(endX == 2);
    }

    @Test
    void theLedgeNudgeTakesAJointForNoCornerAndNeedsRoom() {
        tiles(".#", ".#", "..", ".#");
        wall("lid", 16, 40, 16, 2);
        Walker<String> hero = walker("hero", 4, 7);
        hero.setLedgeNudge(3);

        assertMove(hero.walk(4, 0), 6, 7, "tiles LEFT 0.5");
        hero.collider().setPosition(4, 31);
        hero.walk(4, 0);
        assertAt(hero, 6, 31);
    }

    /** The hero comes from each side in turn, and would clip a post of the doorway by 1. */
    @ParameterizedTest
    @CsvSource({"15, 4, 0, 4, 16, 8", "23, 34, 0, -4, 22, 30", "4, 15, 4, 0, 8, 16", "34, 23, -4, 0, 30, 22"})
    void aTopDownWalkerSlipsIntoADoorwayFromEverySide(
            double x, double y, double dx, double dy, double endX, double endY) {
        TileLayer<String> walls = dx == 0 ? tiles("...", "#.#", "...") : tiles(".#.", "...", ".#.");
        Walker<String> hero = topDown("hero", x, y);
        hero.walk(dx, dy);
        assertThat(hero.wall()).isSameAs(walls);

        hero.collider().setPosition(x, y);
        hero.setCornerNudge(1);
        Move<String> move = hero.walk(dx, dy);

        assertAt(hero, endX, endY);
        assertThat(hero.onWall()).isFalse();
        assertNear(move.deflectedDx(), move.deflectedDy(), dx, dy);
    }

    @Test
    void aTopDownWalkerThatGoesMostlyAlongAWallIsNotPulledBackIntoADoorway() {
        tiles("....", "#.##");
        Walker<String> hero = topDown("hero", 23, 6);
        hero.setCornerNudge(3);

        hero.walk(4, 1);

        assertAt(hero, 27, 6);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "-1, 0", "0, 1", "0, -1"})
    void aRoundTopDownWalkerIsShiftedIntoADoorway(int aheadX, int aheadY) {
        // A wall 20 ahead, whose door is 12 wide and starts 3 to the side of the walker's centre.
        Shape wall = Shape.compound(
                Shape.box(4, 50).translated(20, -53), Shape.box(4, 50).translated(20, 9));
        world.addStatic("wall", wall.rotated(Math.atan2(aheadY, aheadX)), 0, 0);
        Walker<String> ball = world.newWalker(world.add("ball", Shape.circle(5), 0, 0));
        ball.setTopDown(true);
        ball.setCornerNudge(3);
        ball.walk(40 * aheadX, 40 * aheadY);
        assertNear(ball.collider().x(), ball.collider().y(), 40 * aheadX - 2 * aheadY, 40 * aheadY + 2 * aheadX);
    }

    @Test
    void afterALedgeNudgeTheRestOfTheRiseGoesOn() {
        world.addStatic("ledge", Shape.box(50, 50), 20, 4);
        Walker<String> hero = walker("hero", 0, 0);
        hero.setLedgeNudge(3);
        // It meets the ledge halfway, with its feet 2 below the top, and then has 4 of its rise left.
        Move<String> move = hero.walk(20, -8);
        assertAt(hero, 20, -10);
        assertNear(move.deflectedDx(), move.deflectedDy(), 20, -8);
    }
}
