package dev.graze.outlines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FilledTest {

    private static final double[] SQUARE = {0, 0, 10, 0, 10, 10, 0, 10};

    /** On so small a lattice most rings touch, retrace and cross. */
    @Property(tries = 400, seed = "12")
    void itHoldsWhatLiesInsideAnOddNumberOfRings(@ForAll long seed) {
        Random random = new Random(seed);
        double unit = new double[] {1, 0.1, 1e-3, 37}[random.nextInt(4)];
        double origin = random.nextInt(3) == 0 ? 1e6 * unit : 0;
        int side = 3 + random.nextInt(12);
        double[][] rings = new double[1 + random.nextInt(4)][];
        Arrays.setAll(
                rings,
                i -> random.ints(2 * random.nextInt(3, 14), 0, side)
                        .mapToDouble(n -> origin + n * unit)
                        .toArray());
        rings[0] = new double[] {
            origin - unit,
            origin - unit,
            origin + side * unit,
            origin - unit,
            origin + side * unit,
            origin + side * unit,
            origin - unit,
            origin + side * unit
        };

        Shape shape = Outlines.filled(rings);

        for (int i = 0; i < 300; i++) {
            double x = origin + unit * random.nextDouble(-2, side + 1);
            double y = origin + unit * random.nextDouble(-2, side + 1);
            long inside = Arrays.stream(rings)
                    .filter(ring -> Areas.isInside(ring, x, y))
                    .count();
            assertThat(Areas.partsAt(shape, x, y)).as("parts at %s, %s", x, y).isEqualTo(inside % 2);
        }
    }

    @Test
    void aBowTieIsTwoTriangles() {
        assertThat(Areas.of(Outlines.filled(new double[] {0, 0, 10, 10, 10, 0, 0, 10})))
                .isEqualTo(50);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e-14, -1e-14})
    void aSlitAndASpikeWithinTheToleranceAreDropped(double gap) {
        double[] ring = {0, 0, 10, 0, 10, 5, 30, 5, 10, 5 + gap, 10, 10, 5 + gap, 10, 5, 2, 5, 10, 0, 10};

        assertThat(Outlines.filled(ring)).isEqualTo(Shape.polygon(SQUARE));
    }

    @Test
    void aMoverSlidesOverTheCutsThroughAHole() {
        World<String> world = Graze.world();
        world.addStatic(
                "cave",
                Outlines.filled(
                        new double[] {0, 0, 100, 0, 100, 50, 0, 50}, new double[] {10, 10, 90, 10, 90, 40, 10, 30}),
                0,
                0);
        Collider<String> ball = world.add("ball", Shape.circle(2), 15, 20);

        for (int frame = 0; frame < 100; frame++) world.move(ball, 1, 1);

        assertThat(ball.x()).isCloseTo(88, within(1e-9));
        assertThat(world.newQuery().ray(50, 20, 50, -10).y()).isEqualTo(10);
    }

    @Test
    void manyHolesAreAllKept() {
        List<double[]> rings = new ArrayList<>();
        rings.add(new double[] {0, 0, 160, 0, 160, 160, 0, 160});
        for (int x = 2; x < 160; x += 4) {
            for (int y = 2; y < 160; y += 4) rings.add(new double[] {x - 1, y, x, y - 1, x + 1, y, x, y + 1});
        }

        assertThat(Areas.of(Outlines.filled(rings.toArray(double[][]::new))))
                .isCloseTo(160 * 160 - 2 * 1600, within(1e-6));
    }

    @Test
    void ringsThatLeaveNothingAreRefused() {
        for (double[][] rings : new double[][][] {{}, {{}}, {{1, 1}}, {{0, 0, 5, 5, 9, 9}}, {SQUARE, SQUARE}}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Outlines.filled(rings))
                    .withMessageContaining("leave nothing");
        }
    }

    @Test
    void badAndTooLargeInputIsNamed() {
        assertRefused("rings[1].length must be even", SQUARE, new double[3]);
        assertRefused("rings[0][2] must be finite", new double[] {0, 0, Double.NaN, 0});
        assertRefused("at most 250000, but is 250001", new double[500_002]);
        assertRefused("more than 50000 crossings", new Random(1).doubles(4_000).toArray());
    }

    private static void assertRefused(String message, double[]... rings) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Outlines.filled(rings))
                .withMessageContaining(message);
    }
}
