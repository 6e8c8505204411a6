package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import dev.graze.api.Walker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurningPlatformTest extends WalkerFixture {

    /** The angle of a triangle with sides of 3, 4 and 5. */
    private static final double TILT = Math.atan2(3, 4);

    /** It turns about the middle of its top. */
    private final Collider<String> plank = world.add("plank", Shape.box(100, 4).translated(-50, 0), 0, 0);

    private final Walker<String> hero = walker("hero", 25, -10);

    /**
     * The point under the feet is 30 from the pivot, and ends at (24, ±18). The box stands on a corner, 3.75 above
     * that. Each step of the turn takes the point under the feet anew, which the corner shifts by a little.
     */
    @ParameterizedTest
    @CsvSource({"1, false", "-1, false", "1, true", "-1, true"})
    void aRiderGoesWithThePointUnderItsFeetAndDoesNotTurn(int sign, boolean isOneWay) {
        plank.setOneWay(isOneWay ? Side.TOP : null);
        hero.walk(0, 1);

        world.movePlatform(plank, 0, 0, sign * TILT);

        assertAt(hero, 19, sign * 18 - 3.75 - 10);
        assertNear(hero.floorDx(), hero.floorDy(), -6, sign * 18);
        assertThat(hero.collider().rotation()).isZero();
        assertThat(plank.rotation()).isEqualTo(sign * TILT);
        assertThat(hero.floor()).isSameAs(plank);
    }

    @Test
    void aShiftAndATurnAddUp() {
        hero.walk(0, 1);

        world.movePlatform(plank, 7, -2, TILT);

        assertAt(hero, 26, 2.25);
    }

    @Test
    void aSwingingDoorSweepsAWalkerThatItWouldJumpOver() {
        hero.setTopDown(true);
        hero.collider().setPosition(15, -25);

        world.movePlatform(plank, 0, 0, -Math.PI / 2);

        assertThat(hero.collider().maxX()).isCloseTo(0, within(1e-6));
        assertThat(hero.crushed()).isFalse();
    }

    @Test
    void itCrushesAWalkerThatHasNoWayToGive() {
        tiles("#.#", "###").setPosition(10, 10);
        hero.collider().setShape(Shape.box(16, 20));
        hero.collider().setPosition(26, 6);

        world.movePlatform(plank, 0, 0, 0.15);

        assertAt(hero, 26, 6);
        assertThat(hero.crushed()).isTrue();
    }

    @Test
    void whatCannotTurnIsRefusedAndStays() {
        TileLayer<String> layer = tiles("#");
        long before = world.checksum();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.movePlatform(plank, 1, 1, -1.6))
                .withMessageContainingAll("radians", "-1.6");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.movePlatform(plank, 1, 1, Double.NaN))
                .withMessageContaining("NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.movePlatform(layer, 1, 1, 0.1))
                .withMessageContaining("tile layer");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.movePlatform(hero.collider(), 1, 1, 0.1))
                .withMessageContaining("walker");
        assertThat(world.checksum()).isEqualTo(before);

        world.movePlatform(layer, 1, 1, 0);
        assertAt(layer, 1, 1);
    }
}
