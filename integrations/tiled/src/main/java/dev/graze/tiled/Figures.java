package dev.graze.tiled;

import dev.graze.api.Shape;
import dev.graze.tiled.Budget.Limit;
import java.util.ArrayList;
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

    /** Takes a map from pixels that are counted from the object's position, before its rotation. */
    Shape of(TiledObject object, Affine outer) {
        ObjectValues values = object.values;
        Affine placed = Affine.IDENTITY.rotated(values.rotation).then(outer);
        TiledTile tile = values.tile;
        if (values.fault != null) throw values.fault;
        if (tile == null) return plain(values, placed);
        return of(
                tile,
                tile.tileset
                        .inObject(tile, values.gid, values.width, values.height, true)
                        .then(placed));
    }

    Shape of(TiledTile tile, Affine placed) {
        TiledException fault = tile.fault();
        if (fault != null) throw fault;
        if (!tile.hasShapes()) return outline(placed.apply(corners(tile.width, tile.height)));
        List<Shape> parts = new ArrayList<>();
        for (TiledObject shape : tile.shapes) {
            try {
                if (shape.values.fault != null) throw shape.values.fault;
                Affine inTile = Affine.IDENTITY.rotated(shape.values.rotation).translated(shape.x(), shape.y());
                parts.add(plain(shape.values, inTile.then(placed)));
            } catch (TiledException e) {
                throw e.in("collision " + shape + " of " + tile);
            }
        }
        return Shape.compound(parts.toArray(new Shape[0]));
    }

    private Shape plain(ObjectValues values, Affine placed) {
        double width = values.width;
        double height = values.height;
        double radius = Math.min(Math.abs(width), Math.abs(height)) / 2;
        return switch (values.kind) {
            case RECTANGLE, TEXT, TILE -> outline(placed.apply(corners(width, height)));
            case ELLIPSE -> rounded(width, height, Math.abs(width) / 2, Math.abs(height) / 2, placed);
            case CAPSULE -> rounded(width, height, radius, radius, placed);
            case POINT -> line(placed.apply(0, 0));
            case POLYLINE -> line(placed.apply(values.points));
            case POLYGON -> polygon(values.points, placed);
        };
    }

    /** A rectangle with elliptic corners, which is an ellipse or a capsule. It stays round unless it is stretched. */
    private Shape rounded(double width, double height, double radiusX, double radiusY, Affine placed) {
        double flatX = Math.abs(width) / 2 - radiusX;
        double flatY = Math.abs(height) / 2 - radiusY;
        Affine centred = Affine.IDENTITY.translated(width / 2, height / 2).then(placed);
        double scale = placed.uniformScale();
        if (width == 0 || height == 0) return line(placed.apply(0, 0, width, height));
        if (radiusX == radiusY && !Double.isNaN(scale)) {
            double[] ends = checked(centred.apply(-flatX, -flatY, flatX, flatY));
            return Shape.capsule(ends[0], ends[1], ends[2], ends[3], checked(radiusX * scale, 0)[0]);
        }
        double[] points = new double[2 * 4 * (SIDES_PER_QUARTER + 1)];
        for (int quarter = 0, at = 0; quarter < 4; quarter++) {
            for (int side = 0; side <= SIDES_PER_QUARTER; side++) {
                Affine turn = Affine.IDENTITY.rotated(90.0 * (quarter * SIDES_PER_QUARTER + side) / SIDES_PER_QUARTER);
                points[at++] = ((quarter == 0 || quarter == 3) ? flatX : -flatX) + radiusX * turn.xx();
                points[at++] = (quarter < 2 ? flatY : -flatY) + radiusY * turn.yx();
            }
        }
        return outline(centred.apply(points));
    }

    /** Checked as it was drawn too: rounding must not hide a crossing, and the error should show the user's numbers. */
    private Shape polygon(double[] points, Affine placed) {
        if (points.length < 6) return line(placed.apply(points));
        Shape drawn = outline(points);
        if (drawn.hasArea()) return outline(placed.apply(points));
        return line(placed.apply(points));
    }

    private Shape outline(double[] points) {
        long count = points.length / 2;
        budget.spend(Limit.OUTLINE_WORK, count * count);
        try {
            return Shape.polygon(checked(points));
        } catch (IllegalArgumentException e) {
            throw new TiledException(String.valueOf(e.getMessage()), e, false);
        }
    }

    private Shape line(double[] points) {
        if (checked(points).length == 0) throw new TiledException("it has no points");
        Shape[] segments = new Shape[Math.max(1, points.length / 2 - 1)];
        for (int i = 0; i < segments.length; i++) {
            int end = Math.min(2 * i + 2, points.length - 2);
            segments[i] = Shape.segment(points[2 * i], points[2 * i + 1], points[end], points[end + 1]);
        }
        return Shape.compound(segments);
    }

    private double[] checked(double... points) {
        budget.spend(Limit.POINTS, points.length / 2);
        Extent extent = new Extent();
        for (int i = 0; i < points.length; i += 2) extent.add(points[i], points[i + 1]);
        extent.requireWithinWorld();
        return points;
    }
}
