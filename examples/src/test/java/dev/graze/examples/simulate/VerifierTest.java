package dev.graze.examples.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.graze.api.Collider;
import dev.graze.api.Region;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import dev.graze.examples.cli.Failure;
import org.junit.jupiter.api.Test;

class VerifierTest {
    private static final Shape BOX = Shape.box(10, 10);

    @Test
    void aMissedContactIsADifference() {
        World<Object> world =
                landing(Graze.builder().broadphase(() -> (bounds, out) -> {}).build());
        Verifier verifier = Verifier.of(world);
        world.step();
        assertDiffers(verifier, "contact of 0 with 1 (side TOP, region TOP) where the engine has nothing more");
    }

    @Test
    void aWrongSideIsADifference() {
        World<Object> world = landing(Graze.builder().yAxis(YAxis.UP).build());
        Verifier verifier = Verifier.of(world);
        world.step();
        assertDiffers(verifier, "where the engine has contact of 0 with 1 (side BOTTOM, region BOTTOM)");
    }

    @Test
    void anEndAndABeginInPlaceOfAStayIsADifference() {
        World<Object> world = landing(Graze.world());
        Verifier verifier = Verifier.of(world);
        world.step();
        verifier.check(1);
        world.collider(0).setEnabled(false);
        world.collider(0).setEnabled(true);
        world.step();
        assertDiffers(verifier, "stay of 0 with 1 (side TOP, region TOP) where the engine has end of 0 with 1");
    }

    @Test
    void theSearchTakesAGapWithinRoundingAsTouching() {
        World<Object> world = Graze.world();
        Collider<Object> mover = world.add(null, Shape.box(0.1, 1), 0.7, 0);
        world.addStatic(null, Shape.box(1, 1), 0.8, 0);
        assertThat(0.7 + 0.1).isLessThan(0.8);
        assertThat(AllPairs.of(world)).singleElement().satisfies(touch -> {
            assertThat(touch.side()).isEqualTo(Side.LEFT);
            assertThat(touch.region()).isEqualTo(Region.LEFT);
        });
        mover.setPosition(0.7 - 1e-12, 0);
        assertThat(AllPairs.of(world)).isEmpty();
    }

    @Test
    void aMissedContactOfCirclesIsADifference() {
        World<Object> world =
                Graze.builder().broadphase(() -> (bounds, out) -> {}).build();
        world.add(null, Shape.circle(5), -9, 0);
        world.add(null, Shape.circle(5), 0, 0);
        Verifier verifier = Verifier.of(world);
        world.step();
        assertDiffers(verifier, "contact of 0 with 1 (side LEFT, region LEFT) where the engine has nothing more");
    }

    @Test
    void aMissedContactWithTilesIsADifference() {
        World<Object> world = Graze.world();
        world.add(null, Shape.circle(5), 10, -4);
        world.addTiles(null, 2, 1, 10, 10, 0, 0).setTile(1, 0, BOX);
        world.setPairFilter((a, b) -> false);
        Verifier verifier = Verifier.of(world);
        world.step();
        assertDiffers(verifier, "contact of 0 with 1 (tiles) where the engine has nothing more");
    }

    private static World<Object> landing(World<Object> world) {
        world.add(null, BOX, 0, -9);
        world.add(null, BOX, 0, 0);
        return world;
    }

    private static void assertDiffers(Verifier verifier, String words) {
        assertThatExceptionOfType(Failure.class)
                .isThrownBy(() -> verifier.check(7))
                .withMessageContainingAll("step 7", words)
                .satisfies(failure -> assertThat(failure.exitCode()).isEqualTo(1));
    }
}
