package dev.graze.narrow.internal;

import dev.graze.api.Region;

/** The geometry of one contact, seen from its mover. Mutable. */
public final class Manifold {
    public double normalX;
    public double normalY;
    public double depth;

    /** The place on the obstacle's outline where the two touch once the mover has left along the normal. */
    public double pointX;

    public double pointY;

    /** Against the obstacle's part. */
    public Region region = Region.CENTER;

    /** The bounds and the tile of the obstacle's part. */
    public final Part part = new Part();

    /** Whether another normal or part was as good, so that the obstacle's view need not be the mirror image. */
    public boolean tied;

    /** How far along the tangent the mover's end of the way out is from the point. */
    double moverOffset;

    /** Makes a manifold of nothing. */
    public Manifold() {}

    void set(Manifold other) {
        normalX = other.normalX;
        normalY = other.normalY;
        depth = other.depth;
        pointX = other.pointX;
        pointY = other.pointY;
        region = other.region;
        part.set(other.part);
        tied = other.tied;
        moverOffset = other.moverOffset;
    }

    /** Gives it the point and the normal that the obstacle sees. */
    void mirror() {
        pointX -= normalX * depth + normalY * moverOffset;
        pointY -= normalY * depth - normalX * moverOffset;
        normalX = 0 - normalX;
        normalY = 0 - normalY;
    }
}
