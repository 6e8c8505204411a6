package dev.graze.engine.move;

import dev.graze.api.Response;
import dev.graze.narrow.internal.Part;
import dev.graze.narrow.internal.Touch;

/** What one stretch of a move would meet. Its time is a share of the stretch. Mutable. */
public final class Encounter extends Touch {
    /** The radius of the mover's part if that is round and rests against a sharp corner, and else 0. */
    public double radiusOverCorner;

    int moverPart;
    boolean isOnSolidPolygon;

    /** The tolerance between the two, and the share of the stretch that is so long. */
    double tolerance;

    double tie;

    /** How deep a mover that only touches is inside. */
    double depth;

    Encounter() {}

    /** Returns how fast a displacement leaves the surface: negative if it goes in. */
    public double speed(double dx, double dy) {
        return normalX * dx + normalY * dy;
    }

    void setPart(Part part, Response newResponse) {
        setAround(part, 0);
        owner = part.owner;
        column = part.column;
        row = part.row;
        if (response != newResponse) response = newResponse;
    }

    /** Copies what a {@link SlideRule} reads. */
    void setSurface(Encounter other) {
        setBounds(other.minX, other.minY, other.maxX, other.maxY);
        owner = other.owner;
        normalX = other.normalX;
        normalY = other.normalY;
        radiusOverCorner = other.radiusOverCorner;
        if (response != other.response) response = other.response;
    }
}
