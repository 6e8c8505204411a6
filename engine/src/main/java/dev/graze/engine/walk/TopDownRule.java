package dev.graze.engine.walk;

import dev.graze.api.Response;
import dev.graze.engine.move.Encounter;
import dev.graze.engine.move.SlideRule;
import dev.graze.engine.move.Surfaces;
import dev.graze.engine.store.Refs;
import dev.graze.narrow.internal.Body;

/** The course of a top-down walk: a plain slide, which notes its wall, and the first that it runs into head-on. */
final class TopDownRule extends SlideRule {
    private final Body body;
    private final Refs<?> refs;
    private Stride stride = new Stride();

    /** The unit vector of the wish. */
    private double aheadX;

    private double aheadY;

    TopDownRule(Body body, Refs<?> refs) {
        this.body = body;
        this.refs = refs;
    }

    void start(double newDx, double newDy, Stride out) {
        if (stride != out) stride = out;
        start(newDx, newDy);
        out.start(0, 0);
        double length = Math.max(Math.sqrt(dx * dx + dy * dy), Double.MIN_NORMAL);
        aheadX = dx / length;
        aheadY = dy / length;
    }

    @Override
    public void deflect(Surfaces surfaces, double used) {
        Encounter wall = null;
        for (int i = surfaces.firstNew(); i < surfaces.size(); i++) {
            Encounter surface = surfaces.get(i);
            wall = Facing.better(wall, surface, aheadX, aheadY, body);
            stride.wasStopped |= surface.response != Response.SLIDE;
        }
        if (wall != null) {
            stride.wall.set(wall, refs);
            boolean isHeadOn = -wall.speed(aheadX, aheadY) >= Nudges.HALF_WAY - Facing.SAME_SLOPE;
            if (isHeadOn || wall.radiusOverCorner > 0) stride.atWall.setOnce(wall, body, used, stride);
        }
        super.deflect(surfaces, used);
    }
}
