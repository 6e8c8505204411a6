package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Move;
import dev.graze.api.Shape;
import dev.graze.api.Walker;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PushableTest extends WalkerFixture {

    private final Walker<String> hero = topDown("hero", 0, 0);

    @Test
    void onADiagonalTheCrateGoesAlongTheNormalAndThePusherSlidesOnce() {
        Walker<String> crate = crate(11, 0);

        Move<String> move = hero.walk(4, 2);

        assertAt(crate, 14, 0);
        assertMove(move, 4, 2, "crate LEFT 0.25");
        assertThat(hero.onWall()).isFalse();
    }

    @Test
    void aCrateAtAWallHoldsThePusherUpAndIsNotCrushed() {
        Walker<String> crate = crate(10, 0);
        wall("wall", 21, -20, 10, 50);

        hero.walk(4, 2);

        assertAt(crate, 11, 0);
        assertAt(hero, 1, 2);
        assertThat(hero.wall()).isSameAs(crate.collider());
        assertThat(crate.crushed()).isFalse();
    }

    @Test
    void aRoundCrateRollsAwayAlongTheNormal() {
        hero.collider().setShape(Shape.circle(5));
        Walker<String> ball = crate(8, 6);
        ball.collider().setShape(Shape.circle(5));

        hero.walk(0.4, 0.3);

        assertAt(ball, 8.4, 6.3);
    }

    @ParameterizedTest
    @CsvSource({"8, 3", "9, 0"})
    void aPushPassesThroughEightInARow(int crates, double moved) {
        List<Walker<String>> row =
                IntStream.rangeClosed(1, crates).mapToObj(i -> crate(10 * i, 0)).toList();

        hero.walk(3, 0);

        assertAt(hero, moved, 0);
        for (int i = 0; i < crates; i++) assertAt(row.get(i), 10 * (i + 1) + moved, 0);
    }

    @Test
    void twoCratesSideBySideBothGiveWay() {
        Walker<String> upper = crate(10, -5);
        Walker<String> lower = crate(10, 5);

        hero.walk(3, 0);

        assertAt(hero, 3, 0);
        assertAt(upper, 13, -5);
        assertAt(lower, 13, 5);
    }

    @Test
    void onlyWalksPushAndOnlyPushablesGiveWay() {
        Walker<String> crate = crate(10, 0);

        assertMove(world.move(hero.collider(), 3, 0), 0, 0, "crate LEFT 0.0");
        crate.setPushable(false);
        assertMove(hero.walk(3, 0), 0, 0, "crate LEFT 0.0");
    }

    @Test
    void fromTheSideACrateIsPushedUpARampButIsAFloorFromAbove() {
        wall("ground", -50, 10, 70, 10);
        world.addStatic("ramp", Shape.triangle(0, 0, 40, -20, 40, 0), 20, 10);
        Walker<String> crate = crate(10, 0);
        crate.setTopDown(false);
        hero.setTopDown(false);
        hero.collider().setPosition(5, -12);
        hero.walk(0, 5);
        assertThat(hero.floor()).isSameAs(crate.collider());
        assertAt(crate, 10, 0);

        hero.collider().setPosition(0, 0);
        hero.walk(4, 1);

        // The push of 4 is projected on the ramp.
        assertAt(hero, 3.2, 0);
        assertAt(crate, 13.2, -1.6);
    }

    private Walker<String> crate(double x, double y) {
        Walker<String> crate = topDown("crate", x, y);
        crate.setPushable(true);
        return crate;
    }
}
