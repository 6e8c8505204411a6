package dev.graze.engine.contact;

import dev.graze.engine.search.Space;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.ContactFinder;

/** Tests a pair in which at least one is no plain box, and records its geometry as each of the two sees it. */
final class ShapeContacts {
    private final Space<?> space;
    private final ContactFinder finder;
    private final Sweeps sweeps;
    private final Body mover = new Body();
    private final Body obstacle = new Body();

    ShapeContacts(Space<?> space) {
        this.space = space;
        finder = new ContactFinder(space.settings().yAxis());
        sweeps = new Sweeps(space, finder);
    }

    boolean touch(int moverId, int obstacleId, boolean touchingCounts, Manifolds out) {
        if (sweeps.met(moverId, obstacleId, touchingCounts, out)) return true;
        space.bodies().load(moverId, mover);
        space.bodies().load(obstacleId, obstacle);
        if (!finder.find(mover, obstacle, touchingCounts)) return false;
        out.add(finder.manifold(), Manifolds.NO_IMPACT);
        finder.swap(mover, obstacle);
        out.add(finder.manifold(), Manifolds.NO_IMPACT);
        return true;
    }
}
