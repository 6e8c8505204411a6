package dev.graze.narrow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.ConvexPart;
import dev.graze.api.Shape;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Lines, ellipses, sectors, scaled shapes and long outlines, against JTS and values from paper. */
class MadeShapesTest {

    private static final Shape POINT = Shape.circle(0);

    private final Narrowphase narrow = new Narrowphase();

    @Property(seed = "12", tries = 500)
    void aScaledShapeIsWhereJtsPutsIt(@ForAll Figure.Kind kind, @ForAll boolean lattice, @ForAll long seed) {
        Random random = new Random(seed);
        Figure figure = Figure.random(kind, lattice, random);
        double[] factors = Figure.numbers(2, -3, 3, lattice, random);
        if (random.nextInt(3) == 0) factors[1] = -factors[0];
        Geometry local = figure.moved(-figure.x(), -figure.y()).core();
        Geometry expected = AffineTransformation.scaleInstance(factors[0], factors[1])
                .transform(figure.radius() == 0 ? local : local.buffer(figure.radius(), 64));
        double share = Math.abs(factors[0]) == Math.abs(factors[1]) ? 1e-4 : 0.005;
        double slack = 1e-9 + share * figure.radius() * Math.max(Math.abs(factors[0]), Math.abs(factors[1]));

        Shape scaled = figure.shape().scaled(factors[0], factors[1]);

        for (int i = 0; i < 20; i++) {
            double[] point = Figure.numbers(2, -12, 12, i % 2 == 0, random);
            assertThat(distance(scaled, point[0], point[1]))
                    .as("%s in %s", Figure.hull(point), expected)
                    .isCloseTo(expected.distance(Figure.hull(point)), within(slack));
        }
    }

    @Test
    void boxesAndEvenlyScaledCirclesKeepTheirKind() {
        assertThat(Shape.box(2, 3).scaled(-2, 5)).isEqualTo(Shape.box(4, 15).translated(-4, 0));
        assertThat(Shape.circle(2).translated(1, 1).scaled(3, -3))
                .isEqualTo(Shape.circle(6).translated(3, -3));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Shape.box(1e300, 1).scaled(1e300, 1))
                .withMessageContaining("factorX");
    }

    @Property(seed = "12", tries = 200)
    void aSectorHoldsItsAnglesToWithinHalfAPercent(@ForAll long seed) {
        Random random = new Random(seed);
        double from = random.nextDouble(-10, 10);
        double sweep = new double[] {0, Math.PI, Math.nextDown(2 * Math.PI), random.nextDouble(8)}
                [Math.min(3, random.nextInt(9))];

        Shape sector =
                random.nextBoolean() ? Shape.sector(10, from, from + sweep) : Shape.sector(10, from + sweep, from);

        for (double angle = 0; angle < 2 * Math.PI; angle += 0.05) {
            double x = Math.cos(from + angle);
            double y = Math.sin(from + angle);
            assertThat(distance(sector, 9.95 * x, 9.95 * y) == 0).isEqualTo(angle <= sweep);
            assertThat(distance(sector, 10.001 * x, 10.001 * y)).isPositive();
        }
    }

    @Test
    void anEllipseHasItsRadiiAndIsWithinHalfAPercent() {
        Shape ellipse = Shape.ellipse(20, 5);

        assertThat(List.of(ellipse.minX(), ellipse.minY(), ellipse.maxX(), ellipse.maxY()))
                .containsExactly(-20.0, -5.0, 20.0, 5.0);
        for (double angle = 0; angle < 7; angle += 0.01) {
            assertThat(distance(ellipse, 19.9 * Math.cos(angle), 4.975 * Math.sin(angle)))
                    .isZero();
        }
        assertThat(Shape.ellipse(3, 0)).isEqualTo(Shape.segment(-3, 0, 3, 0));
    }

    @Test
    void aPolylineIsOpenAndDropsRepeats() {
        Shape line = Shape.polyline(0, 0, 8, 0, 8, 0, 8, 6);

        assertThat(line).isEqualTo(Shape.compound(Shape.segment(0, 0, 8, 0), Shape.segment(8, 0, 8, 6)));
        assertThat(Shape.polyline(0, 0, 0, 0)).isEqualTo(POINT);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Shape.polyline(1, 2))
                .withMessageContaining("at least 4");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Shape.polygon(new double[2_000_002]))
                .withMessageContaining("at most 2000000");
    }

    /** A corridor that winds outwards, with 4 to 40 corners in a turn. Moving one point may make it cross itself. */
    @Property(seed = "12", tries = 60)
    void aLongOutlineIsFilledIfItIsSimpleAndElseRefused(@ForAll long seed) {
        Random random = new Random(seed);
        int half = random.nextInt(100, 400);
        int perTurn = random.nextBoolean() ? 4 : random.nextInt(5, 40);
        double[] xy = new double[4 * half];
        for (int i = 0; i < 2 * half; i++) {
            double turns = (i < half ? i : 2 * half - 1 - i) / (double) perTurn;
            double radius = 500 + 40 * turns + (i < half ? 20 : 0) + random.nextDouble(5);
            xy[2 * i] = Math.rint(radius * Math.cos(2 * Math.PI * turns));
            xy[2 * i + 1] = Math.rint(radius * Math.sin(2 * Math.PI * turns));
        }
        xy[random.nextInt(xy.length)] += random.nextInt(40);
        Geometry outline = Figure.JTS.createPolygon(Figure.ring(xy));

        if (!outline.isValid()) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Shape.polygon(xy))
                    .withMessageContaining("crosses itself");
            return;
        }
        Shape shape = Shape.polygon(xy);
        double area = 0;
        for (int i = 0; i < shape.partCount(); i++) {
            ConvexPart part = shape.part(i);
            area += Figure.hull(IntStream.range(0, 2 * part.vertexCount())
                            .mapToDouble(at -> at % 2 == 0 ? part.x(at / 2) : part.y(at / 2))
                            .toArray())
                    .getArea();
        }
        assertThat(area).isEqualTo(outline.getArea());
    }

    private double distance(Shape shape, double x, double y) {
        return narrow.distance(POINT, x, y, shape, 0, 0);
    }
}
