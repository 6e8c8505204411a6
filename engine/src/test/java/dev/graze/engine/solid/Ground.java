package dev.graze.engine.solid;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** Random ground with ramps, steps, overhangs and one-way rows, as JTS geometry in pixels. y points down. */
final class Ground {
    static final GeometryFactory JTS = new GeometryFactory();
    static final int CELL = 16;
    static final int COLUMNS = 12;
    static final int ROWS = 10;

    /** One simple polygon. */
    final Geometry solid;

    /** Strips that block from above. */
    final List<Geometry> oneWayRows = new ArrayList<>();

    /** Convex pieces whose union is the solid. Some overlap. */
    final List<Geometry> pieces = new ArrayList<>();

    Ground(Random random) {
        double height = 96;
        double slope = 0;
        for (int x = 0; x < COLUMNS * CELL; x += CELL) {
            if (random.nextInt(3) == 0) height = clamp(height + 4 * random.nextInt(-6, 7));
            if (random.nextBoolean()) {
                slope = new double[] {0, 0, 0, 4, -4, 8, -8, 16, -16, 32, -32}[random.nextInt(11)];
            }
            double next = clamp(height + slope);
            pieces.add(polygon(x, height, x + CELL, next, x + CELL, ROWS * CELL, x, ROWS * CELL));
            height = next;
        }
        int post = CELL * random.nextInt(3, COLUMNS - 3);
        int reach = CELL * (random.nextBoolean() ? 2 : -2);
        int roof = 8 * random.nextInt(1, 4);
        pieces.add(polygon(post, roof, post + 8, roof, post + 8, 150, post, 150));
        pieces.add(polygon(
                post + 4,
                roof,
                post + reach,
                roof,
                post + reach,
                roof + 8,
                post + 4,
                roof + (random.nextBoolean() ? 8 : 24)));
        solid = DouglasPeuckerSimplifier.simplify(OverlayNGRobust.union(pieces), 1e-9);
        for (int i = 0; i < 2; i++) {
            int x = CELL * random.nextInt(COLUMNS - 4);
            int y = 32 + 16 * i + 4 * random.nextInt(3);
            int fall = random.nextInt(3) == 0 ? 16 : 0;
            oneWayRows.add(polygon(x, y, x + 64, y + fall, x + 64, y + fall + 4, x, y + 4));
        }
    }

    static Geometry cells(int column, int firstRow, int endRow) {
        return JTS.toGeometry(new Envelope(column * CELL, (column + 1) * CELL, firstRow * CELL, endRow * CELL));
    }

    /** Returns the positions at which a figure overlaps the solid. */
    Geometry blockedPlaces(List<Coordinate> figure) {
        List<Geometry> blocked = new ArrayList<>();
        for (Geometry piece : pieces) {
            List<Coordinate> points = new ArrayList<>();
            for (Coordinate corner : piece.getCoordinates()) {
                for (Coordinate own : figure) points.add(new Coordinate(corner.x - own.x, corner.y - own.y));
            }
            blocked.add(new ConvexHull(points.toArray(Coordinate[]::new), JTS).getConvexHull());
        }
        return OverlayNGRobust.union(blocked);
    }

    private static double clamp(double height) {
        return Math.max(64, Math.min(128, height));
    }

    private static Geometry polygon(double... xy) {
        Coordinate[] ring = new Coordinate[xy.length / 2 + 1];
        for (int i = 0; i < ring.length; i++) {
            ring[i] = new Coordinate(xy[2 * i % xy.length], xy[(2 * i + 1) % xy.length]);
        }
        return JTS.createPolygon(ring);
    }
}
