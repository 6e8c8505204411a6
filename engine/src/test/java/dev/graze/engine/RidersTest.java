package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.Walker;
import org.junit.jupiter.api.Test;

class RidersTest extends WalkerFixture {

    private final Walker<String> turtle = walker("turtle", 0, 0);
    private final Walker<String> rider = walker("rider", 2, -10);

    RidersTest() {
        wall("ground", -50, 10, 200, 10);
        turtle.setCarriesRiders(true);
        rider.walk(0, 1);
    }

    @Test
    void aWholeStackGoesAlong() {
        Walker<String> hat = walker("hat", 3, -20);
        hat.walk(0, 1);

        turtle.walk(4, -3);

        assertAt(rider, 6, -13);
        assertAt(hat, 7, -23);
        assertNear(rider.floorDx(), rider.floorDy(), 4, -3);
    }

    @Test
    void withoutTheSettingARiderStaysAndIsACeiling() {
        turtle.setCarriesRiders(false);

        turtle.walk(4, -3);

        assertAt(turtle, 4, 0);
        assertAt(rider, 2, -10);
    }

    @Test
    void aWallScrapesTheRiderOff() {
        wall("beam", 13, -20, 10, 15);

        turtle.walk(4, 1);

        assertAt(turtle, 4, 0);
        assertAt(rider, 3, -10);
    }

    @Test
    void aRiderUnderARoofHoldsItsCarrierDown() {
        wall("roof", -50, -22, 200, 10);

        turtle.walk(1, -30);

        assertAt(turtle, 1, -2);
        assertAt(rider, 3, -12);
        assertThat(turtle.ceiling()).isSameAs(rider.collider());
        assertThat(rider.crushed()).isFalse();
    }

    @Test
    void aCarrierThatIsHeldDownLeavesItsRiderAsItWas() {
        turtle.walk(3, 0);
        wall("roof", -50, -20, 100, 10);

        turtle.walk(0, -5);

        assertAt(turtle, 3, 0);
        assertAt(rider, 5, -10);
        assertNear(rider.floorDx(), rider.floorDy(), 3, 0);
    }

    @Test
    void aOneWayRiderIsNotPressedIntoARoof() {
        rider.collider().setOneWay(Side.TOP);
        rider.collider().setShape(Shape.box(4, 2).translated(0, 8));
        wall("roof", -50, -22, 100, 20);

        turtle.walk(1, -4);

        assertAt(turtle, 1, -2);
        assertAt(rider, 3, -10);
    }

    @Test
    void aCarrierThatIsPushedTakesItsRiderAlong() {
        turtle.setPushable(true);

        walker("pusher", -10, 0).walk(3, 1);

        assertAt(rider, 5, -10);
    }

    @Test
    void aFastCarrierStopsUnderItsRiderAndStillTakesItAcross() {
        wall("roof", -50, -23, 100, 10);
        turtle.walk(4, -50);
        assertAt(turtle, 4, -3);
        assertAt(rider, 6, -13);
        assertNear(rider.floorDx(), rider.floorDy(), 4, -3);
    }
}
