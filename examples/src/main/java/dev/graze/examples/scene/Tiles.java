package dev.graze.examples.scene;

import dev.graze.api.Shape;
import dev.graze.api.TileLayer;

/** Lays blocks of tiles for the scenes' levels. */
final class Tiles {
    private Tiles() {}

    /** Fills the outermost cells. */
    static void enclose(TileLayer<?> layer, Shape tile) {
        fill(layer, 0, 0, layer.columns(), 1, tile);
        fill(layer, 0, layer.rows() - 1, layer.columns(), 1, tile);
        fill(layer, 0, 0, 1, layer.rows(), tile);
        fill(layer, layer.columns() - 1, 0, 1, layer.rows(), tile);
    }

    static void fill(TileLayer<?> layer, int firstColumn, int firstRow, int columns, int rows, Shape tile) {
        for (int row = firstRow; row < firstRow + rows; row++) {
            for (int column = firstColumn; column < firstColumn + columns; column++) layer.setTile(column, row, tile);
        }
    }
}
