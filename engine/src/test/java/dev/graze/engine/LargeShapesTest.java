package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.ConvexPart;
import dev.graze.api.Hit;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A shape whose parts are in a tree must act as those parts do when each is a collider of its own. */
class LargeShapesTest {

    private static final Shape[] PROBES = {
        Shape.circle(3), Shape.box(5, 7), Shape.capsule(0, 0, 6, 2, 2), Shape.sector(6, 0, 4)
    };

    @Property(tries = 24, seed = "12")
    void theTreeLosesNoPart(@ForAll long seed) {
        Random random = new Random(seed);
        Shape large = largeShape(random);
        double at = random.nextBoolean() ? 0 : 1e6;
        boolean isTile = random.nextInt(3) == 0;
        double radians = isTile || random.nextBoolean() ? 0 : random.nextDouble(7);
        World<String> whole = Graze.world();
        World<String> apart = Graze.world();
        Collider<String> ground = isTile ? asTile(whole, large, at) : whole.addStatic("ground", large, at, at);
        if (!isTile) ground.setRotation(radians);
        for (int i = 0; i < large.partCount(); i++) {
            apart.addStatic("part", shapeOf(large.part(i)), at, at).setRotation(radians);
        }
        if (!isTile) {
            assertThat(ground.maxX())
                    .isEqualTo(apart.colliders().stream()
                            .mapToDouble(Collider::maxX)
                            .max()
                            .orElseThrow());
        }

        for (int i = 0; i < 60; i++) {
            Shape probe = PROBES[random.nextInt(PROBES.length)];
            double reach = random.nextBoolean() ? 15 : 250;
            double[] way = {
                at + random.nextDouble(-120, 120),
                at + random.nextDouble(-120, 120),
                random.nextDouble(-reach, reach),
                random.nextDouble(-reach, reach)
            };
            assertThat(answers(whole, probe, way)).containsExactly(answers(apart, probe, way), within(1e-5));
        }
    }

    private static double[] answers(World<String> world, Shape probe, double[] way) {
        Query<String> query = world.newQuery();
        double distance = query.nearest(way[0], way[1], 1, 1e9).get(0).distanceTo(way[0], way[1]);
        double ray = timeOf(query.ray(way[0], way[1], way[0] + way[2], way[1] + way[3]));
        double cast = timeOf(query.cast(probe, way[0], way[1], way[2], way[3]));
        Collider<String> mover = world.add("mover", probe, way[0], way[1]);
        double gap = world.colliders().stream()
                .filter(Collider::isStatic)
                .mapToDouble(each -> query.distance(mover, each).length())
                .min()
                .orElseThrow();
        world.step();
        double depth = mover.contacts().stream().mapToDouble(Contact::depth).sum();
        if (depth == 0) world.move(mover, way[2], way[3]);
        mover.remove();
        return new double[] {distance, ray, cast, gap, Math.signum(depth), mover.x(), mover.y()};
    }

    private static double timeOf(Hit<String> hit) {
        return hit == null ? -1 : hit.time();
    }

    /** A jagged star, a long line, or scattered capsules. */
    private static Shape largeShape(Random random) {
        int count = random.nextInt(80, 200);
        double[] xy = new double[2 * count];
        for (int i = 0; i < count; i++) {
            double radius = random.nextDouble(60, 100);
            xy[2 * i] = radius * Math.cos(2 * Math.PI * i / count);
            xy[2 * i + 1] = radius * Math.sin(2 * Math.PI * i / count);
        }
        return switch (random.nextInt(3)) {
            case 0 -> Shape.polygon(xy);
            case 1 -> Shape.polyline(xy);
            default ->
                Shape.compound(IntStream.range(0, count)
                        .mapToObj(i ->
                                Shape.capsule(0, 0, 4, i % 5, 1).translated(xy[2 * i], xy[2 * (7 * i % count) + 1]))
                        .toArray(Shape[]::new));
        };
    }

    private static Collider<String> asTile(World<String> world, Shape shape, double at) {
        TileLayer<String> layer = world.addTiles("ground", 3, 3, 8, 8, at - 8, at - 16);
        layer.setTile(1, 2, shape);
        return layer;
    }

    private static Shape shapeOf(ConvexPart part) {
        if (part.vertexCount() == 2) return Shape.capsule(part.x(0), part.y(0), part.x(1), part.y(1), part.radius());
        return Shape.polygon(IntStream.range(0, 2 * part.vertexCount())
                .mapToDouble(i -> i % 2 == 0 ? part.x(i / 2) : part.y(i / 2))
                .toArray());
    }
}
