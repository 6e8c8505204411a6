package dev.graze.engine.walk;

import dev.graze.engine.move.Encounter;
import dev.graze.engine.move.SlideRule;
import dev.graze.engine.move.Surfaces;
import dev.graze.narrow.internal.Body;

/**
 * The course of a walk. It keeps what the walker <em>wants</em> apart from where the surfaces lead it: a floor takes
 * away the fall, a wall the run and a ceiling the rise, and each new course is worked out from what is left. So the
 * climb that a ramp adds never carries on up a wall.
 */
final class StrideRule extends SlideRule {
    private final Body body;
    private final Stairs stairs;
    private WalkerSettings settings = new WalkerSettings(0, 1);
    private Stride stride = new Stride();
    private double stepBase;

    StrideRule(Body body, Stairs stairs) {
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
        int ahead = settings.x(stride.run, 0) > 0 ? 1 : -1;
        boolean metWallAhead = false;
        for (int i = surfaces.firstNew(); i < surfaces.size(); i++) {
            if (isCeilingBehindWall(surfaces, i)) continue;
            if (meet(surfaces.get(i), used)) metWallAhead |= stride.wallDirection == ahead;
        }
        // Between two walls, the one that it runs into speaks.
        if (metWallAhead) stride.wallDirection = ahead;
        if (stride.wasStopped || bounced) {
            stride.run = settings.across(dx, dy);
            stride.rise = settings.up(dx, dy);
            if (stride.wasStopped || surfaces.allow(dx, dy)) return;
        }
        if (followFloor(surfaces)) return;
        double wantedX = settings.x(stride.run, stride.rise);
        double wantedY = settings.y(stride.run, stride.rise);
        if (takeIfAllowed(surfaces, wantedX, wantedY) || slide(surfaces, wantedX, wantedY)) return;
        halt();
        stride.run = 0;
        if (wasFalling && !stride.metFloor()) stride.wedgedOn = surfaces.get(0).owner;
    }

    /** Only the run leads a walker that does not rise into a sloping ceiling, and in a nook the wall takes that. */
    private boolean isCeilingBehindWall(Surfaces surfaces, int index) {
        if (stride.rise > 0 || !settings.isCeiling(surfaces.get(index).normalX, surfaces.get(index).normalY)) {
            return false;
        }
        for (int i = surfaces.firstNew(); i < surfaces.size(); i++) {
            if (Math.abs(settings.up(surfaces.get(i).normalX, surfaces.get(i).normalY)) < settings.leastRise()) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the surface is a wall. */
    private boolean meet(Encounter surface, double used) {
        if (!Double.isNaN(stepBase) && Stairs.isEdge(settings, surface)) {
            stride.metHighEdge |= !stairs.leadTo(settings, surface, stepBase);
        }
        if (settings.isFloor(surface.normalX, surface.normalY)) {
            land(surface);
        } else if (settings.isCeiling(surface.normalX, surface.normalY)) {
            note(surface, used, stride.ceiling);
            if (stride.rise > 0) stride.rise = 0;
        } else {
            if (Stairs.isEdge(settings, surface) && stairs.leadTo(settings, surface, settings.feet(body))) {
                land(surface);
            }
            stride.wallDirection = -(int) Math.signum(surface.normalX);
            if (stride.run * settings.across(surface.normalX, surface.normalY) < 0) {
                note(surface, used, stride.wall);
                stride.run = 0;
            }
            return true;
        }
        return false;
    }

    private void land(Encounter surface) {
        stride.floor = surface.owner;
        if (stride.rise < 0) stride.rise = 0;
    }

    private void note(Encounter surface, double used, Stride.Setback out) {
        if (out.isSet) return;
        out.isSet = true;
        out.x = body.x;
        out.y = body.y;
        out.time = used;
        out.run = stride.run;
        out.radius = surface.radiusOverCorner;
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
            if (!leaves && takeIfAllowed(surfaces, settings.x(stride.run, climb), settings.y(stride.run, climb))) {
                return true;
            }
        }
        return false;
    }
}
