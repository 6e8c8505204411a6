package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.Walker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UpDirectionTest extends WalkerFixture {

    @Test
    void upIsTheWorldsUntilItIsSetAndThenAUnitVector() {
        Walker<String> hero = walker("hero", 0, 0);
        assertNear(hero.upX(), hero.upY(), 0, -1);

        hero.setUpDirection(3e-200, 4e-200);

        assertThatIllegalArgumentException().isThrownBy(() -> hero.setUpDirection(0, 0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> hero.setUpDirection(1, Double.NaN))
                .withMessageContaining("NaN");
        assertNear(hero.upX(), hero.upY(), 0.6, 0.8);
    }

    @Test
    void upsideDownItStandsOnTheCeilingAndClimbsStepsThere() {
        Collider<String> roof = wall("roof", 0, -10, 100, 10);
        Collider<String> beam = wall("beam", 30, 0, 30, 3);
        Walker<String> hero = walker("hero", 10, 5);
        hero.setStepHeight(3);
        hero.setUpDirection(0, 1);

        hero.walk(0, -8);
        assertThat(hero.floor()).isSameAs(roof);
        assertThat(hero.onCeiling()).isFalse();
        assertNear(hero.floorNormalX(), hero.floorNormalY(), 0, 1);

        hero.walk(14, -1);
        assertAt(hero, 24, 3);
        assertThat(hero.floor()).isSameAs(beam);
    }

    @Test
    void withASidewaysUpTheGroundIsAWallWithNoDirection() {
        wall("side", -10, 0, 10, 100);
        Collider<String> ground = wall("ground", 0, 50, 100, 10);
        Walker<String> hero = walker("hero", 0, 36);
        hero.setUpDirection(1, 0);

        hero.walk(-1, 6);

        assertAt(hero, 0, 40);
        assertThat(hero.floor().data()).isEqualTo("side");
        assertThat(hero.wall()).isSameAs(ground);
        assertThat(hero.wallDirection()).isZero();
    }

    @Test
    void aNewUpKeepsOnlyAFloorWithinTheSteepestSlope() {
        wall("ground", 0, 10, 100, 10);
        Walker<String> hero = walker("hero", 10, 0);
        hero.walk(0, 1);

        hero.setUpDirection(1, -1);
        assertThat(hero.onFloor()).isTrue();
        hero.setUpDirection(1, -0.9);
        assertThat(hero.onFloor()).isFalse();
        assertThat(hero.collider().rotation()).isZero();
    }

    @Test
    void theSpeedThatItKeepsIsThePartAcrossItsUp() {
        wall("ground", 0, 10, 100, 10);
        Walker<String> hero = walker("hero", 10, 0);
        hero.setUpDirection(0.6, -0.8);

        // 4 across, which is (0.8, 0.6), and 1 down.
        hero.walk(3.2 - 0.6, 2.4 + 0.8);

        assertAt(hero, 15, 0);
    }

    @Test
    void itWalksRoundASmallPlanet() {
        world.addStatic("planet", Shape.circle(40), 0, 0);
        Walker<String> hero = world.newWalker(world.add("hero", Shape.circle(5), 0, -45));
        Collider<String> body = hero.collider();
        double angle = 0;

        for (int frame = 0; frame < 150; frame++) {
            hero.setUpDirection(body.x(), body.y());
            hero.walk(-2 * hero.upY() - hero.upX(), 2 * hero.upX() - hero.upY());
            assertThat(hero.onFloor()).isTrue();
            assertThat(Math.hypot(body.x(), body.y())).isCloseTo(45, within(1e-6));
            angle += Math.asin(2 / 45.0);
        }

        assertThat(Math.atan2(body.x(), -body.y())).isCloseTo(angle - 2 * Math.PI, within(1e-6));
    }

    @Test
    void upsideDownItDropsThroughAOneWayBottomAndCrouchesTowardsIt() {
        wall("plank", 0, -4, 100, 4).setOneWay(Side.BOTTOM);
        Walker<String> hero = walker("hero", 10, 0);
        hero.setUpDirection(0, 1);
        hero.walk(0, -1);

        assertThat(hero.tryShape(Shape.box(6, 4))).isTrue();
        assertAt(hero, 12, 0);
        hero.dropThrough();
        hero.walk(0, -20);
        assertAt(hero, 12, -20);
    }

    @Test
    void itTurnsAboutTheMiddleOfItsFeetIfThereIsRoom() {
        wall("ground", -100, 20, 200, 10);
        Collider<String> post = wall("post", 14, 0, 5, 20);
        Walker<String> hero = world.newWalker(box("hero", 0, 0, 10, 20));
        Collider<String> body = hero.collider();

        assertThat(hero.tryRotation(Math.PI / 2)).isFalse();
        assertAt(hero, 0, 0);
        assertThat(body.rotation()).isZero();

        post.setPosition(15, 0);
        assertThat(hero.tryRotation(Math.PI / 2)).isTrue();
        assertNear(body.minX(), body.minY(), -5, 10);
        assertNear(body.maxX(), body.maxY(), 15, 20);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.3, 1, 2, 3, 4, 5, 6})
    void aSquareShoulderIsNudgedPastACeilingWithItsRunButNotAgainstIt(double angle) {
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        wall("roof", 0, 0, 50, 10).setRotation(angle);
        Walker<String> hero = walker("hero", 0, 0);
        hero.collider().setRotation(angle);
        hero.setUpDirection(sin, -cos);
        hero.setCornerNudge(4);

        for (double run : new double[] {1, -1}) {
            hero.collider().setPosition(48 * cos - 12 * sin, 48 * sin + 12 * cos);
            hero.walk(run * cos + 8 * sin, run * sin - 8 * cos);
            assertThat(hero.onCeiling()).isEqualTo(run < 0);
        }
    }
}
