package dev.graze.engine.query;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.DebugDraw;
import dev.graze.api.DebugDraw.Style;
import dev.graze.api.internal.FilterArray;
import dev.graze.engine.search.Nearby;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.PartCursor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Shows a renderer what is in a view.
 *
 * @param <T> the game's data on each collider
 */
public final class Drawing<T extends @Nullable Object> {
    /** A normal is drawn this share of the view's shorter edge long. */
    private static final double NORMAL_SHARE = 0.03;

    private final Space<T> space;
    private final Nearby nearby;
    private final PartCursor cursor = new PartCursor();
    private final Body view = new Body();
    private final Body layer = new Body();
    private boolean drawing;

    /** Makes the drawing of a space. */
    public Drawing(Space<T> space) {
        this.space = space;
        nearby = new Nearby(space.indexes());
    }

    /** Draws the colliders that meet a view, and those of some contacts whose point is in it. */
    public void draw(DebugDraw out, double x, double y, double width, double height, List<Contact<T>> contacts) {
        if (drawing) throw new IllegalStateException("a renderer must not call draw");
        view.setArea(x, y, width, height);
        int count = nearby.find(view, FilterArray.DEFAULT_MASK, -1);
        drawing = true;
        space.store().guard().hold();
        try {
            for (int i = 0; i < count; i++) drawCollider(out, space.store().handle(nearby.id(i)));
            for (int i = 0; i < contacts.size(); i++) {
                Contact<T> contact = contacts.get(i);
                if (isInView(contact.pointX(), contact.pointY())) {
                    out.contact(contact, NORMAL_SHARE * Math.min(width, height));
                }
            }
        } finally {
            space.store().guard().release();
            drawing = false;
        }
    }

    private void drawCollider(DebugDraw out, Collider<T> collider) {
        int id = collider.id();
        Style style = collider.isSensor() ? Style.SENSOR : collider.isStatic() ? Style.STATIC : Style.MOVER;
        Placements at = space.store().placements();
        if (!at.isTiles(id)) {
            out.shape(collider, at.shape(id).rotated(at.rotation(id)), at.x(id), at.y(id), style);
            return;
        }
        for (cursor.of(space.bodies().load(id, layer)).open(view); cursor.next(); cursor.skipTile()) {
            out.shape(collider, cursor.tile(), cursor.tileX(), cursor.tileY(), style);
        }
    }

    private boolean isInView(double x, double y) {
        return view.minX <= x && x <= view.maxX && view.minY <= y && y <= view.maxY;
    }
}
