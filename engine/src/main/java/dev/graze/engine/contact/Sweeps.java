package dev.graze.engine.contact;

import dev.graze.engine.search.Space;
import dev.graze.engine.store.Placements;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.CastFinder;
import dev.graze.narrow.internal.ContactFinder;

/**
 * Tests a pair with a swept collider in it along the way. The obstacle is held where it is now and the mover is given
 * the motion of both, so two that cross meet only if they are at the crossing together.
 */
final class Sweeps {
    private final Space<?> space;
    private final Placements at;
    private final ContactFinder contacts;
    private final CastFinder casts;
    private final Body mover = new Body();
    private final Body obstacle = new Body();

    Sweeps(Space<?> space, ContactFinder contacts) {
        this.space = space;
        this.contacts = contacts;
        at = space.store().placements();
        casts = new CastFinder(space.settings().yAxis());
    }

    /** Returns whether two that did not touch at the start have met since, and if so records the impact. */
    boolean met(int moverId, int obstacleId, boolean touchingCounts, Manifolds out) {
        double dx = at.sweptX(moverId) - at.sweptX(obstacleId);
        double dy = at.sweptY(moverId) - at.sweptY(obstacleId);
        if (dx == 0 && dy == 0) return false;
        space.bodies().load(obstacleId, obstacle);
        mover.id = moverId;
        mover.setShape(at.placedShape(moverId), at.x(moverId) - dx, at.y(moverId) - dy);
        casts.aim(mover, dx, dy, touchingCounts);
        if (!casts.find(obstacle, null, 1) || contacts.meet(mover, obstacle, touchingCounts)) return false;

        double time = casts.impact().time;
        contacts.adopt(casts);
        double backX = at.sweptX(obstacleId) * (1 - time);
        double backY = at.sweptY(obstacleId) * (1 - time);
        contacts.manifold().pointX -= backX;
        contacts.manifold().pointY -= backY;
        out.add(contacts.manifold(), time);
        mover.setShape(at.placedShape(moverId), casts.impact().x, casts.impact().y);
        contacts.swap(mover, obstacle);
        out.add(contacts.manifold(), time);
        return true;
    }
}
