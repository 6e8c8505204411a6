package dev.graze.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.Hit;
import dev.graze.api.Query;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** Layers so large and empty that searches skip words, rows and blocks of cells, against a scan of their tiles. */
class SparseTilesTest {
    private static final double WIDTH = 3;
    private static final double HEIGHT = 2;

    private final Random random = new Random(1);

    /** The box of each tile in the world, by the number of its cell. */
    private final Map<Integer, Envelope> boxes = new TreeMap<>();

    private TileLayer<String> layer;
    private Query<String> query;

    @Test
    void areasFindTheTilesOfAScan() {
        play(() -> {
            Envelope area = new Envelope(point(), point());
            assertThat(query.tiles(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight()))
                    .map(tile -> tile.row() * layer.columns() + tile.column())
                    .isEqualTo(boxes.keySet().stream()
                            .filter(cell -> boxes.get(cell).intersects(area))
                            .toList());
        });
    }

    @Test
    void distancesAreThoseOfAScan() {
        play(() -> {
            Coordinate at = point();
            double least = boxes.values().stream()
                    .mapToDouble(new Envelope(at)::distance)
                    .min()
                    .orElse(Double.POSITIVE_INFINITY);
            assertThat(layer.distanceTo(at.x, at.y)).isCloseTo(least, within(1e-9));
        });
    }

    @Test
    void longCastsHitTheFirstTileOfAScan() {
        play(() -> {
            Coordinate from = point();
            Coordinate to = point();
            double size = random.nextBoolean() ? 0.5 : random.nextDouble(30);
            double dx = random.nextInt(5) == 0 ? 0 : 1.5 * (to.x - from.x);
            double dy = random.nextInt(5) == 0 ? 0 : 1.5 * (to.y - from.y);
            double first = Double.POSITIVE_INFINITY;
            for (Envelope box : boxes.values()) {
                double[] x = {(box.getMinX() - size - from.x) / dx, (box.getMaxX() - from.x) / dx};
                double[] y = {(box.getMinY() - size - from.y) / dy, (box.getMaxY() - from.y) / dy};
                double enter = Math.max(0, Math.max(Math.min(x[0], x[1]), Math.min(y[0], y[1])));
                double leave = Math.min(1, Math.min(Math.max(x[0], x[1]), Math.max(y[0], y[1])));
                if (enter < leave) first = Math.min(first, enter);
            }
            Hit<String> hit = query.cast(Shape.box(size, size), from.x, from.y, dx, dy);
            assertThat(hit == null ? Double.POSITIVE_INFINITY : hit.time()).isCloseTo(first, within(1e-9));
        });
    }

    private void play(Runnable check) {
        for (int round = 0; round < 12; round++) {
            var world = Graze.<String>world();
            int columns = List.of(1, 33, 64, 150).get(round % 4);
            layer = world.addTiles("tiles", columns, List.of(2, 97, 128).get(round % 3), WIDTH, HEIGHT, -170, 45);
            query = world.newQuery();
            boxes.clear();
            for (int turn = 0; turn < 40; turn++) {
                change(round % 5 < 2 ? 8 : 0);
                check.run();
            }
        }
    }

    /** Few sizes make cells share shapes, and clearing sets their numbers free for others. */
    private void change(int overhang) {
        boolean isOld = !boxes.isEmpty() && random.nextInt(3) == 0;
        int cell = isOld ? anyTile() : random.nextInt(layer.columns() * layer.rows());
        int column = cell % layer.columns();
        int row = cell / layer.columns();
        if (isOld && random.nextInt(4) > 0) {
            layer.clearTile(column, row);
            boxes.remove(cell);
            return;
        }
        double left = random.nextInt(-overhang, overhang + 1);
        double top = random.nextInt(-overhang, overhang + 1);
        double width = 1 + random.nextInt(3);
        layer.setTile(column, row, Shape.box(width, HEIGHT).translated(left, top));
        double x = layer.x() + column * WIDTH + left;
        double y = layer.y() + row * HEIGHT + top;
        boxes.put(cell, new Envelope(x, x + width, y, y + HEIGHT));
    }

    private int anyTile() {
        return List.copyOf(boxes.keySet()).get(random.nextInt(boxes.size()));
    }

    /** Returns a point near a tile, or anywhere in and around the layer. */
    private Coordinate point() {
        if (boxes.isEmpty() || random.nextBoolean()) {
            return new Coordinate(random.nextDouble(-300, 400), random.nextDouble(-100, 400));
        }
        Coordinate centre = boxes.get(anyTile()).centre();
        return new Coordinate(centre.x + random.nextGaussian(), centre.y + random.nextGaussian());
    }

    @Test
    void aRayCrossesATileThatIsFarLargerThanItsCell() {
        World<String> tiny = Graze.world();
        tiny.addTiles("layer", 1, 1, 1e-200, 1e-200, 0, 0).setTile(0, 0, Shape.triangle(100, 0, 100, 100, 0, 100));
        assertThat(tiny.newQuery().ray(0, 0, 100, 100).time()).isEqualTo(0.5);
    }
}
