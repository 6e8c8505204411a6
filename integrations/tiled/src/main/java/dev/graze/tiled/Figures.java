package dev.graze.tiled;

import dev.graze.api.Shape;
import dev.graze.levels.Affine;
import dev.graze.levels.Budget;
import dev.graze.levels.Budget.Limit;
import dev.graze.levels.Fault;
import dev.graze.outlines.Outlines;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Makes the shapes of objects and tiles, under a map from their own pixels to wherever they go. */
final class Figures {
    private static final int SIDES_PER_QUARTER = 8;

    private final Budget budget;

    Figures(Budget budget) {
        this.budget = budget;
    }

    static double[] corners(double width, double height) {
        return new double[] {0, 0, width, 0, width, height, 0, height};
    }

    /** Joins some of a tile's collision shapes. */
    Shape of(TiledTile tile, List<TiledObject> drawn, Affine placed) {
        List<Shape> parts = new ArrayList<>();
        for (TiledObject shape : drawn) {
            try {
                if (shape.values.fault != null) throw shape.values.fault;
                parts.add(plain(
                        shape.values,
                        shape.figure().translated(shape.x(), shape.y()).then(placed)));
            } catch (Fault e) {
                throw e.in("collision " + shape + " of " + tile);
            }
        }
        return Shape.compound(parts.toArray(new Shape[0]));
    }

    /** Makes the shape of an object that shows no tile. */
    Shape plain(ObjectValues values, Affine placed) {
        double width = values.width;
        double height = values.height;
        double radius = Math.min(Math.abs(width), Math.abs(height)) / 2;
        return switch (values.kind) {
            case RECTANGLE, TEXT, TILE -> outline(corners(width, height), placed);
            case ELLIPSE -> rounded(width, height, Math.abs(width) / 2, Math.abs(height) / 2, placed);
            case CAPSULE -> rounded(width, height, radius, radius, placed);
            case POINT -> line(new double[2], placed);
            case POLYLINE -> line(values.points, placed);
            case POLYGON -> polygon(values.points, placed);
        };
    }

    /** A rectangle with elliptic corners, which is an ellipse or a capsule. It stays round unless it is stretched. */
    private Shape rounded(double width, double height, double radiusX, double radiusY, Affine placed) {
        double flatX = Math.abs(width) / 2 - radiusX;
        double flatY = Math.abs(height) / 2 - radiusY;
        Affine centred = Affine.IDENTITY.translated(width / 2, height / 2).then(placed);
        double scale = placed.uniformScale();
        if (width == 0 || height == 0) return line(new double[] {0, 0, width, height}, placed);
        if (radiusX == radiusY && !Double.isNaN(scale)) {
            budget.spend(Limit.POINTS, 2);
            double[] ends = centred.applyWithinWorld(-flatX, -flatY, flatX, flatY);
            return Shape.capsule(
                    ends[0], ends[1], ends[2], ends[3], Affine.IDENTITY.applyWithinWorld(radiusX * scale, 0)[0]);
        }
        double[] points = new double[2 * 4 * (SIDES_PER_QUARTER + 1)];
        for (int quarter = 0, at = 0; quarter < 4; quarter++) {
            for (int side = 0; side <= SIDES_PER_QUARTER; side++) {
                Affine turn = Affine.IDENTITY.rotated(90.0 * (quarter * SIDES_PER_QUARTER + side) / SIDES_PER_QUARTER);
                points[at++] = ((quarter == 0 || quarter == 3) ? flatX : -flatX) + radiusX * turn.xx();
                points[at++] = (quarter < 2 ? flatY : -flatY) + radiusY * turn.yx();
            }
        }
        return outline(points, centred);
    }

    /** Makes a convex outline. */
    Shape outline(double[] points, Affine placed) {
        budget.spend(Limit.POINTS, points.length / 2);
        try {
            return Shape.polygon(placed.applyWithinWorld(points));
        } catch (IllegalArgumentException e) {
            throw new Fault("it is too thin to be placed: " + e.getMessage(), e);
        }
    }

    /** Tests the points before they are mapped, since rounding could hide that they touch or lie on one line. */
    private Shape polygon(double[] points, Affine placed) {
        if (points.length < 6) return line(points, placed);
        double[] mapped = placed.applyWithinWorld(points);
        Shape simple;
        try {
            simple = Shape.polygon(points).hasArea() ? Shape.polygon(mapped) : Shape.polyline(mapped);
        } catch (IllegalArgumentException crossesItself) {
            return selfCrossing(points, placed);
        }
        budget.spend(Limit.POINTS, points.length / 2);
        return simple;
    }

    /** Fills by the even-odd rule, as Tiled does. If that leaves no area, the shape is the closed line. */
    private Shape selfCrossing(double[] points, Affine placed) {
        Shape filled;
        try {
            filled = Outlines.filled(points);
        } catch (IllegalArgumentException e) {
            if (!String.valueOf(e.getMessage()).contains("leave nothing")) {
                throw Fault.overLimit(String.valueOf(e.getMessage()));
            }
            double[] closed = Arrays.copyOf(points, points.length + 2);
            System.arraycopy(points, 0, closed, points.length, 2);
            return line(closed, placed);
        }
        // Crossings can make far more pieces than it has points.
        budget.spend(Limit.POINTS, Math.max(points.length / 2, 2L * filled.partCount()));
        return placed.apply(filled);
    }

    private Shape line(double[] points, Affine placed) {
        if (points.length == 0) throw new Fault("it has no points");
        budget.spend(Limit.POINTS, points.length / 2);
        double[] mapped = placed.applyWithinWorld(points);
        return mapped.length == 2 ? Shape.segment(mapped[0], mapped[1], mapped[0], mapped[1]) : Shape.polyline(mapped);
    }
}
