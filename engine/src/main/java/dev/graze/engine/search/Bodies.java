package dev.graze.engine.search;

import dev.graze.api.internal.BoxArray;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Store;
import dev.graze.engine.tile.TileDistance;
import dev.graze.engine.tile.TileLayers;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Distances;

/** Shows colliders to the narrowphase. It keeps no state, so many threads may use it at once. */
public final class Bodies {
    private final Placements at;
    private final TileLayers layers;

    /** Makes the bodies of a store. */
    Bodies(Store<?> store, TileLayers layers) {
        at = store.placements();
        this.layers = layers;
    }

    /** Sets a body to a collider as it is now, and returns it. */
    public Body load(int id, Body body) {
        if (at.isCircle(id)) {
            // Without its shape, which is several more cache misses away.
            body.id = id;
            body.setCircle(at.x(id), at.y(id), at.radius(id));
            return body;
        }
        if (!at.isPlainBox(id) && !at.isTiles(id)) return at.loadShape(id, at.x(id), at.y(id), body);
        body.id = id;
        body.setBox(at.x(id), at.y(id), at.minX(id), at.minY(id), at.maxX(id), at.maxY(id));
        if (at.isTiles(id)) body.fillWith(layers.slot(id));
        return body;
    }

    /** Returns false if a tile layer surely has no tile within some bounds: a cheap test, and the usual answer. */
    public boolean mayHaveTileIn(int layer, BoxArray boxes, int box) {
        double x = at.x(layer);
        double y = at.y(layer);
        double pad = at.margin(layer) + boxes.margin(box);
        return layers.grid(layer)
                .mayHaveTileIn(
                        boxes.minX(box) - x - pad,
                        boxes.minY(box) - y - pad,
                        boxes.maxX(box) - x + pad,
                        boxes.maxY(box) - y + pad);
    }

    /** Returns the distance from a point to a collider. If it is above a limit, any number above that will do. */
    public double distance(int id, double x, double y, double limit) {
        if (at.isPlainBox(id)) return Distances.toBox(at.minX(id), at.minY(id), at.maxX(id), at.maxY(id), x, y);
        if (at.isTiles(id)) return TileDistance.to(layers.grid(id), x - at.x(id), y - at.y(id), limit);
        return Distances.toShape(at.shape(id), at.cos(id), at.sin(id), x - at.x(id), y - at.y(id));
    }
}
