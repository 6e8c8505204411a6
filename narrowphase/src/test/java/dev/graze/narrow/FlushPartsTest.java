package dev.graze.narrow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Shape;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.locationtech.jts.math.Vector2D;

/** A slab that is cut into flush parts feels as if it were whole: at any angle, as the obstacle and as the mover. */
class FlushPartsTest {
    private static final double X = 40;
    private static final double Y = -70;
    private static final double[] ANGLES = {0, Math.PI / 2, Math.PI, -Math.PI / 2, 0.4, 2.5, 4};

    /** Each has its greatest y at 0, and is centred on x = 0 there. */
    private static final List<Shape> FEET = List.of(
            Shape.box(2, 3).translated(-1, -3),
            Shape.box(0.25, 3).translated(-0.125, -3),
            Shape.box(5, 1).translated(-2.5, -1),
            Shape.circle(1).translated(0, -1),
            Shape.capsule(0, -0.5, 1, -4, 0.5),
            Shape.triangle(0, 0, 1, -3, -2, -3));

    /** The surface is y = 0, from x = -8 to 8. */
    enum Slab {
        COLUMNS(8, i -> Shape.box(2, 3).translated(2 * i - 8, 0)),
        BRICKS(16, i -> Shape.box(2, 1).translated(2 * (i / 2) - 8 + i % 2, i % 2)),
        SLANTS(8, i -> Shape.polygon(0, 0, 2, 0, 4, 3, 2, 3).translated(2 * i - 8, 0)),
        TEETH(16, i -> Shape.triangle(2, 0, 1, 3, 3 * (i % 2), 3 * (i % 2)).translated(2 * (i / 2) - 8, 0));

        final Shape shape;

        Slab(int count, IntFunction<Shape> part) {
            shape = Shape.compound(IntStream.range(0, count).mapToObj(part).toArray(Shape[]::new));
        }
    }

    private interface Check {
        void at(Shape foot, Shape slab, Vector2D spot, Vector2D up);
    }

    private final Narrowphase narrow = new Narrowphase();

    @ParameterizedTest
    @EnumSource
    void whatSinksInIsPushedOutOfTheSurface(Slab kind) {
        alongTheSurface(kind, (foot, slab, spot, up) -> {
            for (double depth : new double[] {0, 0.01, 0.4}) {
                Vector2D at = spot.subtract(up.multiply(depth));
                assertThat(narrow.contact(foot, at.getX(), at.getY(), slab, X, Y))
                        .isTrue();
                found("sunk by " + depth, up, narrow.depth(), depth);
                assertThat(narrow.contact(slab, X, Y, foot, at.getX(), at.getY()))
                        .isTrue();
                found("raised by " + depth, up.negate(), narrow.depth(), depth);
            }
        });
    }

    @ParameterizedTest
    @EnumSource
    void whatArrivesAtAJointHitsTheSurface(Slab kind) {
        alongTheSurface(kind, (foot, slab, spot, up) -> {
            for (double drift : new double[] {-5, 0, 5}) {
                Vector2D back = up.multiply(2).add(up.rotateByQuarterCircle(1).multiply(drift));
                double dx = back.getX();
                double dy = back.getY();
                assertThat(narrow.cast(foot, spot.getX() + dx, spot.getY() + dy, -2 * dx, -2 * dy, slab, X, Y))
                        .isTrue();
                found("falling with drift " + drift, up, narrow.time(), 0.5);
                assertThat(narrow.cast(slab, X - dx, Y - dy, 2 * dx, 2 * dy, foot, spot.getX(), spot.getY()))
                        .isTrue();
                found("rising with drift " + drift, up.negate(), narrow.time(), 0.5);
            }
        });
    }

    private void found(String how, Vector2D normal, double measure, double expected) {
        assertThat(new double[] {narrow.normalX(), narrow.normalY(), measure})
                .as(how)
                .containsExactly(new double[] {normal.getX(), normal.getY(), expected}, within(1e-9));
    }

    private static void alongTheSurface(Slab kind, Check check) {
        for (double angle : ANGLES) {
            Shape slab = kind.shape.rotated(angle);
            Vector2D up = new Vector2D(0, -1).rotate(angle);
            for (Shape foot : FEET) {
                for (double x : new double[] {-1, -0.5, -0.125, 0, 0.0625, 0.125, 0.5}) {
                    try {
                        check.at(
                                foot.rotated(angle),
                                slab,
                                new Vector2D(x, 0).rotate(angle).add(new Vector2D(X, Y)),
                                up);
                    } catch (AssertionError e) {
                        throw new AssertionError(foot + " at " + x + ", angle " + angle + ": " + e.getMessage(), e);
                    }
                }
            }
        }
    }
}
