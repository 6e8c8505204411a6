package dev.graze.engine.walk;

import dev.graze.engine.move.SlideRule;
import dev.graze.engine.move.Solver;
import dev.graze.engine.move.Surface;
import dev.graze.engine.move.Surfaces;
import dev.graze.narrow.internal.Body;

/**
 * The course of a walk. It keeps what the walker <em>wants</em> apart from where the surfaces lead it: a floor takes
 * away the fall, a wall the run and a ceiling the rise, and each new course is worked out from what is left. So the
 * climb that a ramp adds never carries on up a wall.
 */
final class Stride extends SlideRule {
    static final int NOTHING = -1;

    /** The first wall and the first ceiling, where a step or a nudge would start. */
    final Setback wall = new Setback();

    final Setback ceiling = new Setback();

    double wantedX;
    double wantedY;
    boolean metFloor;

    /** The last floor that it met. */
    int floor;

    boolean wasStopped;
    int wallDirection;

    /** What keeps it from falling although it is no floor, or {@link #NOTHING}. */
    int wedgedOn;

    /** y of the first edge that a round foot met, or NaN. */
    double edgeY;

    private final Solver<?> solver;
    private final Body body;
    private WalkerSettings settings = new WalkerSettings(1);

    Stride(Solver<?> solver) {
        this.solver = solver;
        body = solver.traveller().body();
    }

    void start(WalkerSettings newSettings, double newDx, double newDy) {
        start(newDx, newDy);
        if (settings != newSettings) settings = newSettings;
        wantedX = newDx;
        wantedY = newDy;
        metFloor = false;
        wasStopped = false;
        wallDirection = 0;
        wedgedOn = NOTHING;
        edgeY = Double.NaN;
        wall.isSet = false;
        ceiling.isSet = false;
    }

    @Override
    public void deflect(Surfaces surfaces) {
        boolean wasFalling = wantedY * settings.up < 0;
        wasStopped = stops(surfaces);
        boolean bounced = !wasStopped && bounces(surfaces);
        for (int i = surfaces.firstNew(); i < surfaces.size(); i++) meet(surfaces.get(i));
        if (wasStopped || bounced) {
            wantedX = dx;
            wantedY = dy;
            if (wasStopped || surfaces.allow(dx, dy)) return;
        }
        if (followFloor(surfaces) || takeIfAllowed(surfaces, wantedX, wantedY) || slide(surfaces, wantedX, wantedY)) {
            return;
        }
        halt();
        wantedX = 0;
        if (wasFalling && !metFloor) wedgedOn = surfaces.get(0).owner;
    }

    private void meet(Surface surface) {
        if (Double.isNaN(edgeY)) edgeY = settings.edgeY(surface, body);
        if (settings.isFloor(surface.normalY)) {
            land(surface);
        } else if (settings.isCeiling(surface.normalY)) {
            ceiling.note(surface, solver, wantedX);
            if (wantedY * settings.up > 0) wantedY = 0;
        } else {
            if (settings.isEdgeOfStep(surface, settings.feetY(body))) land(surface);
            wallDirection = surface.normalX < 0 ? 1 : -1;
            if (wantedX * surface.normalX >= 0) return;
            wall.note(surface, solver, wantedX);
            wantedX = 0;
        }
    }

    private void land(Surface surface) {
        floor = surface.owner;
        metFloor = true;
        if (wantedY * settings.up < 0) wantedY = 0;
    }

    /** Keeps the horizontal speed along a floor, unless the walker rises faster than that does. */
    private boolean followFloor(Surfaces surfaces) {
        for (int i = 0; i < surfaces.size(); i++) {
            Surface floor = surfaces.get(i);
            if (!settings.isFloor(floor.normalY)) continue;
            double along = -wantedX * floor.normalX / floor.normalY;
            boolean leaves = wantedY != 0 && (wantedY - along) * settings.up > 0;
            if (!leaves && takeIfAllowed(surfaces, wantedX, along)) return true;
        }
        return false;
    }
}
