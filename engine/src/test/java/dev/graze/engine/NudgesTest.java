package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Move;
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
}
