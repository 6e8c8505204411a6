package dev.graze.engine.walk;

import dev.graze.api.Response;
import dev.graze.engine.attach.Families;
import dev.graze.engine.move.Responses;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Store;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.ContactFinder;

/** Whether a walker is inside a collider or its children, deeper than floats could have left it. */
final class Overlaps {
    private final Space<?> space;
    private final Store<?> store;
    private final Families<?> families;
    private final ContactFinder finder;
    private final Body own = new Body();
    private final Body other = new Body();

    Overlaps(Space<?> space, Families<?> families, ContactFinder finder) {
        this.space = space;
        this.families = families;
        this.finder = finder;
        store = space.store();
    }

    /** Returns one of a family that a walker is in although it is solid to it from all sides, or -1. */
    int findSolid(WorldWalker<?> walker, int parent) {
        return findSolid(walker, space.bodies().load(walker.id, own), parent);
    }

    /** Like {@link #findSolid(WorldWalker, int)}, for the walker's body at another place. */
    int findSolid(WorldWalker<?> walker, Body body, int parent) {
        for (int i = 0; i <= families.childCount(parent); i++) {
            int id = families.member(parent, i);
            if (isInSolidPart(body, id) && walker.isBlockedBy(id)) return id;
        }
        return -1;
    }

    /** Returns whether a walker is in a part of one collider that has no one-way side, solid to the walker or not. */
    boolean isIn(int walker, int id) {
        return isInSolidPart(space.bodies().load(walker, own), id);
    }

    /** Returns whether a walker's body is in one of a family that blocks it, if only from one side. */
    boolean isInAny(WorldWalker<?> walker, Body body, int parent) {
        for (int i = 0; i <= families.childCount(parent); i++) {
            int id = families.member(parent, i);
            if (overlaps(body, id, false) && walker.isBlockedBy(id)) return true;
        }
        return false;
    }

    /**
     * Returns whether a walker is still in what has crushed it, or in another of that family. It calls no filter, since
     * a filter may ask it. Many threads may ask at once from the filters of their queries, and it uses the buffers.
     */
    synchronized boolean isCrushed(int id, int crusher) {
        space.bodies().load(id, own);
        int parent = store.groups().of(crusher);
        for (int i = 0; i <= families.childCount(parent); i++) {
            int member = families.member(parent, i);
            boolean isSolid = member == crusher || Responses.byDefault(store, id, member) == Response.SLIDE;
            if (isSolid && store.mayPair(id, member) && isInSolidPart(own, member)) return true;
        }
        return false;
    }

    private boolean isInSolidPart(Body body, int id) {
        return store.solidity().oneWay(id) == null && overlaps(body, id, true);
    }

    private boolean overlaps(Body body, int id, boolean skipsOneWayTiles) {
        return finder.overlapBeyond(body, space.bodies().load(id, other), body.floatError(), skipsOneWayTiles);
    }
}
