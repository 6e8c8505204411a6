package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Hit;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import org.junit.jupiter.api.Test;

/** Two faces that are parallel but for rounding touch as exactly parallel ones do. */
class NearlyParallelFacesTest extends WorldFixture {
    /** Here the tolerance is 0.013, so that a slight slant is rounding. */
    private static final double FAR = 9e11;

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

    @Test
    void aCornerJustBesideTheTopOfACircleIsTheHitsPoint() {
        world.addStatic("ball", Shape.circle(2.5), FAR, FAR);
        Collider<String> plank = box("plank", FAR + 0.25, FAR - 5, 6, 1);

        Hit<String> hit = world.move(plank, 0, 3).hits().get(0);

        assertThat(hit.pointX()).isCloseTo(FAR + 0.25, within(0.03));
        assertThat(hit.pointY()).isCloseTo(FAR - 2.5, within(0.03));
    }

    @Test
    void aCornerOnAFaceThatIsAllButLevelIsTheHitsPoint() {
        wall("beam", FAR, FAR, 12, 1).setRotation(0.002);
        Collider<String> crate = box("crate", FAR + 2, FAR + 3, 4, 2);

        Hit<String> hit = world.move(crate, 0, -3).hits().get(0);

        assertThat(hit.pointX()).isBetween(FAR + 2, FAR + 6);
    }

    @Test
    void aShallowRayThatOnlyGrazesACornerHitsThere() {
        wall("crate", FAR + 44.875, FAR + 0.9375, 3, 4);

        Hit<String> hit = world.newQuery().ray(FAR, FAR, FAR + 51.5, FAR + 1);

        assertThat(hit.x()).isCloseTo(FAR + 47.875, within(0.03));
    }

    @Test
    void bothViewsOfTwoWaysOutThatTieHaveTheDepthOfTheirNormal() {
        box("box", FAR + 2.5, FAR + 8.899, 4, 4);
        Collider<String> bracket =
                world.add("bracket", Shape.polygon(0, 0, 2, 0, 2, 3, 5, 3, 5, 5, 0, 5), FAR + 4.3947, FAR + 8.0144);
        bracket.setRotation(0.4);
        world.step();

        Contact<String> contact = bracket.contacts().get(0);

        // The box leaves through the bracket's inner face after 3.40, and through its back after 3.84.
        assertThat(contact.depth()).isCloseTo(contact.normalX() < 0 ? 3.40 : 3.84, within(0.01));
    }

    @Test
    void aCapsulesEndAtTheCornerOfAFaceHasItsPointThere() {
        world.add("capsule", Shape.capsule(4, 3, 0, 0, 0.5), 30.039000000000005, 13.039);
        Collider<String> box = box("box", 34.038999999999994, 16.078, 5, 4);
        world.step();

        Contact<String> contact = box.contacts().get(0);

        assertThat(contact.normalX()).isZero();
        assertThat(contact.pointX()).isCloseTo(34.039, within(1e-9));
        assertThat(contact.pointY()).isCloseTo(16.539, within(1e-9));
    }
}
