package dev.graze.bench.frame;

import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import dev.graze.bench.peer.CellWalk;
import dev.graze.bench.peer.Ray;
import dev.graze.examples.scene.BoxArrays;
import java.util.Random;

/** A square of tiles with short walls. A peer reads the array itself, which is faster than tiles in its index. */
final class Walls {
    private static final double TILE = 16;
    private static final int WALL_LENGTH = 5;
    private static final int CELLS_PER_WALL = 100;

    private final int side;

    /** Row after row. */
    private final boolean[] solid;

    private final CellWalk walk = new CellWalk(TILE);

    /** Covers the area in which the boxes are. */
    Walls(BoxArrays boxes, Random random) {
        double extent = 0;
        for (int i = 0; i < boxes.count; i++) extent = Math.max(extent, Math.max(boxes.x[i], boxes.y[i]));
        side = (int) (extent / TILE) + WALL_LENGTH;
        solid = new boolean[side * side];
        for (int wall = 0; wall < solid.length / CELLS_PER_WALL; wall++) {
            int first = random.nextInt(side - WALL_LENGTH + 1) * side + random.nextInt(side - WALL_LENGTH + 1);
            int stride = random.nextBoolean() ? 1 : side;
            for (int n = 0; n < WALL_LENGTH; n++) solid[first + n * stride] = true;
        }
    }

    @SuppressWarnings("NullAway") // Any world takes null as data.
    TileLayer<?> addTo(World<?> world) {
        TileLayer<?> layer = world.addTiles(null, side, side, TILE, TILE, 0, 0);
        Shape block = Shape.box(TILE, TILE);
        for (int cell = 0; cell < solid.length; cell++) {
            if (solid[cell]) layer.setTile(cell % side, cell / side, block);
        }
        return layer;
    }

    /** Returns whether a circle touches a tile. */
    boolean touch(double x, double y, double radius) {
        int lastColumn = lastCell(x + radius);
        int lastRow = lastCell(y + radius);
        for (int row = firstCell(y - radius); row <= lastRow; row++) {
            for (int column = firstCell(x - radius); column <= lastColumn; column++) {
                if (!solid[row * side + column]) continue;
                double dx = gap(x, column);
                double dy = gap(y, row);
                if (dx * dx + dy * dy <= radius * radius) return true;
            }
        }
        return false;
    }

    /** Shortens a ray to its first tile. */
    void trace(Ray ray) {
        for (walk.start(ray); walk.time() < ray.time(); walk.next()) {
            int column = walk.column();
            int row = walk.row();
            if (column >= 0 && column < side && row >= 0 && row < side && solid[row * side + column]) {
                ray.hit(walk.time());
            }
        }
    }

    /** An edge on a border touches the cell before it too. */
    private static int firstCell(double min) {
        return Math.max(0, (int) Math.ceil(min / TILE) - 1);
    }

    private int lastCell(double max) {
        return Math.min(side - 1, (int) (max / TILE));
    }

    private static double gap(double centre, int cell) {
        return Math.max(0, Math.abs(centre - (cell + 0.5) * TILE) - TILE / 2);
    }
}
