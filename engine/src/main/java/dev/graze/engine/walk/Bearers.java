package dev.graze.engine.walk;

import dev.graze.engine.store.Groups;
import dev.graze.engine.store.Refs;

/** Which collider, with its children, bears a walker. It goes by where they are, so the walker need not have walked. */
final class Bearers {
    private final Groups groups;
    private final Refs<?> refs;
    private final Legs legs;
    private final OneFamily family;
    private final Landing ground = new Landing();

    Bearers(Groups groups, Refs<?> refs, Legs legs) {
        this.groups = groups;
        this.refs = refs;
        this.legs = legs;
        family = new OneFamily(groups, refs);
    }

    /** Returns whether a walker goes along with a collider. If so, the solver's mover is exactly on the floor found. */
    boolean rides(WorldWalker<?> walker, int id, Landing out) {
        if (!isOnOtherCarrier(walker, id) && restsOn(walker, id, out)) return true;
        // A former carrier that now slides back under the walker must not take it from its present floor.
        if (walker.footing.carrier == refs.of(id)) walker.footing.carrier = Refs.NONE;
        return false;
    }

    /** Tells a walker, which is in its new place, what has carried it and how far. */
    void noteRide(WorldWalker<?> walker, int id, double dx, double dy) {
        Footing footing = walker.footing;
        footing.carry(refs.of(id), dx, dy);
        if (!restsOn(walker, id, ground)) return;
        footing.standOn(ground.floor.isSet() ? ground.floor : footing.floor, ground.normalX, ground.normalY);
    }

    /** A walker across two platforms that move together must not be carried twice. */
    private boolean isOnOtherCarrier(WorldWalker<?> walker, int id) {
        int carrier = refs.id(walker.footing.carrier);
        return carrier >= 0 && carrier != id && restsOn(walker, carrier, ground);
    }

    private boolean restsOn(WorldWalker<?> walker, int id, Landing out) {
        if (walker.settings.isTopDown) return false;
        walker.startPassive(family.of(id, walker));
        legs.lookDown(walker.settings, 0, id, out);
        int floor = refs.id(walker.footing.floor.ref);
        return out.isBlocked
                && (walker.settings.isFloor(out.normalX, out.normalY) || (floor >= 0 && groups.of(floor) == id));
    }
}
