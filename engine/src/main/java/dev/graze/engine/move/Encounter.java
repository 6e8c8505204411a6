package dev.graze.engine.move;

import dev.graze.api.Response;
import dev.graze.api.internal.Require;
import dev.graze.narrow.internal.Part;
import dev.graze.narrow.internal.Touch;
import org.jspecify.annotations.Nullable;

/** What one stretch of a move would meet. Its time is a share of the stretch. Mutable. */
public final class Encounter extends Touch {
    /** The radius of the mover's part if that is round and rests against a sharp corner, and else 0. */
    public double radiusOverCorner;

    /** The obstacle until the next stretch, or null for a box. */
    @Nullable
    Part part;

    private @Nullable Part copy;

    int moverPart;
    boolean isOnSolidPolygon;

    /** Whether the mover meets an open face of a part that it may be in already, through another. */
    boolean mayOverlap;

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

    /** Returns how far a place along a unit vector is from the obstacle's extent along that: 0 if it is within it. */
    public double distanceAlong(double axisX, double axisY, double place) {
        return Math.max(0, Math.max(place - reach(axisX, axisY), -reach(-axisX, -axisY) - place));
    }

    private double reach(double x, double y) {
        return part == null || x == 0 || y == 0 ? reachOfBounds(x, y) : part.reach(x, y);
    }

    void setPart(Part newPart, Response newResponse) {
        if (part != newPart) part = newPart;
        setAround(part, 0);
        mayOverlap = false;
        owner = part.owner;
        column = part.column;
        row = part.row;
        tag = part.tag;
        if (response != newResponse) response = newResponse;
    }

    /** Takes a copy of its part, before the surroundings are gathered for another place. */
    void keepPart() {
        if (copy == null) copy = new Part();
        copy.set(Require.present("part", part));
        part = copy;
    }

    /** Copies what a {@link SlideRule} reads. */
    void setSurface(Encounter other) {
        setBounds(other.minX, other.minY, other.maxX, other.maxY);
        if (part != other.part) part = other.part;
        owner = other.owner;
        column = other.column;
        row = other.row;
        tag = other.tag;
        normalX = other.normalX;
        normalY = other.normalY;
        radiusOverCorner = other.radiusOverCorner;
        if (response != other.response) response = other.response;
    }
}
