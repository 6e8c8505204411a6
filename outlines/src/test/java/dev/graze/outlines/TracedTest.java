package dev.graze.outlines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TracedTest {

    private static final int SIDE = 14;

    @Property(tries = 150, seed = "12")
    void withNoToleranceItIsThePixels(@ForAll long seed) {
        Outlines.PixelTest solid = picture(new Random(seed));

        Shape shape = Outlines.traced(100, -50, SIDE, SIDE, solid, 0);

        int pixels = 0;
        for (int x = 0; x < SIDE; x++) {
            for (int y = 0; y < SIDE; y++) {
                int expected = solid.isSolid(100 + x, y - 50) ? 1 : 0;
                assertThat(Areas.partsAt(shape, x + 0.4142, y + 0.7321)).isEqualTo(expected);
                pixels += expected;
            }
        }
        assertThat(Areas.of(shape)).isCloseTo(pixels, within(1e-9));
    }

    @Property(tries = 300, seed = "12")
    void itDiffersFromThePixelsOnlyWithinTheToleranceOfTheirEdges(@ForAll long seed) {
        Random random = new Random(seed);
        Outlines.PixelTest solid = picture(random);
        double tolerance = random.nextDouble(0.3, 3);

        Shape shape = Outlines.traced(100, -50, SIDE, SIDE, solid, tolerance);

        for (int i = 0; i < 300; i++) {
            double x = random.nextDouble(-1, SIDE + 1);
            double y = random.nextDouble(-1, SIDE + 1);
            int parts = Areas.partsAt(shape, x, y);
            assertThat(parts).isLessThan(2);
            assertThat(distanceToPixel(solid, parts == 1, x, y)).isLessThanOrEqualTo(tolerance);
        }
        for (int y = 0; y < SIDE; y++) {
            if (solid.isSolid(100, y - 50)) {
                assertThat(Areas.partsAt(shape, 1e-6, y + 0.51))
                        .as("on the window's edge")
                        .isOne();
            }
        }
    }

    @Test
    void aStairBecomesASlopeThatGoesOnInTheNextWindow() {
        World<String> world = Graze.world();
        for (int x = 0; x < 64; x += 32) {
            world.addStatic("hill", Outlines.traced(x, 0, 32, 64, (px, py) -> py >= 48 - (px + 1) / 2, 1), x, 0);
        }
        Collider<String> hero = world.add("hero", Shape.box(4, 8), 0, 0);
        Walker<String> walker = world.newWalker(hero);
        walker.walk(0, 100);

        for (int frame = 0; frame < 55; frame++) walker.walk(1, 1);

        assertThat(hero.x()).isCloseTo(55, within(1e-9));
    }

    @Test
    void aLonePixelAndAThinWallSurviveAnyTolerance() {
        Shape shape = Outlines.traced(0, 0, 40, 40, (x, y) -> (x == 5 && y == 5) || (x == 20 && y > 2 && y < 35), 10);

        assertThat(shape.partCount()).isEqualTo(2);
        assertThat(Areas.of(shape)).isGreaterThanOrEqualTo(16.5);
    }

    @Test
    void nothingSolidGivesNull() {
        assertThat(Outlines.traced(0, 0, 9, 9, (x, y) -> false, 1)).isNull();
        assertThat(Outlines.traced(0, 0, 0, 9, (x, y) -> true, 1)).isNull();
    }

    @Test
    void badAndTooLargeWindowsAreNamed() {
        assertRefused("width must be at least 0", 0, -1, 1);
        assertRefused("x + width", Integer.MAX_VALUE, 2, 1);
        assertRefused("tolerance", 0, 2, Double.NaN);
        assertRefused("width * height must be at most 67108864", 0, 8193, 1);
        assertRefused("more than 50000 corners", 0, 8192, 1);
    }

    private static void assertRefused(String message, int left, int side, double tolerance) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Outlines.traced(left, 0, side, side, (x, y) -> (x + y) % 2 == 0, tolerance))
                .withMessageContaining(message);
    }

    /** Blobs, or noise in which many pixels touch only at a corner. It refuses pixels outside the window. */
    private static Outlines.PixelTest picture(Random random) {
        boolean[][] solid = new boolean[SIDE][SIDE];
        double noise = random.nextBoolean() ? 0.02 : random.nextDouble();
        double phase = random.nextDouble(7);
        for (int x = 0; x < SIDE; x++) {
            for (int y = 0; y < SIDE; y++) {
                solid[x][y] = Math.sin(x / 3.0 + phase) + Math.cos(y / 2.5) > 0 ^ random.nextDouble() < noise;
            }
        }
        return (x, y) -> solid[x - 100][y + 50];
    }

    private static double distanceToPixel(Outlines.PixelTest solid, boolean wanted, double x, double y) {
        double least = Double.POSITIVE_INFINITY;
        for (int px = -1; px <= SIDE; px++) {
            for (int py = -1; py <= SIDE; py++) {
                boolean isSolid = px >= 0 && py >= 0 && px < SIDE && py < SIDE && solid.isSolid(100 + px, py - 50);
                if (isSolid == wanted) {
                    least = Math.min(
                            least,
                            Math.hypot(
                                    Math.max(0, Math.abs(x - px - 0.5) - 0.5),
                                    Math.max(0, Math.abs(y - py - 0.5) - 0.5)));
                }
            }
        }
        return least;
    }
}
