package dev.graze.engine.walk;

import dev.graze.engine.move.SlideRule;
import dev.graze.engine.move.Surface;
import dev.graze.engine.move.Surfaces;
import dev.graze.narrow.internal.Body;

/** A straight course that ends at the first thing in its way, and says whether a walker could stand on that. */
final class Probe extends SlideRule {
    static final double WHERE_IT_STOPS = Double.POSITIVE_INFINITY;

    boolean wasBlocked;

    /** What it can stand on, or {@link Stride#NOTHING}. */
    int floor;

    double normalX;
    double normalY;

    /** y of that floor if it is an edge under a round foot, or NaN. */
    double edgeY;

    private final Body body;
    private WalkerSettings settings = new WalkerSettings(1);
    private double feetY;

    Probe(Body body) {
        this.body = body;
    }

    /** Takes the height from which the edge of a step is measured. */
    void start(WalkerSettings newSettings, double newFeetY, double newDx, double newDy) {
        start(newDx, newDy);
        if (settings != newSettings) settings = newSettings;
        feetY = newFeetY;
        wasBlocked = false;
        floor = Stride.NOTHING;
    }

    @Override
    public void deflect(Surfaces surfaces) {
        wasBlocked = true;
        halt();
        for (int i = 0; i < surfaces.size(); i++) {
            Surface surface = surfaces.get(i);
            boolean isFloor = settings.isFloor(surface.normalY);
            if (!isFloor && !settings.isEdgeOfStep(surface, feetY == WHERE_IT_STOPS ? settings.feetY(body) : feetY)) {
                continue;
            }
            double itsY = isFloor ? surface.normalY : settings.up;
            if (floor != Stride.NOTHING && itsY * settings.up <= normalY * settings.up) continue;
            floor = surface.owner;
            normalX = isFloor ? surface.normalX : 0;
            normalY = itsY;
            edgeY = settings.edgeY(surface, body);
        }
    }
}
