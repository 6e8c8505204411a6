package dev.graze.engine.query;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Tile;
import dev.graze.api.TileLayer;
import dev.graze.engine.search.Nearby;
import dev.graze.engine.search.Space;
import dev.graze.internal.ResultList;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Box;
import dev.graze.narrow.internal.ContactFinder;
import dev.graze.narrow.internal.PartCursor;
import dev.graze.narrow.internal.PointTest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the colliders or the tiles at a point or in an area. */
final class AreaSearch<T extends @Nullable Object> {
    private final Space<T> space;
    private final Selection<T> selection;
    private final Results<T> results;
    private final Nearby nearby;
    private final ContactFinder contacts;
    private final PointTest pointTest = new PointTest();
    private final PartCursor cursor = new PartCursor();
    private final Body other = new Body();
    private final Body tile = new Body();
    private final Box around = new Box();

    AreaSearch(Space<T> space, Selection<T> selection, Results<T> results) {
        this.space = space;
        this.selection = selection;
        this.results = results;
        nearby = new Nearby(space.indexes());
        contacts = new ContactFinder(space.settings().yAxis());
    }

    List<Collider<T>> holding(Body point) {
        int count = nearby.findRoughly(point, selection.mask);
        ResultList<Collider<T>> colliders = results.startColliders();
        for (int i = 0; i < count; i++) {
            int id = nearby.id(i);
            if (selection.admits(id, selection.findsSensors)
                    && pointTest.holds(space.bodies().load(id, other), point.x, point.y)
                    && selection.passesFilter(id)) {
                colliders.append(space.store().handle(id));
            }
        }
        return colliders;
    }

    List<Collider<T>> meeting(Body area) {
        int count = nearby.findRoughly(area, selection.mask);
        ResultList<Collider<T>> colliders = results.startColliders();
        for (int i = 0; i < count; i++) {
            int id = nearby.id(i);
            if (selection.admits(id, selection.findsSensors)
                    && meets(area, id, nearby.overlaps(i))
                    && selection.passesFilter(id)) {
                colliders.append(space.store().handle(id));
            }
        }
        return colliders;
    }

    List<Tile<T>> tilesMeeting(Body area) {
        int count = nearby.findRoughly(area, selection.mask);
        results.end();
        for (int i = 0; i < count; i++) {
            int id = nearby.id(i);
            if (space.store().handle(id) instanceof TileLayer<T> layer
                    && selection.admits(id, selection.findsSensors)
                    && selection.passesFilter(id)) {
                addTiles(area, layer);
            }
        }
        return results.allTiles();
    }

    private boolean meets(Body area, int id, boolean boundsOverlap) {
        if (boundsOverlap && area.isBox() && space.store().placements().isPlainBox(id)) return true;
        return contacts.meet(area, space.bodies().load(id, other), selection.countsTouching(id));
    }

    private void addTiles(Body area, TileLayer<T> layer) {
        space.bodies().load(layer.id(), other);
        around.setAround(area, area.tolerance(other.magnitude));
        for (cursor.of(other).open(around); cursor.next(); cursor.skipTile()) {
            Shape shape = cursor.tile();
            tile.setShape(shape, cursor.tileX(), cursor.tileY());
            tile.magnitude = other.magnitude;
            if (contacts.meet(area, tile, selection.countsTouching(layer.id()))) {
                results.addTile().set(layer, cursor.part().column, cursor.part().row, cursor.part().tag);
            }
        }
    }
}
