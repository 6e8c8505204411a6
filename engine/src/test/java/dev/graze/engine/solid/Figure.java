package dev.graze.engine.solid;

import dev.graze.api.Shape;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;

/** A mover's shape, 12 pixels wide, with its origin between its feet. y points down. */
enum Figure {
    BOX(0, -6, -20, 6, -20, 6, 0, -6, 0),
    CIRCLE(6, 0, -6),
    CAPSULE(6, 0, -15, 0, -6),
    PENTAGON(0, -6, -9, -1, -17, 6, -11, 4, -1, -3, 0);

    /** So many sides stay within 0.008 pixels of a curve. */
    private static final int SIDES = 64;

    private final double radius;
    private final double[] xy;

    Figure(double radius, double... xy) {
        this.radius = radius;
        this.xy = xy;
    }

    Shape shape(Scale scale) {
        double unit = scale.unit;
        return switch (this) {
            case BOX -> scale.box(12, 20).translated(-6 * unit, -20 * unit);
            case CIRCLE -> Shape.circle(6 * unit).translated(0, -6 * unit);
            case CAPSULE -> Shape.capsule(0, -15 * unit, 0, -6 * unit, 6 * unit);
            case PENTAGON -> scale.polygon(xy);
        };
    }

    /** Returns points of its outline, in pixels. */
    List<Coordinate> points() {
        List<Coordinate> points = new ArrayList<>();
        for (int i = 0; i < xy.length; i += 2) {
            for (int side = 0; side < (radius > 0 ? SIDES : 1); side++) {
                double angle = 2 * Math.PI * side / SIDES;
                points.add(new Coordinate(xy[i] + radius * Math.cos(angle), xy[i + 1] + radius * Math.sin(angle)));
            }
        }
        return points;
    }
}
