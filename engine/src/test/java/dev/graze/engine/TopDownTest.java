package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.Move;
import dev.graze.api.Shape;
import dev.graze.api.Walker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TopDownTest extends WalkerFixture {

    private final Walker<String> hero = topDown("hero", 0, 0);

    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void allIsWallAndItSlidesAsInAMove(int down) {
        Collider<String> slope = world.addStatic(
                "slope", Shape.triangle(-30, 50 * down, 50, -30 * down, 50, 50 * down), 0, 5 - 5 * down);

        Move<String> move = hero.walk(0, 4 * down);

        assertAt(hero, -2, 2 * down);
        assertNear(move.deflectedDx(), move.deflectedDy(), -2, 2 * down);
        assertThat(hero.wall()).isSameAs(slope);
        assertNear(hero.wallNormalX(), hero.wallNormalY(), -Math.sqrt(0.5), -Math.sqrt(0.5) * down);
        assertThat(hero.onFloor() || hero.onCeiling()).isFalse();
    }

    @Test
    void nothingCarriesIt() {
        Collider<String> door = box("door", -20, 10, 60, 10);
        hero.walk(0, 1);

        world.movePlatform(door, 5, 0);
        world.movePlatform(door, 0, 1);

        assertAt(hero, 0, 0);
    }

    @Test
    void aDoorPushesItAndCrushesItAgainstThePost() {
        Collider<String> door = box("door", -32, 0, 30, 10);
        wall("post", 20, -20, 10, 50);

        world.movePlatform(door, 12, 0);
        assertAt(hero, 10, 0);
        assertThat(hero.crushed()).isFalse();

        world.movePlatform(door, 3, 0);
        assertAt(hero, 10, 0);
        assertThat(hero.crushed()).isTrue();
    }

    @Test
    void aWalkerThatBecomesTopDownLosesItsFloor() {
        wall("ground", 0, 10, 50, 10);
        hero.setTopDown(false);
        hero.walk(0, 1);

        hero.setTopDown(true);

        assertThat(hero.floor()).isNull();
    }
}
