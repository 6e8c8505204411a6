package dev.graze.narrow.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Shape;
import dev.graze.api.YAxis;
import dev.graze.api.internal.Rotation;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Holds each pair's own test against the general path, which other tests hold against JTS. */
class PairTestsTest {
    private static final int TRIES = 300;

    private enum Kind {
        BOX,
        CAPSULE,
        CIRCLE,
        POLYGON;

        /** Sizes may be 0, and the origin is anywhere. */
        Shape make(Random random, boolean onLattice) {
            double u = number(random, onLattice, 12);
            double v = number(random, onLattice, 12);
            Shape shape = switch (this) {
                case BOX -> Shape.box(u, v);
                case CAPSULE -> Shape.capsule(0, 0, u + 1, random.nextBoolean() ? 0 : v, random.nextInt(3));
                case CIRCLE -> Shape.circle(u / 2);
                case POLYGON ->
                    switch (random.nextInt(3)) {
                        case 0 -> Shape.triangle(0, 0, u + 1, 0, 1, v + 1);
                        case 1 -> Shape.polygon(2, 0, u + 3, 0, u + 5, 4, u + 3, v + 5, 2, v + 5, 0, 4);
                        default -> onEllipse(random.nextInt(4, Primitive.MOST_VERTICES + 1), u / 2 + 1, v / 2 + 1);
                    };
            };
            return shape.translated(-number(random, onLattice, 9), -number(random, onLattice, 9));
        }
    }

    private final ContactFinder general = new ContactFinder(YAxis.DOWN);

    @Property(tries = 160, seed = "1")
    void aTestThatIsSureAgreesWithTheGeneralPath(@ForAll Kind first, @ForAll Kind second, @ForAll long seed) {
        Random random = new Random(seed);
        int sure = 0;
        for (int i = 0; i < TRIES; i++) {
            Body[] pair = place(first, second, random);
            double tolerance = pair[0].tolerance(pair[1].magnitude);
            double gap = PairTests.sureGap(primitive(pair[0]), primitive(pair[1]), tolerance);
            if (Double.isNaN(gap)) continue;
            sure++;
            double expected = general.convexGap(pair[0], pair[1], Double.POSITIVE_INFINITY, tolerance);
            if (gap < 0) {
                assertThat(gap).isCloseTo(expected, within(2 * tolerance));
            } else {
                assertThat(expected).isGreaterThan(tolerance).isGreaterThan(gap - 2 * tolerance);
            }
        }
        Set<Kind> kinds = new HashSet<>(List.of(first, second));
        assertThat(sure > TRIES / 3).isEqualTo(!kinds.equals(Set.of(Kind.CAPSULE, Kind.POLYGON)));
    }

    @Property(tries = 160, seed = "2")
    void aWayOutThatIsSureIsThatOfTheGeneralPath(@ForAll Kind first, @ForAll Kind second, @ForAll long seed) {
        Random random = new Random(seed);
        Manifold quick = new Manifold();
        Manifold expected = new Manifold();
        int sure = 0;
        for (int i = 0; i < TRIES; i++) {
            Body[] pair = place(first, second, random);
            double tolerance = pair[0].tolerance(pair[1].magnitude);
            if (!PairTests.sureWayOut(primitive(pair[0]), primitive(pair[1]), tolerance, quick)) continue;
            sure++;
            assertThat(general.collide(pair[0], pair[1], expected)).isTrue();
            assertThat(quick.depth).isCloseTo(expected.depth, within(2 * tolerance));
            // The normal at a corner turns by the rounding over the distance from it.
            double turn = 1e-9 + 1000 * tolerance;
            assertThat(quick.normalX).isCloseTo(expected.normalX, within(turn));
            assertThat(quick.normalY).isCloseTo(expected.normalY, within(turn));
        }
        assertThat(sure > 10).isEqualTo(first != Kind.CAPSULE && second != Kind.CAPSULE);
    }

    @Property(tries = 80, seed = "3")
    void aTurnedBodyIsTheRotatedShapeToTheLastBit(@ForAll Kind first, @ForAll Kind second, @ForAll long seed) {
        Random random = new Random(seed);
        for (int i = 0; i < 50; i++) {
            Shape shape = first.make(random, false);
            if (i % 3 == 0) shape = Shape.compound(shape, second.make(random, false));
            double radians = angle(random, i % 2 == 0);
            Body turned = body(shape, radians, 3, 4);
            Body rotated = body(shape.rotated(radians), 0, 3, 4);
            Body other = body(second.make(random, false), 0, random.nextDouble(8), random.nextDouble(8));

            assertThat(describe(turned, other)).isEqualTo(describe(rotated, other));
        }
    }

    private List<Object> describe(Body body, Body other) {
        Manifold contact = new Manifold();
        List<Object> bounds = List.of(body.minX, body.minY, body.maxX, body.maxY, body.isBox());
        if (!general.collide(body, other, contact)) return bounds;
        return List.of(
                bounds,
                contact.normalX,
                contact.normalY,
                contact.depth,
                contact.pointX,
                contact.pointY,
                contact.region);
    }

    /** A third of the pairs are moved to within a few tolerances of touching. */
    private Body[] place(Kind first, Kind second, Random random) {
        boolean onLattice = random.nextBoolean();
        double origin = random.nextInt(4) == 0 ? -1e7 : 0;
        Body obstacle = body(second.make(random, onLattice), angle(random, onLattice), origin, origin);
        double x = origin + number(random, onLattice, 16) - 8;
        Body mover = body(
                first.make(random, onLattice), angle(random, onLattice), x, origin + number(random, onLattice, 16) - 8);
        Manifold contact = new Manifold();
        if (random.nextInt(3) == 0 && general.collide(mover, obstacle, contact)) {
            double way = contact.depth + random.nextDouble(-8, 8) * mover.tolerance(obstacle.magnitude);
            mover.moveTo(mover.x + way * contact.normalX, mover.y + way * contact.normalY);
        }
        return new Body[] {mover, obstacle};
    }

    private static Shape onEllipse(int vertices, double radiusX, double radiusY) {
        double[] xy = new double[2 * vertices];
        for (int i = 0; i < vertices; i++) {
            xy[2 * i] = radiusX * StrictMath.cos(2 * Math.PI * i / vertices);
            xy[2 * i + 1] = radiusY * StrictMath.sin(2 * Math.PI * i / vertices);
        }
        return Shape.polygon(xy);
    }

    private static double number(Random random, boolean onLattice, int limit) {
        return onLattice ? random.nextInt(limit) : random.nextDouble(limit);
    }

    private static double angle(Random random, boolean onLattice) {
        return onLattice ? random.nextInt(4) * Math.PI / 2 : random.nextDouble(7);
    }

    private static Body body(Shape shape, double radians, double x, double y) {
        Rotation rotation = new Rotation().set(radians);
        Body body = new Body();
        body.setShape(shape, rotation.cos(), rotation.sin(), x, y);
        return body;
    }

    private static Primitive primitive(Body body) {
        Primitive primitive = new Primitive();
        primitive.set(body);
        return primitive;
    }
}
