package dev.graze.examples.simulate;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import java.util.function.Consumer;

/** A collider's rotated shape, or one of its tiles, at its place in the world, with y down. */
record PlacedShape(
        Collider<?> collider, Shape shape, double x, double y, double left, double top, double right, double bottom) {
    static void split(Collider<?> collider, Consumer<PlacedShape> out) {
        if (!(collider instanceof TileLayer<?> layer)) {
            out.accept(of(collider, collider.shape().rotated(collider.rotation()), collider.x(), collider.y()));
            return;
        }
        for (int row = 0; row < layer.rows(); row++) {
            for (int column = 0; column < layer.columns(); column++) {
                Shape tile = layer.tile(column, row);
                if (tile == null) continue;
                out.accept(
                        of(layer, tile, layer.x() + column * layer.tileWidth(), layer.y() + row * layer.tileHeight()));
            }
        }
    }

    private static PlacedShape of(Collider<?> collider, Shape shape, double x, double y) {
        return new PlacedShape(
                collider, shape, x, y, x + shape.minX(), y + shape.minY(), x + shape.maxX(), y + shape.maxY());
    }

    double magnitude() {
        return Math.max(Math.max(-left, right), Math.max(-top, bottom));
    }

    double centreX() {
        return (left + right) / 2;
    }

    double centreY() {
        return (top + bottom) / 2;
    }
}
