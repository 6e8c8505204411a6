package dev.graze.engine.walk;

import dev.graze.engine.move.Encounter;
import dev.graze.engine.move.SlideRule;
import dev.graze.engine.move.Surfaces;
import dev.graze.engine.store.Groups;
import dev.graze.engine.store.Refs;
import dev.graze.narrow.internal.Body;

/** A straight course that ends at the first thing in its way, and says whether a walker could stand on that. */
final class ProbeRule extends SlideRule {
    /** For a probe that prefers no floor. */
    static final int NO_CARRIER = -1;

    private final Body body;
    private final Stairs stairs;
    private final Refs<?> refs;
    private final Groups groups;
    private WalkerSettings settings = new WalkerSettings(0, 1);
    private Landing landing = new Landing();
    private double stepBase;
    private int carrier;

    ProbeRule(Body body, Stairs stairs, Refs<?> refs, Groups groups) {
        this.refs = refs;
        this.groups = groups;
        this.body = body;
        this.stairs = stairs;
    }

    /**
     * Starts on a displacement in the world's axes.
     *
     * @param newStepBase how far up the feet were before they were lifted for a step, or NaN
     * @param newCarrier the floor to prefer, with its children, or {@link #NO_CARRIER}
     */
    void start(
            WalkerSettings newSettings, double newDx, double newDy, double newStepBase, int newCarrier, Landing out) {
        if (settings != newSettings) settings = newSettings;
        if (landing != out) landing = out;
        stepBase = newStepBase;
        carrier = newCarrier;
        start(newDx, newDy);
        out.isBlocked = false;
        out.floor.clear();
        out.isOnHighEdge = false;
    }

    @Override
    public void deflect(Surfaces surfaces, double used) {
        halt();
        landing.isBlocked = true;
        landing.time = used;
        Encounter floor = null;
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < surfaces.size(); i++) {
            Encounter surface = surfaces.get(i);
            boolean isFloor = settings.isFloor(surface.normalX, surface.normalY);
            boolean isOnStep = (!isFloor || !Double.isNaN(stepBase)) && isOnStep(surface);
            // The edge of a step is too steep for a floor, yet a round foot must be able to stand on it halfway up.
            boolean isLevel = isOnStep && !isFloor;
            double upward = isLevel ? 1 : settings.up(surface.normalX, surface.normalY);
            // Of two that rise as much, the one that faces left is reported.
            if (upward > best + Facing.SAME_SLOPE
                    || (upward >= best - Facing.SAME_SLOPE && surface.normalX < landing.normalX)) {
                best = upward;
                landing.normalX = isLevel ? settings.upX : surface.normalX;
                landing.normalY = isLevel ? settings.upY : surface.normalY;
            }
            if ((isFloor || isOnStep) && (floor == null || isBetterFloor(surface, floor))) floor = surface;
        }
        if (floor != null) landing.floor.set(floor, refs);
    }

    private boolean isOnStep(Encounter surface) {
        if (!Stairs.isEdge(settings, surface)) return false;
        boolean isStep = stairs.leadTo(settings, surface, Double.isNaN(stepBase) ? settings.feet(body) : stepBase);
        landing.isOnHighEdge |= !isStep;
        return isStep;
    }

    /** The floor is what carries the walker, or else what lies under the middle of its feet, or nearest to that. */
    private boolean isBetterFloor(Encounter surface, Encounter other) {
        boolean carries = groups.of(surface.owner) == carrier;
        if (carries != (groups.of(other.owner) == carrier)) return carries;
        return Facing.isNearer(surface, other, settings.upX, settings.upY, body);
    }
}
