package dev.graze.narrow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Shape;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.math.Vector2D;

/** Each face of each pair of kinds, with gaps and overlaps just within and just beyond the tolerance. */
class ToleranceTest {
    private static final double FAR = 4096;
    private static final double TOLERANCE = FAR * 0x1p-46;
    private static final double[] GAPS = {-3, -1.2, -0.8, -0.3, 0, 0.3, 0.8, 1.2, 3};
    private static final List<Figure> FIGURES = List.of(
            Figure.box(3, 2),
            Figure.convex(0, 0, 0),
            Figure.convex(1.5, 0, 0),
            Figure.convex(0, -2, 1, 2, -2),
            Figure.convex(0.5, -1, -2, 1, 1),
            Figure.convex(0, 0, -2, 3, 1, -2, 2));

    private final Narrowphase narrow = new Narrowphase();

    @Test
    void aGapOrOverlapWithinItIsTouching() {
        forAllSpots(spot -> {
            Vector2D at = spot.at(0, 0);
            Figure b = spot.b;
            boolean contact = narrow.contact(spot.a, at.getX(), at.getY(), b.shape(), b.x(), b.y());
            assertThat(contact).as("contact").isEqualTo(spot.gap < 1);
            if (contact) assertThat(narrow.depth()).isCloseTo(spot.beyond(-spot.gap), within(TOLERANCE / 8));
            assertThat(narrow.distance(spot.a, at.getX(), at.getY(), b.shape(), b.x(), b.y()))
                    .isCloseTo(spot.beyond(spot.gap), within(TOLERANCE / 8));
        });
    }

    @Test
    void touchingStopsNoCastAlongOrAway() {
        forAllSpots(spot -> {
            for (Vector2D to : List.of(spot.at(9, 0), spot.at(-9, 0), spot.at(2, 5), spot.at(0, 0))) {
                assertThat(cast(spot, spot.at(0, 0), to)).as("to %s", to).isEqualTo(spot.gap < -1);
            }
            assertThat(cast(spot, spot.at(-9, 0), spot.at(9, 0))).as("past").isEqualTo(spot.gap < -1);
            assertThat(cast(spot, spot.at(9, 0), spot.at(-9, 0))).as("back").isEqualTo(spot.gap < -1);
        });
    }

    @Test
    void aCastFromTouchingInwardsHitsAtOnceAndIsNotInside() {
        forAllSpots(spot -> {
            assertThat(cast(spot, spot.at(0, 0), spot.at(0.1, -0.3))).isTrue();
            assertThat(narrow.startedInside()).isEqualTo(spot.gap < -1);
            assertThat(narrow.time()).isBetween(0.0, spot.gap > 0 ? 20 * TOLERANCE : 0);
            assertThat(spot.face.normal().dot(new Vector2D(narrow.normalX(), narrow.normalY())))
                    .isCloseTo(1, within(1e-9));
        });
    }

    @Test
    void aCastThatEndsInTouchIsNoHit() {
        forAllSpots(spot -> {
            // It hits from half the tolerance on, so that what it lets pass is still touching after rounding.
            for (Vector2D from : List.of(spot.at(0, 7), spot.at(3, 4), spot.at(0, (0.4 - spot.gap) * TOLERANCE))) {
                if (spot.gap == -0.8) continue;
                assertThat(cast(spot, from, spot.at(0, 0))).as("from %s", from).isEqualTo(spot.gap < -1);
            }
        });
    }

    @Test
    void aRayHitsWhatItEndsAtOrPassesWithinIt() {
        forAllSpots(spot -> {
            if (spot.a.maxX() > spot.a.minX()) return;
            for (Vector2D from : List.of(spot.at(0, 7), spot.at(0.01, 0.5))) {
                assertThat(ray(spot, from, spot.at(0, 0))).as("from %s", from).isEqualTo(spot.gap < 1);
                if (spot.gap < 1) assertThat(narrow.time()).isBetween(1 - 1e-9, 1.0);
            }
            assertThat(ray(spot, spot.at(-9, 0), spot.at(9, 0))).as("past").isEqualTo(spot.gap < 1);
            assertThat(ray(spot, spot.at(0, 0), spot.at(0, 7))).as("away").isEqualTo(spot.gap < -1);
        });
    }

    private boolean cast(Spot spot, Vector2D from, Vector2D to) {
        Vector2D by = to.subtract(from);
        return narrow.cast(
                spot.a, from.getX(), from.getY(), by.getX(), by.getY(), spot.b.shape(), spot.b.x(), spot.b.y());
    }

    private boolean ray(Spot spot, Vector2D from, Vector2D to) {
        return narrow.ray(from.getX(), from.getY(), to.getX(), to.getY(), spot.b.shape(), spot.b.x(), spot.b.y());
    }

    /** The far coordinate, which sets the tolerance, takes turns along the four directions. */
    private static void forAllSpots(Consumer<Spot> check) {
        int turn = 0;
        for (Figure a : FIGURES) {
            for (Figure b : FIGURES) {
                for (Face face : outline(a, b)) {
                    Vector2D far = new Vector2D(FAR, 5).rotateByQuarterCircle(turn++);
                    for (double gap : GAPS) {
                        try {
                            check.accept(new Spot(a.shape(), b.moved(far.getX(), far.getY()), face, gap));
                        } catch (AssertionError e) {
                            throw new AssertionError(a + " on " + b + ", " + face + ", " + gap + e.getMessage(), e);
                        }
                    }
                }
            }
        }
    }

    /** Returns the faces along which a touches b. Two circles get a few tangents. */
    private static List<Face> outline(Figure a, Figure b) {
        Geometry cores = a.displacementsOnto(b);
        double radius = a.radius() + b.radius();
        if (radius == 0 && cores.getDimension() < 2) return List.of();
        List<Face> faces = cores.getDimension() > 0
                ? Face.of(cores)
                : List.of(
                        new Face(new Vector2D(), new Vector2D(0, -1)),
                        new Face(new Vector2D(), new Vector2D(-0.6, 0.8)));
        return faces.stream()
                .map(face -> new Face(face.middle().add(face.normal().multiply(radius)), face.normal()))
                .toList();
    }

    /** Shape a at the middle of a face of b, with a gap in tolerances. */
    private record Spot(Shape a, Figure b, Face face, double gap) {
        /** Returns a's position, moved along the face and away from it. */
        Vector2D at(double along, double away) {
            return face.middle()
                    .add(face.normal().rotateByQuarterCircle(1).multiply(along))
                    .add(face.normal().multiply(away + gap * TOLERANCE))
                    .add(new Vector2D(b.x(), b.y()));
        }

        double beyond(double tolerances) {
            return tolerances > 1 ? tolerances * TOLERANCE : 0;
        }
    }
}
