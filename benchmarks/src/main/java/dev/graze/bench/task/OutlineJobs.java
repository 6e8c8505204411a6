package dev.graze.bench.task;

import dev.graze.api.Collider;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.util.Arrays;
import java.util.Random;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;

/** The work of the {@code outlines} suite, on a jagged island whose points are equally far apart at any size. */
final class OutlineJobs {

    /** How many rays, moves or contacts one run makes, each at another place on the shore. */
    static final int PLACES = 1_000;

    private static final double JAGS = 20;
    private static final double RADIUS = 4;

    private final double[] xy;
    private final int points;

    OutlineJobs(int points) {
        this.points = points;
        Random random = new Random(1);
        xy = new double[2 * points];
        for (int i = 0; i < points; i++) {
            double radius = points - random.nextDouble(JAGS);
            xy[2 * i] = radius * Math.cos(2 * Math.PI * i / points);
            xy[2 * i + 1] = radius * Math.sin(2 * Math.PI * i / points);
        }
    }

    Job making() {
        return () -> Shape.polygon(xy).partCount();
    }

    Job triangulating() {
        Coordinate[] ring = new Coordinate[points + 1];
        Arrays.setAll(ring, i -> new Coordinate(xy[2 * (i % points)], xy[2 * (i % points) + 1]));
        Polygon polygon = new GeometryFactory().createPolygon(ring);
        return () -> PolygonTriangulator.triangulate(polygon).getNumGeometries();
    }

    Job rays() {
        Query<String> query = island().newQuery();
        return alongShore((x, y, dx, dy) -> query.ray(x, y, x + dx, y + dy) == null ? 0 : 1);
    }

    Job moves() {
        World<String> world = island();
        Collider<String> ball = world.add("ball", Shape.circle(RADIUS), 0, 0);
        return alongShore((x, y, dx, dy) -> {
            ball.setPosition(x, y);
            return world.move(ball, dx, dy).hits().size();
        });
    }

    Job contacts() {
        World<String> world = island();
        Collider<String> ball = world.add("ball", Shape.circle(RADIUS), 0, 0);
        return alongShore((x, y, dx, dy) -> {
            ball.setPosition(x + dx / 2, y + dy / 2);
            world.step();
            return world.contacts().isEmpty() ? 0 : world.contacts().get(0).depth();
        });
    }

    private World<String> island() {
        World<String> world = Graze.world();
        world.addStatic("island", Shape.polygon(xy), 0, 0);
        return world;
    }

    /** Each path starts just off the jags, and leads inland as far as they reach. */
    private Job alongShore(Places.Question question) {
        double[] angles = new Random(2).doubles(PLACES, 0, 2 * Math.PI).toArray();
        double[] cos = Arrays.stream(angles).map(Math::cos).toArray();
        double[] sin = Arrays.stream(angles).map(Math::sin).toArray();
        double start = points + RADIUS;
        return () -> {
            double sum = 0;
            for (int i = 0; i < PLACES; i++) {
                sum += question.at(start * cos[i], start * sin[i], -JAGS * cos[i], -JAGS * sin[i]);
            }
            return sum;
        };
    }
}
