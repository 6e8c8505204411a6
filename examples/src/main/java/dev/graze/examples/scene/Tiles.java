package dev.graze.examples.scene;

import dev.graze.api.Shape;
import dev.graze.api.TileLayer;

/** What the scenes' tile layers share. Their y is down. */
final class Tiles {
    private Tiles() {}

    /** Returns a square tile's lower right half. */
    static Shape rampUp(double size) {
        return Shape.triangle(0, size, size, 0, size, size);
    }

    /** Returns a square tile's lower left half. */
    static Shape rampDown(double size) {
        return Shape.triangle(0, 0, size, size, 0, size);
    }

    /** Fills the outermost cells. */
    static void enclose(TileLayer<?> layer, Shape tile) {
        TileLayer.Kind kind = TileLayer.Kind.of(tile);
        layer.fill(0, 0, layer.columns(), 1, kind);
        layer.fill(0, layer.rows() - 1, layer.columns(), 1, kind);
        layer.fill(0, 0, 1, layer.rows(), kind);
        layer.fill(layer.columns() - 1, 0, 1, layer.rows(), kind);
    }
}
