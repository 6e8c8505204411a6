package dev.graze.engine.solid;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Hit;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.operation.distance.DistanceOp;

/** Ways out of random ground, held against the union of it as JTS sees that. */
class WaysOutTest {
    private static final int SEEDS = 40;
    private static final int TRIES = 25;

    /** In pixels: how far JTS's polygon is from a curve, and a little more. */
    private static final double CURVE = 0.03;

    private static Figure figure(int seed) {
        return Figure.values()[seed / Scale.values().length % Figure.values().length];
    }

    private static Point randomPoint(Random random) {
        return point(random.nextDouble(10, 180), random.nextDouble(10, 140));
    }

    private static Point point(double x, double y) {
        return Ground.JTS.createPoint(new Coordinate(x, y));
    }

    private static double depth(Geometry blocked, Point point) {
        return blocked.covers(point) ? blocked.getBoundary().distance(point) : 0;
    }

    /** Returns whether the way to the nearest free place leaves the solid and goes in again, which pushOut must not. */
    private static boolean reenters(Ground ground, Figure figure, Geometry blocked, Point start) {
        Coordinate end = DistanceOp.nearestPoints(blocked.getBoundary(), start)[0];
        Coordinate[] swept = Stream.of(start.getCoordinate(), end)
                .flatMap(at -> figure.points().stream().map(own -> new Coordinate(at.x + own.x, at.y + own.y)))
                .toArray(Coordinate[]::new);
        Geometry way = new ConvexHull(swept, Ground.JTS).getConvexHull().buffer(-CURVE);
        Coordinate[] ring = ground.solid.norm().getCoordinates();
        return IntStream.range(1, ring.length).anyMatch(i -> {
            double facing = (ring[i - 1].y - ring[i].y) * (end.x - start.getX())
                    + (ring[i].x - ring[i - 1].x) * (end.y - start.getY());
            return facing < -CURVE
                    && way.intersects(Ground.JTS.createLineString(new Coordinate[] {ring[i - 1], ring[i]}));
        });
    }

    private static World<String> build(Cut cut, Ground ground, Scale scale) {
        World<String> world = Graze.world();
        ground.oneWayRows.clear();
        cut.build(ground, scale, world);
        return world;
    }

    @Test
    void pushOutEndsFreeAndAtMostAQuarterFurtherThanTheNearestFreePlace() {
        Seeds.check(SEEDS, (seed, random, faults) -> {
            Scale scale = Scale.of(seed);
            Ground ground = new Ground(random);
            Geometry blocked = ground.blockedPlaces(figure(seed).points());
            for (Cut cut : Cut.values()) {
                World<String> world = build(cut, ground, scale);
                Collider<String> mover = world.add("mover", figure(seed).shape(scale), 0, 0);
                for (int i = 0; i < TRIES; i++) {
                    Point start = randomPoint(random);
                    mover.setPosition(scale.at(start.getX()), scale.at(start.getY()));
                    scale.store(mover);
                    boolean isFree = world.pushOut(mover);
                    Point end = point(scale.pixels(mover.x()), scale.pixels(mover.y()));
                    double nearest = depth(blocked, start);
                    if (!isFree
                            || depth(blocked, end) > CURVE
                            || (end.distance(start) > 1.25 * nearest + CURVE
                                    && !reenters(ground, figure(seed), blocked, start))) {
                        faults.add(figure(seed) + " on " + cut + " goes from " + start + " to " + end + ", not "
                                + nearest);
                    }
                }
            }
        });
    }

    /** In a corner the deeper surface speaks, so the depth may be less than the way to a free place, never more. */
    @Test
    void aContactLeadsThroughTheNearestOpenFaceHoweverItsColliderIsCut() {
        Seeds.check(SEEDS, (seed, random, faults) -> {
            Scale scale = Scale.of(seed);
            Ground ground = new Ground(random);
            Geometry blocked = ground.blockedPlaces(figure(seed).points());
            List<World<String>> worlds = new ArrayList<>();
            List<Collider<String>> movers = new ArrayList<>();
            for (Cut cut : Cut.values()) {
                if (!cut.isWhole()) continue;
                worlds.add(build(cut, ground, scale));
                movers.add(
                        worlds.get(worlds.size() - 1).add("mover", figure(seed).shape(scale), 0, 0));
            }
            for (int i = 0; i < 2 * TRIES; i++) {
                Point start = randomPoint(random);
                double nearest = depth(blocked, start);
                if (nearest < CURVE) continue;
                Contact<String> first = null;
                for (int at = 0; at < worlds.size(); at++) {
                    movers.get(at).setPosition(scale.at(start.getX()), scale.at(start.getY()));
                    worlds.get(at).step();
                    Contact<String> contact = movers.get(at).contacts().get(0);
                    if (first == null) first = contact;
                    double depth = contact.depth() / scale.unit;
                    Point end =
                            point(start.getX() + contact.normalX() * depth, start.getY() + contact.normalY() * depth);
                    boolean isSame = Math.abs(contact.depth() - first.depth()) / scale.unit < 1e-3
                            && Math.hypot(contact.normalX() - first.normalX(), contact.normalY() - first.normalY())
                                    < 1e-3;
                    boolean isExactIfFree = depth(blocked, end) > CURVE || depth > nearest - CURVE;
                    if (!isSame || depth > nearest + CURVE || !isExactIfFree) {
                        faults.add(figure(seed) + " at " + start + " on " + Cut.values()[at] + " goes to " + end + ", "
                                + depth + " away, not " + first.depth() / scale.unit + " or " + nearest);
                    }
                }
            }
        });
    }

    @Test
    void aRayThatStartsInsideHasTheNormalOfTheNearestOpenFace() {
        Seeds.check(SEEDS, (seed, random, faults) -> {
            Scale scale = Scale.of(seed);
            Ground ground = new Ground(random);
            for (Cut cut : Cut.values()) {
                World<String> world = build(cut, ground, scale);
                for (int i = 0; i < TRIES; i++) {
                    Point start = point(
                            i % 2 == 0 ? 16 * random.nextInt(1, 12) : random.nextDouble(190), random.nextDouble(150));
                    double depth = depth(ground.solid, start);
                    if (depth < 0.1) continue;
                    Coordinate face = DistanceOp.nearestPoints(ground.solid.getBoundary(), start)[0];
                    double x = scale.at(start.getX());
                    double y = scale.at(start.getY());
                    Hit<String> hit = world.newQuery().ray(x, y, x, y + scale.unit);
                    Point end = point(start.getX() + hit.normalX() * depth, start.getY() + hit.normalY() * depth);
                    if (!hit.startedInside() || end.distance(ground.solid.getBoundary()) > 0.01) {
                        faults.add("from " + start + " on " + cut + " it leads to " + end + ", not " + face);
                    }
                }
            }
        });
    }
}
