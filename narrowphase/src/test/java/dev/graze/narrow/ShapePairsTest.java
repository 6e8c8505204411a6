package dev.graze.narrow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.narrow.Figure.Kind;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.Example;
import org.assertj.core.data.Offset;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** Every pair of kinds against JTS, on a lattice and off it. Run longer with -Dgraze.rounds. */
class ShapePairsTest {
    private static final int ROUNDS = Integer.getInteger("graze.rounds", 15);
    private static final double NOISE = 1e-9;
    private static final Offset<Double> CLOSE = within(NOISE);

    private final Narrowphase narrow = new Narrowphase();
    private final Random random = new Random(1);

    @Example
    void contactAndDistanceAgreeWithJts() {
        forAllPairs(true, this::checkDistance);
        forAllPairs(false, this::checkDistance);
    }

    @Example
    void theNormalAndDepthOfConvexShapesAreTheShortestWayOut() {
        forAllPairs(true, this::checkWayOut);
        forAllPairs(false, this::checkWayOut);
    }

    @Example
    void swappingTranslatingAndScalingChangeNothing() {
        forAllPairs(true, (a, b) -> {
            double depth = depth(a, b);
            assertThat(depth(b, a)).as("swapped").isCloseTo(depth, CLOSE);
            assertThat(depth(a.moved(1000, -77), b.moved(1000, -77)))
                    .as("translated")
                    .isCloseTo(depth, CLOSE);
            for (double scale : new double[] {1024, 1.0 / 1024}) {
                assertThat(depth(a.scaled(scale), b.scaled(scale)))
                        .isCloseTo(depth < 0 ? depth : depth * scale, within(NOISE * scale));
            }
        });
    }

    @Example
    void raysHitWhereJtsFirstMeetsTheShape() {
        forAllPairs(true, (a, b) -> checkRay(a.x(), a.y(), Figure.numbers(2, -8, 8, true, random), b));
        forAllPairs(false, (a, b) -> checkRay(2 * a.x(), 2 * a.y(), Figure.numbers(2, -8, 8, false, random), b));
    }

    @Example
    void castsOfConvexShapesStopWhereTheOverlapBegins() {
        forAllPairs(true, (a, b) -> checkCast(a, Figure.numbers(2, -9, 9, true, random), b));
        forAllPairs(false, (a, b) -> checkCast(a, Figure.numbers(2, -9, 9, false, random), b));
    }

    @Example
    void castsOfAnyShapesPassThroughNothing() {
        forAllPairs(false, (a, b) -> {
            if (a.gap(b) <= 0 || (a.isConvex() && b.isConvex())) return;
            double dx = 2 * (b.x() - a.x()) + random.nextGaussian();
            double dy = 2 * (b.y() - a.y());
            boolean hit = narrow.cast(a.shape(), a.x(), a.y(), dx, dy, b.shape(), b.x(), b.y());
            double time = hit ? narrow.time() : 1;
            if (hit) assertThat(a.moved(dx * time, dy * time).gap(b)).isCloseTo(0, CLOSE);
            for (int i = 0; i < 20; i++) {
                assertThat(a.moved(dx * time * i / 20, dy * time * i / 20).gap(b))
                        .isPositive();
            }
        });
    }

    private void checkDistance(Figure a, Figure b) {
        double gap = a.gap(b);
        assertThat(narrow.distance(a.shape(), a.x(), a.y(), b.shape(), b.x(), b.y()))
                .isCloseTo(Math.max(0, gap), CLOSE);
        assertThat(depth(a, b) >= 0).as("contact").isEqualTo(gap <= NOISE);
        if (gap > NOISE) return;
        assertThat(Math.hypot(narrow.normalX(), narrow.normalY())).isCloseTo(1, CLOSE);
        assertThat(b.gap(Figure.hull(narrow.x(), narrow.y())))
                .as("from the point to b")
                .isLessThan(NOISE);
    }

    private void checkWayOut(Figure a, Figure b) {
        double depth = depth(a, b);
        if (depth < 0 || !a.isConvex() || !b.isConvex()) return;
        double x = narrow.normalX();
        double y = narrow.normalY();
        assertThat(depth).as("the shortest way").isCloseTo(-signedGap(a.displacementsOnto(b), a, b, 0, 0), CLOSE);
        assertThat(b.reach(x, y) + a.reach(-x, -y))
                .as("the way along the normal")
                .isCloseTo(depth, CLOSE);
        assertThat(narrow.x() * x + narrow.y() * y).as("the point's height").isCloseTo(b.reach(x, y), CLOSE);
        Figure out = a.moved(x * depth, y * depth);
        assertThat(out.gap(Figure.hull(narrow.x(), narrow.y())))
                .as("from the point to a")
                .isLessThan(NOISE);
        assertThat(depth(out, b)).as("the depth afterwards").isCloseTo(0, CLOSE);
    }

    private void checkRay(double x, double y, double[] end, Figure b) {
        if (b.gap(Figure.hull(x, y)) <= NOISE) return;
        boolean hit = narrow.ray(x, y, end[0], end[1], b.shape(), b.x(), b.y());
        String ray = "ray " + Figure.hull(x, y) + " to " + Figure.hull(end);
        assertThat(hit).as(ray).isEqualTo(b.gap(Figure.hull(x, y, end[0], end[1])) <= NOISE);
        if (!hit) return;
        double dx = end[0] - x;
        double dy = end[1] - y;
        assertThat(narrow.x()).as(ray).isCloseTo(x + dx * narrow.time(), CLOSE);
        assertThat(narrow.y()).as(ray).isCloseTo(y + dy * narrow.time(), CLOSE);
        assertThat(b.gap(Figure.hull(narrow.x(), narrow.y()))).as(ray).isCloseTo(0, CLOSE);
        double before = narrow.time() - 1e-5;
        assertThat(b.gap(Figure.hull(x, y, x + dx * before, y + dy * before)))
                .as(ray)
                .isPositive();
        assertThat(narrow.normalX() * dx + narrow.normalY() * dy).as(ray).isLessThan(1e-6);
    }

    /** The signed gap is convex in time, so thirds find its least value. */
    private void checkCast(Figure a, double[] by, Figure b) {
        if (!a.isConvex() || !b.isConvex()) return;
        Geometry difference = a.displacementsOnto(b);
        // Two parallel lines have no inside that a gap could measure.
        if (difference.getDimension() < 2 && a.radius() + b.radius() == 0) return;
        DoubleUnaryOperator gap = time -> signedGap(difference, a, b, by[0] * time, by[1] * time);
        double from = 0;
        double to = 1;
        while (to - from > 1e-7) {
            double third = (to - from) / 3;
            if (gap.applyAsDouble(from + third) < gap.applyAsDouble(to - third)) {
                to -= third;
            } else {
                from += third;
            }
        }
        boolean inside = gap.applyAsDouble(0) < -NOISE;
        String cast = "cast by " + Figure.hull(by);
        boolean hit = narrow.cast(a.shape(), a.x(), a.y(), by[0], by[1], b.shape(), b.x(), b.y());
        assertThat(hit).as(cast).isEqualTo(inside || gap.applyAsDouble(from) < -NOISE);
        if (!hit) return;
        assertThat(narrow.startedInside()).as(cast).isEqualTo(inside);
        assertThat(inside ? narrow.time() : gap.applyAsDouble(narrow.time()))
                .as(cast)
                .isCloseTo(0, CLOSE);
        if (inside) return;
        assertThat(narrow.time()).as(cast).isBetween(0.0, to);
        double x = narrow.normalX();
        double y = narrow.normalY();
        assertThat(b.reach(x, y) + a.reach(-x, -y)).as(cast).isCloseTo((x * by[0] + y * by[1]) * narrow.time(), CLOSE);
    }

    private static double signedGap(Geometry difference, Figure a, Figure b, double dx, double dy) {
        Geometry point = Figure.JTS.createPoint(new Coordinate(dx, dy));
        double gap = difference.distance(point);
        if (gap == 0 && difference.getDimension() == 2) {
            gap = -difference.getBoundary().distance(point);
        }
        return gap - a.radius() - b.radius();
    }

    /** Returns -1 for no contact. */
    private double depth(Figure a, Figure b) {
        return narrow.contact(a.shape(), a.x(), a.y(), b.shape(), b.x(), b.y()) ? narrow.depth() : -1;
    }

    private void forAllPairs(boolean lattice, BiConsumer<Figure, Figure> check) {
        Kind[] kinds = Kind.values();
        for (int i = 0; i < ROUNDS * kinds.length * kinds.length; i++) {
            Figure a = Figure.random(kinds[i % kinds.length], lattice, random);
            Figure b = Figure.random(kinds[i / kinds.length % kinds.length], lattice, random);
            try {
                check.accept(a, b);
            } catch (AssertionError e) {
                throw new AssertionError("pair " + i + ", a: " + a + ", b: " + b + ": " + e.getMessage(), e);
            }
        }
    }
}
