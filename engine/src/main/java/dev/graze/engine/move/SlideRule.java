package dev.graze.engine.move;

import dev.graze.api.Response;

/**
 * The displacement of a move, at its full length, as the surfaces turn it. This is the plain rule, which slides and
 * bounces; a walker has its own.
 */
public class SlideRule {
    protected double dx;
    protected double dy;

    /** The course on arriving at the current spot, from which each pile of surfaces there is resolved afresh. */
    private double arrivalX;

    private double arrivalY;

    /** What the game asked for, or what the last bounce made of that. */
    private double aimX;

    private double aimY;

    /** Makes a course of no length. */
    public SlideRule() {}

    /** Starts with a displacement. */
    public void start(double newDx, double newDy) {
        dx = newDx;
        dy = newDy;
        aimX = newDx;
        aimY = newDy;
    }

    /** Returns x of the course as it is now. */
    public final double dx() {
        return dx;
    }

    /** Returns y of the course as it is now. */
    public final double dy() {
        return dy;
    }

    /**
     * Turns the course so that it goes into none of the surfaces. A course of no length ends the move.
     *
     * @param used the share of the leg that is used up
     */
    public void deflect(Surfaces surfaces, double used) {
        if (surfaces.firstNew() == 0) {
            arrivalX = dx;
            arrivalY = dy;
        }
        if (stops(surfaces)) return;
        if (bounces(surfaces)) {
            arrivalX = dx;
            arrivalY = dy;
            aimX = dx;
            aimY = dy;
            if (surfaces.allow(dx, dy)) return;
        }
        // Sliding on against the aim, up the far side of a valley, would rock to and fro from frame to frame.
        if (!slide(surfaces, arrivalX, arrivalY) || dx * aimX + dy * aimY <= 0) halt();
    }

    /** Ends the move if a new surface says so, and returns whether one did. */
    protected final boolean stops(Surfaces surfaces) {
        for (int i = surfaces.firstNew(); i < surfaces.size(); i++) {
            if (surfaces.get(i).response != Response.STOP) continue;
            halt();
            return true;
        }
        return false;
    }

    /** Mirrors the course in each new surface that says so and that it still goes into, and returns whether any did. */
    protected final boolean bounces(Surfaces surfaces) {
        boolean bounced = false;
        for (int i = surfaces.firstNew(); i < surfaces.size(); i++) {
            Encounter surface = surfaces.get(i);
            double speed = surface.speed(dx, dy);
            if (surface.response != Response.BOUNCE || speed >= 0) continue;
            dx -= 2 * speed * surface.normalX;
            dy -= 2 * speed * surface.normalY;
            bounced = true;
        }
        return bounced;
    }

    /** Sets the course to a displacement's projection onto a surface that the others allow, if there is one. */
    protected final boolean slide(Surfaces surfaces, double wantedX, double wantedY) {
        for (int i = 0; i < surfaces.size(); i++) {
            Encounter surface = surfaces.get(i);
            if (surface.speed(wantedX, wantedY) >= 0) continue;
            // Along the tangent, so that what rounding leaves across it is small beside the result.
            double along = surface.normalX * wantedY - surface.normalY * wantedX;
            if (takeIfAllowed(surfaces, -surface.normalY * along, surface.normalX * along)) return true;
        }
        return false;
    }

    /** Sets the course to a displacement if it goes into no surface, and returns whether it did. */
    protected final boolean takeIfAllowed(Surfaces surfaces, double newDx, double newDy) {
        if (!surfaces.allow(newDx, newDy)) return false;
        // The sums turn -0.0 into 0.0.
        dx = newDx + 0.0;
        dy = newDy + 0.0;
        return true;
    }

    /** Ends the move. */
    protected final void halt() {
        dx = 0;
        dy = 0;
    }
}
