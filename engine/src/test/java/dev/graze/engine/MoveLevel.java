package dev.graze.engine;

import dev.graze.api.Collider;
import dev.graze.api.ConvexPart;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/** A random walled room of tiles that are 16 units wide, and JTS's opinion of a mover's way through it. */
final class MoveLevel {
    static final int CELLS = 10;
    static final int MOVER_KINDS = 8;
    private static final double[][] UNITS_AND_OFFSETS = {
        {1, 0}, {1, -80}, {1, 1e9}, {1 / 16.0, 0}, {0.1, 0}, {0.1, -7.3}, {0.1, 12_345.678}, {0.01, 1e6}, {3.7, -1e9}
    };
    private static final GeometryFactory JTS = new GeometryFactory();

    final Random random;
    final double unit;
    final double offset;
    final YAxis axis;
    final Shape mover;
    /** Well above the rounding of a coordinate, and far below anything visible. */
    final double rounding;

    private final Shape[][] cells = new Shape[CELLS][CELLS];
    private final List<Solid> solids = new ArrayList<>();

    private record Solid(Geometry core, double radius) {}

    /** The cells about (4, 4) are empty, and so many of the others are filled. */
    MoveLevel(int seed, double density) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        unit = UNITS_AND_OFFSETS[seed % UNITS_AND_OFFSETS.length][0];
        offset = UNITS_AND_OFFSETS[seed % UNITS_AND_OFFSETS.length][1];
        axis = random.nextBoolean() ? YAxis.UP : YAxis.DOWN;
        mover = mover(seed % MOVER_KINDS);
        rounding = 256 * Math.ulp(Math.abs(offset) + 160 * unit);
        for (int column = 0; column < CELLS; column++) {
            for (int row = 0; row < CELLS; row++) {
                boolean isWall = column % (CELLS - 1) == 0 || row % (CELLS - 1) == 0;
                boolean isStart = Math.abs(column - 4) <= 1 && Math.abs(row - 4) <= 1;
                if (isWall || (!isStart && random.nextDouble() < density)) {
                    fill(column, row, tile(isWall ? 0 : random.nextInt(12)));
                }
            }
        }
    }

    /** Returns the coordinate of so many units from the room's corner. */
    double at(double units) {
        return offset + units * unit;
    }

    Player play(boolean asTiles, boolean mirrored) {
        World<String> world = Graze.builder().yAxis(axis).build();
        double size = 16 * unit;
        TileLayer<String> layer = asTiles ? world.addTiles("tiles", CELLS, CELLS, size, size, offset, offset) : null;
        for (int column = 0; column < CELLS; column++) {
            for (int row = 0; row < CELLS; row++) {
                Shape shape = cells[column][row];
                if (shape == null) continue;
                double x = offset + column * size;
                if (layer != null) {
                    layer.setTile(column, row, shape);
                } else {
                    world.addStatic(
                            "cell", mirrored ? shape.mirroredX() : shape, mirrored ? -x : x, offset + row * size);
                }
            }
        }
        return new Player(
                world, world.add("P", mirrored ? mover.mirroredX() : mover, mirrored ? -at(64) : at(64), at(64)));
    }

    record Player(World<String> world, Collider<String> mover) {}

    /** Returns whether the mover, on a straight way, stays out of every solid but for a depth. */
    boolean isClear(double x1, double y1, double x2, double y2, double depth) {
        for (int i = 0; i < mover.partCount(); i++) {
            ConvexPart part = mover.part(i);
            double inset = part.radius() > 0 ? 0 : depth;
            List<Coordinate> points = vertices(part, x1, y1, inset);
            points.addAll(vertices(part, x2, y2, inset));
            Geometry way = hull(points);
            for (Solid solid : solids) {
                double least = Math.max(0, part.radius() + solid.radius - depth);
                if (way.getEnvelopeInternal().distance(solid.core.getEnvelopeInternal()) > least) continue;
                if (way.distance(solid.core) <= least) return false;
            }
        }
        return true;
    }

    private void fill(int column, int row, Shape shape) {
        cells[column][row] = shape;
        for (int i = 0; i < shape.partCount(); i++) {
            ConvexPart part = shape.part(i);
            solids.add(new Solid(hull(vertices(part, at(16 * column), at(16 * row), 0)), part.radius()));
        }
    }

    /** The vertices are relative to the room, with each edge moved inwards by the inset. */
    private List<Coordinate> vertices(ConvexPart part, double x, double y, double inset) {
        List<Coordinate> points = new ArrayList<>();
        for (int i = 0; i < part.vertexCount(); i++) {
            Coordinate point = new Coordinate(x - offset + part.x(i), y - offset + part.y(i));
            if (inset != 0) {
                int before = (i + part.vertexCount() - 1) % part.vertexCount();
                double cosine = part.normalX(i) * part.normalX(before) + part.normalY(i) * part.normalY(before);
                point.x -= inset * (part.normalX(i) + part.normalX(before)) / (1 + cosine);
                point.y -= inset * (part.normalY(i) + part.normalY(before)) / (1 + cosine);
            }
            points.add(point);
        }
        return points;
    }

    private static Geometry hull(List<Coordinate> points) {
        return new ConvexHull(points.toArray(Coordinate[]::new), JTS).getConvexHull();
    }

    private Shape tile(int kind) {
        return switch (kind) {
            case 1 -> polygon(0, 16, 16, 16, 16, 0);
            case 2 -> polygon(0, 0, 0, 16, 16, 16);
            case 3 -> polygon(0, 0, 16, 0, 16, 16);
            case 4 -> polygon(0, 0, 16, 0, 0, 8);
            case 5 -> polygon(0, 16, 16, 16, 16, 8);
            case 6 -> Shape.box(16 * unit, 8 * unit);
            case 7 -> Shape.box(16 * unit, 8 * unit).translated(0, 8 * unit);
            case 8 -> Shape.circle(8 * unit).translated(8 * unit, 8 * unit);
            case 9 -> polygon(0, 0, 8, 10, 16, 0, 16, 16, 0, 16);
            default -> Shape.box(16 * unit, 16 * unit);
        };
    }

    private Shape mover(int kind) {
        return switch (kind) {
            case 0 -> Shape.box(12 * unit, 24 * unit);
            case 1 -> Shape.box(16 * unit, 16 * unit);
            case 2 -> Shape.circle(5 * unit);
            case 3 -> Shape.circle(8 * unit);
            case 4 -> Shape.capsule(0, 0, 0, 10 * unit, 4 * unit);
            case 5 -> polygon(0, 3, 5, 0, 11, 4, 9, 10, 2, 10);
            case 6 -> polygon(0, 0, 12, 0, 12, 12, 6, 5, 0, 12);
            default -> Shape.compound(Shape.box(10 * unit, 6 * unit), Shape.circle(4 * unit));
        };
    }

    private Shape polygon(double... xy) {
        for (int i = 0; i < xy.length; i++) xy[i] *= unit;
        return Shape.polygon(xy);
    }
}
