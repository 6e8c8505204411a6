package dev.graze.engine.walk;

import dev.graze.engine.move.Encounter;
import dev.graze.engine.move.SlideRule;
import dev.graze.engine.move.Surfaces;

/** The course of a walker that another pushes: a plain slide, but not up a slope that is too steep for it. */
final class PushedRule extends SlideRule {
    private WalkerSettings settings = new WalkerSettings(0, 1);

    void start(WalkerSettings newSettings, double newDx, double newDy) {
        if (settings != newSettings) settings = newSettings;
        start(newDx, newDy);
    }

    @Override
    public void deflect(Surfaces surfaces, double used) {
        double rise = settings.up(dx, dy);
        super.deflect(surfaces, used);
        if (settings.isTopDown || settings.rise(dx, dy) <= Math.max(rise, 0)) return;
        for (int i = 0; i < surfaces.size(); i++) {
            Encounter surface = surfaces.get(i);
            if (!settings.isFloor(surface.normalX, surface.normalY)) continue;
            // It may rise as fast as a floor under it does.
            if (surface.speed(dx, dy) <= Facing.SAME_SLOPE * (Math.abs(dx) + Math.abs(dy))) return;
        }
        halt();
    }
}
