package dev.graze.engine.crowd;

import dev.graze.api.Response;
import dev.graze.api.internal.Rotation;
import dev.graze.engine.move.Responses;
import dev.graze.engine.search.Space;
import dev.graze.engine.search.WorldSolid;
import dev.graze.engine.store.Store;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.ContactFinder;
import dev.graze.narrow.internal.FreePlace;
import dev.graze.narrow.internal.FreePlaceSearch;
import dev.graze.narrow.internal.PartCursor;
import dev.graze.narrow.internal.Point;

/**
 * Finds a place near a point where a collider overlaps nothing that is solid to it, whatever lies between. Close to the
 * point it finds the nearest exactly. That costs much among thousands, so further out it tries places on rings.
 */
public final class PlaceFinder {

    /** How far the exact search reaches, in sizes of the collider. */
    private static final double EXACT_REACH = 3;

    /** Places are half the collider's thickness apart, or this share of their distance if that is more. */
    private static final double FINEST_SHARE = 1 / 64.0;

    private final Store<?> store;
    private final WorldSolid solid;
    private final FreePlaceSearch search;
    private final ContactFinder contacts;
    private final FreePlace place = new FreePlace();
    private final Body body = new Body();
    private final PartCursor parts = new PartCursor();
    private final Rotation bearing = new Rotation();

    /** Makes the finder of a space. */
    public PlaceFinder(Space<?> space) {
        store = space.store();
        solid = new WorldSolid(space, this::blocks);
        search = new FreePlaceSearch(space.settings().yAxis());
        contacts = new ContactFinder(space.settings().yAxis());
    }

    /** Returns whether it has found such a place within a distance, and if so sets it. */
    public boolean find(int id, double x, double y, double maxDistance, Point out) {
        store.placements().loadShape(id, x, y, body);
        solid.start(store.filters().mask(id), 0);
        double radius = EXACT_REACH * Math.max(body.maxX - body.minX, body.maxY - body.minY);
        if (search.find(body, solid, Math.min(radius, maxDistance), null, place)) {
            out.x = x + place.dx;
            out.y = y + place.dy;
            return true;
        }
        double finest = body.thickness() / 2;
        while (radius < maxDistance) {
            double spacing = Math.max(finest, Math.max(FINEST_SHARE * radius, body.tolerance(0)));
            radius = Math.min(maxDistance, radius + spacing);
            if (findOnRing(x, y, radius, spacing, out)) return true;
        }
        return false;
    }

    private boolean findOnRing(double x, double y, double radius, double spacing, Point out) {
        // A multiple of four, so that the axes are among them.
        int places = 4 * (int) Math.ceil(Math.PI / 2 * radius / spacing);
        for (int i = 0; i < places; i++) {
            bearing.set(2 * Math.PI * i / places);
            out.x = x + radius * bearing.cos();
            out.y = y + radius * bearing.sin();
            body.moveTo(out.x, out.y);
            if (isFree()) return true;
        }
        return false;
    }

    private boolean isFree() {
        for (parts.of(body).open(body); parts.next(); ) {
            for (solid.open(parts.part()); solid.next(); ) {
                double tolerance = body.tolerance(solid.part().magnitude);
                if (contacts.gap(parts.part(), solid.part(), 0, tolerance) < -tolerance) return false;
            }
        }
        return true;
    }

    /**
     * Unlike a move, it does not ask whether the collider is enabled or static: a game places one before it uses it.
     */
    private boolean blocks(int other) {
        return store.filters().agree(body.id, other)
                && store.groups().of(other) != body.id
                && Responses.byDefault(store, body.id, other) == Response.SLIDE
                && store.passesPairFilter(body.id, other);
    }
}
