package dev.graze.narrow.internal;

/** A displacement after which a mover overlaps no part of a {@link Solid}. Mutable. */
public final class FreePlace {
    /** A part that the mover then touches, unless it was free already. */
    public final Part part = new Part();

    /** The mover's part that touches it. */
    public int moverPart;

    public double dx;
    public double dy;
    public double distance;

    /** The displacement as a unit vector. */
    double directionX;

    double directionY;

    /** The normal of that part's surface. */
    double normalX;

    double normalY;

    /** Makes a displacement of no length. */
    public FreePlace() {}

    /** Says whether a mover can get to a place. */
    public interface Access {
        /** Returns whether the displacement is allowed. */
        boolean allows(double dx, double dy);
    }
}
