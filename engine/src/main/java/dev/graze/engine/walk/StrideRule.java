package dev.graze.engine.walk;

import dev.graze.engine.move.Encounter;
import dev.graze.engine.move.SlideRule;
import dev.graze.engine.move.Surfaces;
import dev.graze.engine.store.Refs;
import dev.graze.narrow.internal.Body;

/**
 * The course of a walk. It keeps what the walker <em>wants</em> apart from where the surfaces lead it: a floor takes
 * away the fall, a wall the run and a ceiling the rise, and each new course is worked out from what is left. So the
 * climb that a ramp adds never carries on up a wall.
 */
final class StrideRule extends SlideRule {
    private final Body body;
    private final Stairs stairs;
    private final Refs<?> refs;
    private WalkerSettings settings = new WalkerSettings(0, 1);
    private Stride stride = new Stride();
    private double stepBase;

    StrideRule(Body body, Stairs stairs, Refs<?> refs) {
        this.refs = refs;
        this.body = body;
        this.stairs = stairs;
    }

    /** Takes how far up the feet were before they were lifted for a step, or NaN. */
    void start(WalkerSettings newSettings, double run, double rise, double newStepBase, Stride out) {
        if (settings != newSettings) settings = newSettings;
        if (stride != out) stride = out;
        stepBase = newStepBase;
        start(settings.x(run, rise), settings.y(run, rise));
        out.start(run, rise);
    }

    @Override
    public void deflect(Surfaces surfaces, double used) {
        boolean wasFalling = stride.rise < 0;
        stride.wasStopped = stops(surfaces);
        boolean bounced = !stride.wasStopped && bounces(surfaces);
        meetAll(surfaces, used);
        if (stride.wasStopped || bounced) {
            stride.run = settings.run(dx, dy);
            stride.rise = settings.rise(dx, dy);
            if (stride.wasStopped || surfaces.allow(dx, dy)) return;
        }
        if (followFloor(surfaces)) return;
        double wantedX = settings.x(stride.run, stride.rise);
        double wantedY = settings.y(stride.run, stride.rise);
        if (takeIfAllowed(surfaces, wantedX, wantedY) || slide(surfaces, wantedX, wantedY)) return;
        halt();
        stride.run = 0;
        if (wasFalling && !stride.floor.isSet()) stride.wedge.set(surfaces.get(0), refs);
    }

    /** Notes the new floors, walls and ceilings. Of two walls, it reports the one that the walker runs into. */
    private void meetAll(Surfaces surfaces, double used) {
        double ahead = stride.run > 0 ? 1 : -1;
        Encounter wall = null;
        Encounter ceiling = null;
        for (int i = surfaces.firstNew(); i < surfaces.size(); i++) {
            if (isCeilingBehindWall(surfaces, i)) continue;
            Encounter surface = surfaces.get(i);
            if (!Double.isNaN(stepBase) && Stairs.isEdge(settings, surface)) {
                stride.metHighEdge |= !stairs.leadTo(settings, surface, stepBase);
            }
            if (settings.isFloor(surface.normalX, surface.normalY)) {
                land(surface);
            } else if (settings.isCeiling(surface.normalX, surface.normalY)) {
                ceiling = Facing.better(ceiling, surface, settings.upX, settings.upY, body);
                stride.atCeiling.setOnce(surface, body, used, stride);
                if (stride.rise > 0) stride.rise = 0;
            } else {
                wall = Facing.better(wall, surface, settings.x(ahead, 0), settings.y(ahead, 0), body);
                meetWall(surface, used);
            }
        }
        if (wall != null) stride.wall.set(wall, refs);
        if (ceiling != null) stride.ceiling.set(ceiling, refs);
    }

    /** Only the run leads a walker that does not rise into a sloping ceiling, and in a nook the wall takes that. */
    private boolean isCeilingBehindWall(Surfaces surfaces, int index) {
        if (stride.rise > 0 || !settings.isCeiling(surfaces.get(index).normalX, surfaces.get(index).normalY)) {
            return false;
        }
        for (int i = surfaces.firstNew(); i < surfaces.size(); i++) {
            if (settings.isWall(surfaces.get(i).normalX, surfaces.get(i).normalY)) return true;
        }
        return false;
    }

    private void meetWall(Encounter surface, double used) {
        if (Stairs.isEdge(settings, surface) && stairs.leadTo(settings, surface, settings.feet(body))) land(surface);
        if (stride.run * settings.across(surface.normalX, surface.normalY) < 0) {
            stride.atWall.setOnce(surface, body, used, stride);
            stride.run = 0;
        }
    }

    private void land(Encounter surface) {
        stride.floor.set(surface, refs);
        if (stride.rise < 0) stride.rise = 0;
    }

    /** Keeps the speed across along a floor, unless the walker rises faster than that does. */
    private boolean followFloor(Surfaces surfaces) {
        for (int i = 0; i < surfaces.size(); i++) {
            Encounter floor = surfaces.get(i);
            if (!settings.isFloor(floor.normalX, floor.normalY)) continue;
            double climb = -stride.run
                    * settings.across(floor.normalX, floor.normalY)
                    / settings.up(floor.normalX, floor.normalY);
            boolean leaves = stride.rise != 0 && stride.rise > climb;
            if (!leaves && takeFloor(surfaces, floor, climb)) return true;
        }
        return false;
    }

    /**
     * Along the world's axes the run stays exact. With a slanted up, rounding would lead it off the floor's tangent.
     */
    private boolean takeFloor(Surfaces surfaces, Encounter floor, double climb) {
        if (!settings.isSlanted()) {
            return takeIfAllowed(surfaces, settings.x(stride.run, climb), settings.y(stride.run, climb));
        }
        double along = stride.run / settings.across(-floor.normalY, floor.normalX);
        return takeIfAllowed(surfaces, -floor.normalY * along, floor.normalX * along);
    }
}
