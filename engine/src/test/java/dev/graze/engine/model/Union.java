package dev.graze.engine.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.algorithm.MinimumDiameter;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * What is solid to a mover, as JTS sees the union of it: where one part ends and the next begins plays no role. Round
 * parts have no joints, and are left out. All is relative to the mover's start, and its curves become polygons.
 */
final class Union {
    private static final GeometryFactory JTS = new GeometryFactory();
    private static final int SIDES = 48;

    /** How far a polygon of so many sides is inside a circle of the largest radius that the dice give. */
    private static final double CURVE_ERROR = 2.5 * (1 - Math.cos(Math.PI / SIDES));

    /** Overlaps no deeper than this are not seen. */
    final double margin;

    private final Body mover;
    private final List<Body> solids;
    private final List<Geometry> shrunkParts = new ArrayList<>();

    Union(Body mover, List<Body> solids, double slack) {
        this.mover = mover;
        this.solids = solids;
        boolean isRound = mover.outline.largestRadius() > 0;
        margin = Math.max(slack, isRound ? 2 * CURVE_ERROR : 1e-6);
        for (Convex part : mover.outline.parts()) {
            shrunkParts.add(geometry(part, 0, 0).buffer(-margin));
        }
    }

    /** Returns how far the mover, at a position, must go to get off the worst connected piece of the solid in it. */
    double depth(double x, double y) {
        Way place = Way.at(mover, x, y);
        return connect(clip(place)).stream()
                .mapToDouble(piece -> distanceOut(piece, x, y))
                .max()
                .orElse(0);
    }

    /** Returns how far the mover, at a position, is from the nearest place where it overlaps nothing. */
    double distanceToFreePlace(double x, double y) {
        List<Geometry> all = new ArrayList<>();
        for (Body solid : solids) {
            for (Convex part : solid.outline.parts()) {
                if (part.radius == 0) all.add(geometry(part, solid.x - mover.x, solid.y - mover.y));
            }
        }
        return distanceOut(all, x, y);
    }

    private double distanceOut(List<Geometry> convexes, double x, double y) {
        List<Geometry> blocked = new ArrayList<>();
        for (Geometry convex : convexes) {
            for (Geometry own : shrunkParts) blocked.add(difference(convex, own));
        }
        blocked.removeIf(each -> each.getArea() == 0);
        Geometry all = OverlayNGRobust.union(blocked, JTS);
        Point position = JTS.createPoint(new Coordinate(x - mover.x, y - mover.y));
        return all.isEmpty() || !all.covers(position) ? 0 : all.getBoundary().distance(position);
    }

    double leastWidth() {
        return shrunkParts.stream()
                .mapToDouble(part -> new MinimumDiameter(part).getLength())
                .min()
                .orElseThrow();
    }

    /** Returns whether a stretch covers a piece of the solid that is not joined, within it, to one at its start. */
    boolean entersAnew(Way stretch) {
        List<Geometry> atStart = new ArrayList<>();
        for (Geometry own : shrunkParts) atStart.add(sweep(own, stretch.upTo(0)));
        List<Geometry> near = nearParts(stretch);
        List<Geometry> grown = new ArrayList<>();
        for (Geometry own : shrunkParts) {
            Geometry way = sweep(own, stretch).buffer(2 * margin, 2);
            for (Geometry part : near) grown.add(OverlayNGRobust.overlay(way, part, OverlayNG.INTERSECTION));
        }
        grown.removeIf(Geometry::isEmpty);
        for (List<Geometry> piece : connect(grown)) {
            boolean isEntered = shrunkParts.stream().anyMatch(own -> meets(piece, sweep(own, stretch), 0));
            if (isEntered && atStart.stream().noneMatch(own -> meets(piece, own, 2 * margin))) return true;
        }
        return false;
    }

    private static boolean meets(List<Geometry> piece, Geometry other, double distance) {
        return !other.isEmpty() && piece.stream().anyMatch(convex -> convex.isWithinDistance(other, distance));
    }

    private List<Geometry> clip(Way place) {
        List<Geometry> clipped = new ArrayList<>();
        for (Geometry part : nearParts(place)) {
            for (Geometry own : shrunkParts) {
                clipped.add(OverlayNGRobust.overlay(sweep(own, place), part, OverlayNG.INTERSECTION));
            }
        }
        clipped.removeIf(Geometry::isEmpty);
        return clipped;
    }

    private List<Geometry> nearParts(Way way) {
        List<Geometry> near = new ArrayList<>();
        for (Body solid : solids) {
            way.nearParts(solid).stream()
                    .map(Way.Parts::other)
                    .filter(part -> part.radius == 0)
                    .distinct()
                    .forEach(part -> near.add(geometry(part, solid.x - mover.x, solid.y - mover.y)));
        }
        return near;
    }

    private List<List<Geometry>> connect(List<Geometry> convexes) {
        List<List<Geometry>> pieces = new ArrayList<>();
        for (Geometry convex : convexes) {
            List<Geometry> joined = new ArrayList<>(List.of(convex));
            pieces.removeIf(piece -> meets(piece, convex, 3 * margin) && joined.addAll(piece));
            pieces.add(joined);
        }
        return pieces;
    }

    private Geometry sweep(Geometry own, Way way) {
        List<Coordinate> points = new ArrayList<>();
        for (Coordinate corner : own.getCoordinates()) {
            double x = corner.x + (way.x() - mover.x);
            double y = corner.y + (way.y() - mover.y);
            points.add(new Coordinate(x, y));
            points.add(new Coordinate(x + way.dx(), y + way.dy()));
        }
        return hull(points);
    }

    private static Geometry difference(Geometry convex, Geometry own) {
        return hull(Arrays.stream(convex.getCoordinates())
                .flatMap(a -> Arrays.stream(own.getCoordinates()).map(b -> new Coordinate(a.x - b.x, a.y - b.y)))
                .toList());
    }

    private static Geometry geometry(Convex part, double x, double y) {
        List<Coordinate> points = new ArrayList<>();
        for (int i = 0; i < part.cornerCount(); i++) {
            for (int side = 0; side < (part.radius > 0 ? SIDES : 1); side++) {
                double angle = 2 * Math.PI * side / SIDES;
                points.add(new Coordinate(
                        x + part.x(i) + part.radius * Math.cos(angle), y + part.y(i) + part.radius * Math.sin(angle)));
            }
        }
        return hull(points);
    }

    private static Geometry hull(List<Coordinate> points) {
        return new ConvexHull(points.toArray(Coordinate[]::new), JTS).getConvexHull();
    }
}
