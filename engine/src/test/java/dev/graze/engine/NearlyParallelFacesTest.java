package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import org.junit.jupiter.api.Test;

/** Two faces that are parallel but for rounding touch as exactly parallel ones do. */
class NearlyParallelFacesTest extends WorldFixture {
    @Test
    void aDiamondTurnedSquareRestsOnABoxWhereverItIsPut() {
        world.addStatic("floor", Shape.box(4, 3), -2, 6);
        Collider<String> square = world.add("square", Shape.polygon(2, 0, 4, 2, 2, 4, 0, 2), 0, 0);
        square.setRotation(Math.PI / 4);
        double flush = 6 - square.maxY();
        for (double x = -3; x <= 3; x += 0.125) {
            for (int ulps = -4; ulps <= 4; ulps++) {
                square.setPosition(x, flush + ulps * Math.ulp(flush));
                world.step();
                assertThat(world.contacts())
                        .as("%s", square)
                        .extracting(Contact::side)
                        .containsExactly(Side.TOP);
            }
        }
    }
}
