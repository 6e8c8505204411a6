package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Collider;
import dev.graze.api.Move;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/** A level that a test describes in pixels with y up, built in one of the many ways in which a game might. */
final class WalkerStage {
    enum Figure {
        BOX,
        CIRCLE,
        CAPSULE
    }

    record Way(Figure figure, int up, int right, double unit, boolean tiles, boolean floats) {}

    static final GeometryFactory JTS = new GeometryFactory();
    static final double HALF_WIDTH = 6;
    private static final int CELL = 16;
    private static final int CELLS = 64;

    final Way way;
    final World<String> world;
    final List<Geometry> solids = new ArrayList<>();
    private final double offset;
    private final List<TileLayer<String>> layers = new ArrayList<>();

    WalkerStage(Way way) {
        this.way = way;
        world = Graze.builder().yAxis(way.up > 0 ? YAxis.UP : YAxis.DOWN).build();
        offset = way.unit == 1 ? 0 : 37.3;
    }

    static List<Way> ways() {
        List<Way> ways = new ArrayList<>();
        for (Figure figure : Figure.values()) {
            for (int bits = 0; bits < 32; bits++) {
                double unit = (bits & 4) == 0 ? 1 : 0.1;
                ways.add(new Way(figure, 1 - 2 * (bits & 1), 1 - (bits & 2), unit, (bits & 8) != 0, bits >= 16));
            }
        }
        return ways;
    }

    /** Plays a scene in every way, and reports the first failure with the number of ways that fail. */
    static void everyWay(Consumer<WalkerStage> scene) {
        List<Way> failed = new ArrayList<>();
        AssertionError first = null;
        for (Way way : ways()) {
            try {
                scene.accept(new WalkerStage(way));
            } catch (AssertionError error) {
                failed.add(way);
                if (first == null) first = error;
            }
        }
        if (first == null) return;
        throw new AssertionError(failed.size() + " ways fail, first " + failed.get(0) + first.getMessage(), first);
    }

    boolean isBox() {
        return way.figure == Figure.BOX;
    }

    double height() {
        return way.figure == Figure.CIRCLE ? 12 : 24;
    }

    double length(double pixels) {
        return pixels * way.unit;
    }

    void near(double actual, double expected) {
        assertThat(actual).isCloseTo(expected, within(way.floats ? 0.01 : 1e-6));
    }

    /** Adds a floor whose top is at 0. */
    void floor() {
        block(-160, -16, 480, 16);
    }

    void block(double x, double y, double width, double height) {
        solid(x, y, x + width, y, x + width, y + height, x, y + height);
    }

    void solid(double... xy) {
        Geometry outline = outline(xy);
        solids.add(outline);
        if (!way.tiles) {
            world.addStatic("ground", shape(outline, 0, 0), offset, offset);
            return;
        }
        Envelope bounds = outline.getEnvelopeInternal();
        for (int c = (int) Math.floor(bounds.getMinX() / CELL); c * CELL < bounds.getMaxX(); c++) {
            for (int r = (int) Math.floor(bounds.getMinY() / CELL); r * CELL < bounds.getMaxY(); r++) {
                Geometry cell = JTS.toGeometry(new Envelope(c * CELL, (c + 1) * CELL, r * CELL, (r + 1) * CELL));
                Geometry piece = outline.intersection(cell);
                if (piece.getArea() > 1e-9) setTile(way.right > 0 ? c : -c - 1, way.up > 0 ? r : -r - 1, piece);
            }
        }
    }

    private void setTile(int column, int row, Geometry piece) {
        int c = column + CELLS / 2;
        int r = row + CELLS / 2;
        if (layers.stream().allMatch(each -> each.tile(c, r) != null)) layers.add(layer("ground"));
        layers.stream()
                .filter(each -> each.tile(c, r) == null)
                .findFirst()
                .orElseThrow()
                .setTile(c, r, shape(piece, column * CELL, row * CELL));
    }

    private TileLayer<String> layer(String name) {
        double corner = offset - length(CELL * CELLS / 2.0);
        return world.addTiles(name, CELLS, CELLS, length(CELL), length(CELL), corner, corner);
    }

    Collider<String> slab(String name, double x, double y, double width, double height) {
        return thing(name, x, y, x + width, y, x + width, y + height, x, y + height);
    }

    /** Adds a collider of its own, which with tiles is a layer of one tile. */
    Collider<String> thing(String name, double... xy) {
        Shape shape = shape(outline(xy), 0, 0);
        if (!way.tiles) return world.add(name, shape, offset, offset);
        TileLayer<String> layer = world.addTiles(name, 1, 1, length(256), length(256), offset, offset);
        layer.setTile(0, 0, shape);
        return layer;
    }

    void movePlatform(Collider<String> platform, double dx, double dy) {
        world.movePlatform(platform, length(dx) * way.right, length(dy) * way.up);
    }

    private static Geometry outline(double... xy) {
        Coordinate[] ring = new Coordinate[xy.length / 2 + 1];
        for (int i = 0; i < ring.length; i++) {
            ring[i] = new Coordinate(xy[2 * i % xy.length], xy[(2 * i + 1) % xy.length]);
        }
        return JTS.createPolygon(ring);
    }

    private Shape shape(Geometry outline, double originX, double originY) {
        Coordinate[] ring = outline.getCoordinates();
        double[] xy = new double[2 * (ring.length - 1)];
        for (int i = 0; i < xy.length / 2; i++) {
            xy[2 * i] = length(ring[i].x * way.right - originX);
            xy[2 * i + 1] = length(ring[i].y * way.up - originY);
        }
        return Shape.polygon(xy);
    }

    /** Adds a walker with the middle of its feet at a point. */
    Hero hero(double x, double y) {
        double radius = length(HALF_WIDTH);
        Shape shape = switch (way.figure) {
            case BOX -> Shape.box(2 * radius, length(height()));
            case CIRCLE -> Shape.circle(radius);
            case CAPSULE -> Shape.capsule(0, 0, 0, length(height()) - 2 * radius, radius);
        };
        double left = offset + length(x) * way.right - radius - shape.minX();
        double feet = offset + length(y) * way.up - (way.up > 0 ? shape.minY() : shape.maxY());
        return new Hero(world.newWalker(world.add("hero", shape, left, feet)));
    }

    /** A walker, in the test's units. */
    final class Hero {
        final Walker<String> walker;
        final Collider<String> body;
        double deflectedDx;
        double deflectedDy;

        Hero(Walker<String> walker) {
            this.walker = walker;
            body = walker.collider();
        }

        Move<String> walk(double dx, double dy) {
            if (way.floats) body.setPosition((float) body.x(), (float) body.y());
            Move<String> move = walker.walk(length(dx) * way.right, length(dy) * way.up);
            deflectedDx = move.deflectedDx() / way.unit * way.right;
            deflectedDy = move.deflectedDy() / way.unit * way.up;
            return move;
        }

        Hero walk(int frames, double dx, double dy) {
            for (int i = 0; i < frames; i++) walk(dx, dy);
            return this;
        }

        /** Walks, and checks in each frame that it keeps its speed and the floor. */
        Hero run(int frames, double dx, double dy) {
            for (int i = 0; i < frames; i++) {
                double from = x();
                walk(dx, dy);
                assertThat(walker.onFloor())
                        .as("on the floor at %s, %s", x(), y())
                        .isTrue();
                near(x(), from + dx);
                near(deflectedDx, dx);
                near(deflectedDy, 0);
            }
            return this;
        }

        double x() {
            return ((body.minX() + body.maxX()) / 2 - offset) / way.unit * way.right;
        }

        double y() {
            return ((way.up > 0 ? body.minY() : body.maxY()) - offset) / way.unit * way.up;
        }

        Hero isAt(double x, double y) {
            near(x(), x);
            near(y(), y);
            return this;
        }

        /** Checks the floor, the side of the wall and the ceiling. */
        Hero feels(boolean floor, int wall, boolean ceiling) {
            assertThat(List.of(walker.onFloor(), walker.wallDirection() * way.right, walker.onCeiling()))
                    .as("floor, wall and ceiling at %s, %s", x(), y())
                    .isEqualTo(List.of(floor, wall, ceiling));
            assertThat(walker.onWall()).isEqualTo(wall != 0);
            return this;
        }
    }
}
