package dev.graze.examples.scene;

import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import org.jspecify.annotations.Nullable;

/** A square hall with pillars, in which a crowd covers about a fifth of the floor. Its middle lies between pillars. */
public final class Hall {

    private static final int TILE = 16;
    private static final int BAY_TILES = 12;
    private static final int PILLAR_TILES = 3;

    /** The square root of the area per member of the crowd. */
    private static final int SPACING = 26;

    private Hall() {}

    /** Adds the hall for a crowd, with its middle at the origin. */
    public static <T extends @Nullable Object> TileLayer<T> addTo(World<T> world, T data, int crowd) {
        int side = BAY_TILES * ((int) Math.ceil(SPACING * Math.sqrt(crowd) / (BAY_TILES * TILE)) | 1);
        TileLayer<T> walls = world.addTiles(data, side, side, TILE, TILE, -side * TILE / 2.0, -side * TILE / 2.0);
        Shape block = Shape.box(TILE, TILE);
        Tiles.enclose(walls, block);
        for (int row = BAY_TILES; row < side; row += BAY_TILES) {
            for (int column = BAY_TILES; column < side; column += BAY_TILES) {
                walls.fill(column - 1, row - 1, PILLAR_TILES, PILLAR_TILES, TileLayer.Kind.of(block));
            }
        }
        return walls;
    }
}
