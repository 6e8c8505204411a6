package dev.graze.narrow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Aabb;
import dev.graze.api.Region;
import dev.graze.api.Side;
import dev.graze.api.YAxis;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.math.Vector2D;

/** Symmetric figures on a lattice, where ways out and impacts tie all the time, against the faces that JTS gives. */
class TiesAndRegionsTest {
    private static final double NOISE = 1e-9;
    private static final Vector2D ORIGIN = new Vector2D();
    private static final List<Side> ORDER = List.of(Side.TOP, Side.BOTTOM, Side.LEFT, Side.RIGHT);
    private static final Figure POINT = Figure.convex(0, 0, 0);
    private static final List<Figure> BOXES = List.of(Figure.box(2, 2), Figure.box(4, 2), Figure.box(2, 6));
    private static final List<Figure> POLYGONS = List.of(
            Figure.box(4, 2),
            Figure.convex(0, 2, 0, 0, 2, -2, 0, 0, -2),
            Figure.convex(0, 3, 0, 0, 1, -3, 0, 0, -1),
            Figure.convex(0, 1, 0, 0, 3, -1, 0, 0, -3),
            Figure.convex(0, 0, -2, 2, 2, -2, 2),
            Figure.convex(0, 3, 1, 1, 3, -1, 3, -3, 1, -3, -1, -1, -3, 1, -3, 3, -1));
    private static final List<Figure> ROUND =
            List.of(Figure.convex(1, 0, 0), Figure.convex(1, -2, 0, 2, 0), Figure.convex(2, -1, -1, 1, 1));

    private final Random random = new Random(1);
    private Narrowphase narrow;

    @ParameterizedTest
    @EnumSource
    void equalWaysOutGoUpDownLeftRight(YAxis axis) {
        narrow = new Narrowphase(axis);
        forPairs(POLYGONS, POLYGONS, 25, 3, this::checkWayOut);
        forPairs(ROUND, POLYGONS, 25, 2, this::checkWayOut);
        forPairs(POLYGONS, ROUND, 25, 2, this::checkWayOut);
    }

    @ParameterizedTest
    @EnumSource
    void aContactsRegionIsThatOfTheBounds(YAxis axis) {
        narrow = new Narrowphase(axis);
        BiConsumer<Figure, Figure> check = (a, b) -> {
            if (contact(a, b)) assertThat(narrow.region()).isEqualTo(region(a.bounds(), b));
        };
        forPairs(ROUND, ROUND, 30, 3, check);
        forPairs(ROUND, POLYGONS, 10, 4, check);
        forPairs(POLYGONS, ROUND, 10, 4, check);
    }

    @ParameterizedTest
    @EnumSource
    void aCastAtACornerTakesTheFirstFaceThatItEnters(YAxis axis) {
        narrow = new Narrowphase(axis);
        forPairs(BOXES, BOXES, 150, 7, this::checkCast);
        forPairs(POLYGONS, POLYGONS, 25, 7, this::checkCast);
        forPairs(List.of(POINT), POLYGONS, 50, 5, this::checkCast);
    }

    @ParameterizedTest
    @EnumSource
    void aRayFromTheOutlineHitsUnlessItLeaves(YAxis axis) {
        narrow = new Narrowphase(axis);
        BiConsumer<Figure, Figure> check = (a, b) -> {
            if (a.gap(b) > NOISE) return;
            Vector2D by = new Vector2D(random.nextInt(-2, 3), random.nextInt(-2, 3));
            boolean stays = a.moved(by.getX() / 1024, by.getY() / 1024).gap(b) < 1e-12;
            boolean isInside =
                    b.radius() > 0 ? a.gap(b) < -NOISE : b.core().getBoundary().distance(a.core()) > NOISE;
            boolean hit = narrow.ray(a.x(), a.y(), a.x() + by.getX(), a.y() + by.getY(), b.shape(), b.x(), b.y());
            assertThat(hit).as("by %s", by).isEqualTo(stays);
            if (!hit) return;
            assertThat(narrow.time()).isZero();
            assertThat(narrow.startedInside()).isEqualTo(isInside);
            assertThat(narrow.region()).isEqualTo(region(a.bounds(), b));
        };
        forPairs(List.of(POINT), POLYGONS, 100, 3, check);
        forPairs(List.of(POINT), ROUND, 200, 2, check);
    }

    private void checkWayOut(Figure a, Figure b) {
        List<Face> faces = Face.of(a.displacementsOnto(b));
        double highest =
                faces.stream().mapToDouble(face -> face.height(ORIGIN)).max().orElseThrow();
        // Cores that only touch have the ends of a capsule as further ways out.
        if (highest > (a.radius() + b.radius() > 0 ? -NOISE : NOISE)) return;
        assertThat(contact(a, b)).isTrue();
        assertThat(narrow.startedInside()).isEqualTo(highest < -NOISE);
        checkNormal(faces, face -> face.height(ORIGIN) > highest - NOISE);
    }

    /** Clips the path by each face. Half of the paths are aimed at the very corner or end on it. */
    private void checkCast(Figure a, Figure b) {
        var meeting = a.displacementsOnto(b);
        Vector2D by = random.nextBoolean()
                ? new Vector2D(random.nextInt(-3, 4) * 4, random.nextInt(-3, 4) * 4)
                : new Vector2D(meeting.getCoordinates()[random.nextInt(meeting.getNumPoints())])
                        .multiply(1 << random.nextInt(3));
        List<Face> faces = Face.of(meeting);
        if (faces.stream().allMatch(face -> face.height(ORIGIN) < -NOISE)) return;
        double enter = 0;
        double leave = 1;
        for (Face face : faces) {
            double speed = face.normal().dot(by);
            if (speed < -NOISE) {
                enter = Math.max(enter, face.height(ORIGIN) / -speed);
            } else if (speed > NOISE) {
                leave = Math.min(leave, face.height(ORIGIN) / -speed);
            } else if (face.height(ORIGIN) > -NOISE) {
                leave = -1;
            }
        }
        boolean hit = narrow.cast(a.shape(), a.x(), a.y(), by.getX(), by.getY(), b.shape(), b.x(), b.y());
        assertThat(hit).as("by %s", by).isEqualTo(enter < leave - NOISE);
        if (!hit) return;
        Vector2D way = by.multiply(enter);
        assertThat(new double[] {narrow.time(), narrow.x(), narrow.y()})
                .as("by %s", by)
                .containsExactly(new double[] {enter, a.x() + way.getX(), a.y() + way.getY()}, within(NOISE));
        checkNormal(faces, face -> face.normal().dot(by) < -NOISE && face.height(way) > -NOISE);
        Figure arrived = a.moved(narrow.x() - a.x(), narrow.y() - a.y());
        assertThat(narrow.region()).as("by %s", by).isEqualTo(region(arrived.bounds(), b));
    }

    /** Within one side the normal nearer to the vertical wins, or the more upward on a wall, and then the left one. */
    private void checkNormal(List<Face> faces, Predicate<Face> isTied) {
        Vector2D first = faces.stream()
                .filter(isTied)
                .map(Face::normal)
                .min(Comparator.comparingInt((Vector2D normal) -> ORDER.indexOf(side(normal)))
                        .thenComparingDouble(normal -> side(normal) == Side.BOTTOM ? rise(normal) : -rise(normal))
                        .thenComparingDouble(Vector2D::getX))
                .orElseThrow();
        assertThat(new double[] {narrow.normalX(), narrow.normalY()})
                .containsExactly(new double[] {first.getX(), first.getY()}, within(NOISE));
        assertThat(List.of(narrow.normalX(), narrow.normalY())).doesNotContain(-0.0);
        assertThat(narrow.side()).isEqualTo(side(first));
    }

    private Side side(Vector2D normal) {
        if (Math.abs(normal.getX()) > 0.71) return normal.getX() < 0 ? Side.LEFT : Side.RIGHT;
        return rise(normal) > 0 ? Side.TOP : Side.BOTTOM;
    }

    private long rise(Vector2D normal) {
        return Math.round(1e6 * (narrow.yAxis() == YAxis.UP ? normal.getY() : -normal.getY()));
    }

    /** The rule for boxes is held against a map in {@link BoxesPropertiesTest}. */
    private Region region(Envelope mover, Figure obstacle) {
        return Boxes.region(aabb(mover), aabb(obstacle.bounds()), narrow.yAxis());
    }

    private static Aabb aabb(Envelope bounds) {
        return new Aabb(bounds.getMinX(), bounds.getMinY(), bounds.getMaxX(), bounds.getMaxY());
    }

    private boolean contact(Figure a, Figure b) {
        return narrow.contact(a.shape(), a.x(), a.y(), b.shape(), b.x(), b.y());
    }

    /** Places each pair some times, within a reach of each other and away from the origin. */
    private void forPairs(
            List<Figure> movers, List<Figure> obstacles, int times, int reach, BiConsumer<Figure, Figure> check) {
        for (int i = 0; i < times * movers.size() * obstacles.size(); i++) {
            Figure b = obstacles.get(i % obstacles.size()).moved(17, -23);
            Figure a = movers.get(i / obstacles.size() % movers.size())
                    .moved(17 + random.nextInt(-reach, reach + 1), -23 + random.nextInt(-reach, reach + 1));
            try {
                check.accept(a, b);
            } catch (AssertionError e) {
                throw new AssertionError("a: " + a + ", b: " + b + ": " + e.getMessage(), e);
            }
        }
    }
}
