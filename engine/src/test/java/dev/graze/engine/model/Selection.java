package dev.graze.engine.model;

import dev.graze.api.Collider;
import dev.graze.api.Query;

/** A query's settings. {@code sensors} and {@code touching} are null for defaults, {@code salt} 0 for no filter. */
record Selection(long mask, int salt, Body ignored, Boolean sensors, Boolean touching) {
    /** Sets all but the defaults, which only a new query has. */
    Query<Integer> applyTo(Query<Integer> query, Collider<Integer> ignoredThere) {
        query.mask(mask).ignore(ignoredThere).filter(salt == 0 ? null : collider -> passes(collider.data()));
        if (sensors != null) query.sensors(sensors);
        if (touching != null) query.touchingCounts(touching);
        return query;
    }

    boolean admits(Body body, boolean isPath) {
        return body.isActive()
                && (body.layers & mask) != 0
                && (ignored == null || (ignored.id != body.id && ignored.id != body.family()))
                && (!body.sensor || (sensors == null ? !isPath : sensors))
                && (salt == 0 || passes(body.data));
    }

    boolean countsTouching(Body body, Model model) {
        return touching == null ? model.touchingCounts && !body.sensor : touching;
    }

    private boolean passes(int data) {
        return (data + salt) % 3 != 0;
    }
}
