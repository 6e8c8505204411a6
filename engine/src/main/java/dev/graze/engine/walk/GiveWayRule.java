package dev.graze.engine.walk;

import dev.graze.engine.move.Encounter;
import dev.graze.engine.move.SlideRule;
import dev.graze.engine.move.Surfaces;

/** The course of a squeezed walker: it slides along what is in its way, far enough to still make the whole push. */
final class GiveWayRule extends SlideRule {
    /** It goes at most this many times as far as it is pushed, so a wedge of under 1° holds it fast. */
    private static final double MOST_GAIN = 64;

    private double pushX;
    private double pushY;

    @Override
    public void start(double newDx, double newDy) {
        super.start(newDx, newDy);
        pushX = newDx;
        pushY = newDy;
    }

    @Override
    public void deflect(Surfaces surfaces, double used) {
        double squared = pushX * pushX + pushY * pushY;
        for (int i = 0; i < surfaces.size(); i++) {
            Encounter surface = surfaces.get(i);
            double along = surface.normalX * pushY - surface.normalY * pushX;
            if (along * along * MOST_GAIN * MOST_GAIN < squared) continue;
            if (takeIfAllowed(surfaces, -surface.normalY * squared / along, surface.normalX * squared / along)) return;
        }
        halt();
    }
}
