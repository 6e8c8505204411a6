package dev.graze.narrow;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.math.Vector2D;

/** An edge of a convex hull from JTS, with its outward unit normal. */
record Face(Vector2D middle, Vector2D normal) {
    /** A line has two faces, and a point none. */
    static List<Face> of(Geometry hull) {
        Coordinate[] points = hull.getCoordinates();
        if (points.length == 2) return List.of(between(points[0], points[1]), between(points[1], points[0]));
        if (points.length > 2 && !Orientation.isCCW(points)) {
            points = hull.reverse().getCoordinates();
        }
        List<Face> faces = new ArrayList<>();
        for (int i = 1; i < points.length; i++) faces.add(between(points[i - 1], points[i]));
        return faces;
    }

    private static Face between(Coordinate from, Coordinate to) {
        return new Face(
                new Vector2D(from).average(new Vector2D(to)), new Vector2D(to.y - from.y, from.x - to.x).normalize());
    }

    /** Returns how far a point is outside its line. */
    double height(Vector2D point) {
        return normal.dot(point.subtract(middle));
    }
}
