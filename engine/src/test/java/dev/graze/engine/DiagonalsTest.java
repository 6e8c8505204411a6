package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.ConvexPart;
import dev.graze.api.Hit;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/** Long, thin statics are indexed in slices. Contacts and queries must still find each once, as JTS does. */
class DiagonalsTest {
    private static final GeometryFactory JTS = new GeometryFactory();
    private static final double SIDE = 600;

    @Property(tries = 12, seed = "1")
    void contactsAndQueriesFindEachOnce(@ForAll long seed) {
        Random random = new Random(seed);
        List<Collider<Void>> diagonals = new ArrayList<>();
        List<Collider<Void>> balls = new ArrayList<>();
        World<Void> world = Graze.world();
        for (int i = 0; i < 8; i++) {
            diagonals.add(world.addStatic(null, diagonal(random), place(random), place(random)));
        }
        for (int i = random.nextBoolean() ? 40 : 400; i > 0; i--) balls.add(world.add(null, Shape.circle(5), 0, 0));
        int found = 0;
        for (int round = 0; round < 6; round++) {
            change(diagonals.get(round), random);
            // The slices' length follows the movers' size.
            Shape ball = Shape.circle(round < 3 ? 5 : 0.25);
            for (Collider<Void> each : balls) {
                each.setShape(ball);
                each.setPosition(place(random), place(random));
                each.setMask(2);
            }
            diagonals.forEach(each -> each.setLayers(2));
            world.step();
            for (Collider<Void> each : balls) found += check(world, diagonals, each, random);
        }
        assertThat(found).isPositive();
    }

    private static int check(World<Void> world, List<Collider<Void>> diagonals, Collider<Void> ball, Random random) {
        Query<Void> query = world.newQuery().mask(2);
        Geometry centre = JTS.createPoint(new Coordinate(ball.x(), ball.y()));
        List<Collider<Void>> enabled =
                diagonals.stream().filter(Collider::isEnabled).toList();
        List<Collider<Void>> touching = enabled.stream()
                .filter(each -> gap(each, centre) <= ball.shape().maxX())
                .toList();
        assertThat(ball.contacts().stream().map(Contact::b)).containsExactlyElementsOf(touching);
        if (random.nextInt(10) > 0) return touching.size();

        assertThat(query.circle(ball.x(), ball.y(), 60))
                .containsExactlyElementsOf(
                        enabled.stream().filter(each -> gap(each, centre) <= 60).toList());
        assertThat(query.nearest(ball.x(), ball.y(), 3, Double.POSITIVE_INFINITY))
                .containsExactlyElementsOf(enabled.stream()
                        .sorted(Comparator.comparingDouble(each -> Math.max(0, gap(each, centre))))
                        .limit(3)
                        .toList());
        Coordinate end = new Coordinate(place(random), place(random));
        Geometry ray = JTS.createLineString(new Coordinate[] {centre.getCoordinate(), end});
        assertThat(query.rayAll(ball.x(), ball.y(), end.x, end.y).stream().map(Hit::other))
                .containsExactlyInAnyOrderElementsOf(
                        enabled.stream().filter(each -> gap(each, ray) <= 0).toList());
        return touching.size();
    }

    @Test
    void aStaticThatBecomesADiagonalIsNoLongerDrawnWhereItWas() {
        World<Void> world = Graze.world();
        world.add(null, Shape.box(1, 1), -500, -500);
        Collider<Void> pole = world.addStatic(null, Shape.box(1, 100), 0, 0);
        for (int i = 0; i < 100; i++) assertThat(linesAroundOrigin(world)).isEqualTo(4);

        pole.setPosition(500, 0);
        pole.setRotation(0.8);

        for (int i = 0; i < 100; i++) assertThat(linesAroundOrigin(world)).isZero();
    }

    private static int linesAroundOrigin(World<Void> world) {
        int[] lines = {0};
        world.draw((x1, y1, x2, y2, style) -> lines[0]++, -5, -5, 10, 10);
        return lines[0];
    }

    private static void change(Collider<Void> diagonal, Random random) {
        switch (random.nextInt(4)) {
            case 0 -> diagonal.setEnabled(false);
            case 1 -> diagonal.setRotation(random.nextDouble(7));
            case 2 -> diagonal.setShape(random.nextBoolean() ? Shape.box(30, 30) : diagonal(random));
            default -> diagonal.setPosition(place(random), place(random));
        }
    }

    private static Shape diagonal(Random random) {
        double length = random.nextDouble(100, 500);
        Shape shape = switch (random.nextInt(5)) {
            case 0 -> Shape.segment(-length, 0, length, 0);
            case 1 -> Shape.capsule(-length, 0, length, 0, 7);
            case 2 -> Shape.box(2 * length, 9).translated(-length, 0);
            case 3 -> Shape.triangle(-length, 0, length, 0, 30, 12);
            default ->
                Shape.compound(
                        Shape.segment(0, 0, length, 0),
                        Shape.segment(0, 0, 0, length),
                        Shape.circle(0).translated(-50, -50));
        };
        return shape.rotated(random.nextDouble(7));
    }

    private static double place(Random random) {
        return random.nextDouble(SIDE);
    }

    private static double gap(Collider<Void> collider, Geometry other) {
        double cos = Math.cos(collider.rotation());
        double sin = Math.sin(collider.rotation());
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < collider.shape().partCount(); i++) {
            ConvexPart part = collider.shape().part(i);
            Coordinate[] corners = IntStream.range(0, part.vertexCount())
                    .mapToObj(v -> new Coordinate(
                            collider.x() + cos * part.x(v) - sin * part.y(v),
                            collider.y() + sin * part.x(v) + cos * part.y(v)))
                    .toArray(Coordinate[]::new);
            least = Math.min(
                    least, JTS.createMultiPointFromCoords(corners).convexHull().distance(other) - part.radius());
        }
        return least;
    }
}
