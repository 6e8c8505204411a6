package dev.graze.engine.solid;

import static dev.graze.engine.solid.Ground.CELL;
import static dev.graze.engine.solid.Ground.COLUMNS;
import static dev.graze.engine.solid.Ground.ROWS;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.PolygonExtracter;

/** The ways to build one {@link Ground}. */
enum Cut {
    POLYGON,
    COMPOUND,
    TILES,
    LAYERS,
    COLLIDERS,
    OVERLAPPING;

    /** Returns whether the solid is one collider. */
    boolean isWhole() {
        return ordinal() <= TILES.ordinal();
    }

    void build(Ground ground, Scale scale, World<String> world) {
        if (this == OVERLAPPING) {
            for (Geometry piece : ground.pieces) add(shape(piece, scale, 0, 0), scale, world);
        } else {
            build(ground.solid, false, scale, world);
        }
        for (Geometry row : ground.oneWayRows) build(row, true, scale, world).forEach(each -> each.setOneWay(Side.TOP));
    }

    /** A one-way row is only cut across, since a piece under another would keep a top of its own. */
    private List<Collider<String>> build(Geometry whole, boolean isRow, Scale scale, World<String> world) {
        if (this == POLYGON) return List.of(add(shape(whole, scale, 0, 0), scale, world));
        List<Collider<String>> colliders = new ArrayList<>();
        List<TileLayer<String>> layers = new ArrayList<>();
        for (int i = 0; i < (this == TILES ? 1 : this == LAYERS ? 3 : 0); i++) {
            double size = CELL * scale.unit;
            layers.add(world.addTiles("ground", COLUMNS, ROWS, size, size, scale.at(0), scale.at(0)));
        }
        colliders.addAll(layers);
        List<Shape> parts = new ArrayList<>();
        for (int cell = 0; cell < COLUMNS * ROWS; cell++) {
            int column = cell % COLUMNS;
            int row = cell / COLUMNS;
            List<Geometry> pieces = new ArrayList<>();
            if (isRow && row != (int) whole.getEnvelopeInternal().getMinY() / CELL) continue;
            Geometry window = isRow ? Ground.cells(column, 0, ROWS) : Ground.cells(column, row, row + 1);
            PolygonExtracter.getPolygons(whole.intersection(window), pieces);
            pieces.removeIf(Geometry::isEmpty);
            if (pieces.isEmpty()) continue;
            Shape tile = Shape.compound(pieces.stream()
                    .map(piece -> shape(piece, scale, column * CELL, row * CELL))
                    .toArray(Shape[]::new));
            if (!layers.isEmpty()) {
                layers.get((column + 2 * row) % layers.size()).setTile(column, row, tile);
            } else if (this == COMPOUND) {
                parts.add(tile.translated(column * CELL * scale.unit, row * CELL * scale.unit));
            } else {
                colliders.add(world.addStatic("ground", tile, scale.at(column * CELL), scale.at(row * CELL)));
            }
        }
        if (this == COMPOUND) colliders.add(add(Shape.compound(parts.toArray(Shape[]::new)), scale, world));
        return colliders;
    }

    private static Collider<String> add(Shape shape, Scale scale, World<String> world) {
        return world.addStatic("ground", shape, scale.at(0), scale.at(0));
    }

    private static Shape shape(Geometry outline, Scale scale, double originX, double originY) {
        Coordinate[] ring = outline.getCoordinates();
        double[] xy = new double[2 * (ring.length - 1)];
        for (int i = 0; i < xy.length / 2; i++) {
            xy[2 * i] = ring[i].x - originX;
            xy[2 * i + 1] = ring[i].y - originY;
        }
        return scale.polygon(xy);
    }
}
