package dev.graze.engine.move;

import dev.graze.api.Response;
import dev.graze.narrow.internal.Box;

/** One face or corner that a mover has run into, with the bounds of its part. Mutable. */
public final class Surface extends Box {
    public int owner;
    public double normalX;
    public double normalY;
    public Response response = Response.SLIDE;

    /** Whether a rounded part of the mover rests against a sharp corner. */
    public boolean isEdgeUnderRound;

    /** Of the mover's part. */
    public double moverRadius;

    Surface() {}

    /** Returns how fast a displacement leaves the surface: negative if it goes in. */
    public double speed(double dx, double dy) {
        return normalX * dx + normalY * dy;
    }
}
