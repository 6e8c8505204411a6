package dev.graze.narrow;

import dev.graze.api.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.AffineTransformation;

/** A placed shape and its twin in JTS: all points within a radius of a core. Both are made from the same numbers. */
record Figure(Kind kind, double[] xy, double radius, double angle, double x, double y, Shape shape, Geometry core) {
    static final GeometryFactory JTS = new GeometryFactory();

    enum Kind {
        BOX,
        CIRCLE,
        POINT,
        SEGMENT,
        CAPSULE,
        TRIANGLE,
        CONVEX,
        CONCAVE,
        COMPOUND
    }

    static Figure random(Kind kind, boolean lattice, Random random) {
        double[] xy = switch (kind) {
            case BOX -> numbers(2, 0, 6, lattice, random);
            case CIRCLE, POINT -> new double[2];
            case SEGMENT, CAPSULE -> numbers(4, -3, 3, lattice, random);
            case TRIANGLE -> numbers(6, -4, 4, lattice, random);
            case CONVEX -> flatten(hull(numbers(16, -4, 4, lattice, random)));
            case CONCAVE -> simpleOutline(lattice, random);
            case COMPOUND -> numbers(12, -4, 4, lattice, random);
        };
        double radius = kind == Kind.CIRCLE || kind == Kind.CAPSULE ? numbers(1, 1, 3, lattice, random)[0] : 0;
        double angle = lattice || random.nextBoolean() ? 0 : random.nextDouble(7);
        double[] at = numbers(2, -4, 4, lattice, random);
        return of(kind, xy, radius, angle, at[0], at[1]);
    }

    /** Makes a convex figure at the origin: a circle of one point, a capsule of two, or else a polygon. */
    static Figure convex(double radius, double... xy) {
        return of(xy.length == 2 ? Kind.CIRCLE : xy.length == 4 ? Kind.CAPSULE : Kind.CONVEX, xy, radius, 0, 0, 0);
    }

    static Figure box(double width, double height) {
        return of(Kind.BOX, new double[] {width, height}, 0, 0, 0, 0);
    }

    private static Figure of(Kind kind, double[] v, double radius, double angle, double x, double y) {
        Shape shape = switch (kind) {
            case BOX -> Shape.box(v[0], v[1]);
            case CIRCLE, POINT -> Shape.circle(radius);
            case SEGMENT, CAPSULE -> Shape.capsule(v[0], v[1], v[2], v[3], radius);
            case TRIANGLE, CONVEX, CONCAVE -> Shape.polygon(v);
            case COMPOUND ->
                Shape.compound(
                        Shape.triangle(v[0], v[1], v[2], v[3], v[4], v[5]),
                        Shape.triangle(v[6], v[7], v[8], v[9], v[10], v[11]));
        };
        Geometry core = switch (kind) {
            case BOX -> hull(0, 0, v[0], 0, v[0], v[1], 0, v[1]);
            case CONCAVE -> JTS.createPolygon(ring(v));
            case COMPOUND ->
                JTS.buildGeometry(
                        List.of(hull(v[0], v[1], v[2], v[3], v[4], v[5]), hull(v[6], v[7], v[8], v[9], v[10], v[11])));
            default -> hull(v);
        };
        Geometry placed =
                AffineTransformation.rotationInstance(angle).translate(x, y).transform(core);
        return new Figure(kind, v, radius, angle, x, y, shape.rotated(angle), placed);
    }

    Figure moved(double dx, double dy) {
        Geometry placed = AffineTransformation.translationInstance(dx, dy).transform(core);
        return new Figure(kind, xy, radius, angle, x + dx, y + dy, shape, placed);
    }

    Figure scaled(double factor) {
        double[] scaled = Arrays.stream(xy).map(value -> value * factor).toArray();
        return of(kind, scaled, radius * factor, angle, x * factor, y * factor);
    }

    boolean isConvex() {
        return kind != Kind.CONCAVE && kind != Kind.COMPOUND;
    }

    /** Returns the distance, which is at most 0 if the two meet. */
    double gap(Figure other) {
        return core.distance(other.core) - radius - other.radius;
    }

    double gap(Geometry other) {
        return core.distance(other) - radius;
    }

    /** Returns how far it reaches in a direction. */
    double reach(double directionX, double directionY) {
        double reach = Double.NEGATIVE_INFINITY;
        for (Coordinate each : core.getCoordinates()) {
            reach = Math.max(reach, each.x * directionX + each.y * directionY);
        }
        return reach + radius;
    }

    /** Returns the displacements of its core at which that meets another's. Both must be convex. */
    Geometry displacementsOnto(Figure other) {
        Coordinate[] own = core.getCoordinates();
        Coordinate[] its = other.core.getCoordinates();
        double[] points = new double[2 * own.length * its.length];
        for (int i = 0; i < points.length; i++) {
            points[i] = its[i / 2 % its.length].getOrdinate(i % 2) - own[i / 2 / its.length].getOrdinate(i % 2);
        }
        return hull(points);
    }

    Envelope bounds() {
        Envelope bounds = core.getEnvelopeInternal();
        bounds.expandBy(radius);
        return bounds;
    }

    @Override
    public String toString() {
        return kind + " " + core + " radius " + radius;
    }

    static double[] numbers(int count, int min, int max, boolean lattice, Random random) {
        return (lattice ? random.ints(count, min, max + 1).asDoubleStream() : random.doubles(count, min, max))
                .toArray();
    }

    static Geometry hull(double... xy) {
        return JTS.createMultiPointFromCoords(ring(xy)).convexHull();
    }

    static Coordinate[] ring(double[] xy) {
        Coordinate[] ring = new Coordinate[xy.length / 2 + 1];
        for (int i = 0; i < ring.length; i++) {
            ring[i] = new Coordinate(xy[2 * i % xy.length], xy[(2 * i + 1) % xy.length]);
        }
        return ring;
    }

    /** Grows a triangle by points that keep it simple, which brings repeated and collinear ones on a lattice. */
    static double[] simpleOutline(boolean lattice, Random random) {
        List<Coordinate> points =
                new ArrayList<>(List.of(ring(new double[] {0, 0, 2, 0, 0, random.nextBoolean() ? 2 : -2})));
        for (int tries = random.nextInt(40); tries >= 0; tries--) {
            int at = 1 + random.nextInt(points.size() - 1);
            double[] point = numbers(2, -5, 5, lattice, random);
            points.add(at, random.nextInt(10) == 0 ? points.get(at) : new Coordinate(point[0], point[1]));
            if (!JTS.createPolygon(points.toArray(Coordinate[]::new)).isValid()) points.remove(at);
        }
        return flatten(JTS.createPolygon(points.toArray(Coordinate[]::new)));
    }

    private static double[] flatten(Geometry geometry) {
        Coordinate[] points = geometry.getCoordinates();
        double[] xy = new double[2 * Math.max(3, points.length)];
        for (int i = 0; i < xy.length; i++) xy[i] = points[i / 2 % points.length].getOrdinate(i % 2);
        return xy;
    }
}
