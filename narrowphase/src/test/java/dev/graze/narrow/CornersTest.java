package dev.graze.narrow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Shape;
import dev.graze.api.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.math.Vector2D;

/** Normals where no face is met head on. The values are worked out on paper. */
class CornersTest {
    private static final double X = 40;
    private static final double Y = -70;

    private final Narrowphase narrow = new Narrowphase();

    @Test
    void twoCirclesPartAlongTheLineOfTheirCentres() {
        assertThat(narrow.contact(Shape.circle(3), X - 3, Y + 4, Shape.circle(4), X, Y))
                .isTrue();
        assertThat(new double[] {narrow.normalX(), narrow.normalY(), narrow.depth(), narrow.x(), narrow.y()})
                .containsExactly(new double[] {-0.6, 0.8, 2, X - 2.4, Y + 3.2}, within(1e-12));
    }

    /** The mover starts at y = -78, which sets the tolerance. */
    @ParameterizedTest
    @CsvSource({"0.7, TOP", "1.4, LEFT"})
    void aBoxThatMissesACornerByRoundingLandsOnIt(double tolerancesTooLow, Side side) {
        Shape square = Shape.box(4, 4);
        double y = Y - 8 + tolerancesTooLow * 78 * 0x1p-46;
        assertThat(narrow.cast(square, X - 7, y, 6, 8, square, X, Y)).isTrue();
        assertThat(narrow.side()).isEqualTo(side);
    }

    /** Beside the tip by s, a ball of radius 4 is s² / 8 short of level with it. The tolerance is about 1e-12. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void aBallThatIsLevelWithATipWithinRoundingGetsTheNormalOfTheAxis(int quarters) {
        Vector2D out = new Vector2D(1, 0).rotateByQuarterCircle(quarters);
        Vector2D one = new Vector2D(-8, 1).rotateByQuarterCircle(quarters);
        Vector2D other = new Vector2D(-8, -1).rotateByQuarterCircle(quarters);
        Shape spike = Shape.triangle(0, 0, one.getX(), one.getY(), other.getX(), other.getY());
        for (double aside : new double[] {-5e-6, -2e-6, 2e-6, 5e-6}) {
            Vector2D at = new Vector2D(Math.sqrt(16 - aside * aside), aside).rotateByQuarterCircle(quarters);
            assertThat(narrow.cast(
                            Shape.circle(4), X + at.getX(), Y + at.getY(), -out.getX(), -out.getY(), spike, X, Y))
                    .isTrue();
            Vector2D normal = Math.abs(aside) < 3e-6 ? out : at.divide(4);
            assertThat(new double[] {narrow.normalX(), narrow.normalY()})
                    .as("aside by %s", aside)
                    .containsExactly(new double[] {normal.getX(), normal.getY()}, within(1e-12));
        }
    }
}
