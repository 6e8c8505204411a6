package dev.graze.narrow.internal;

/** How far a mover has sunk through one open face or corner of a {@link Solid}. Mutable. */
public final class WayOut {
    /** The part that it is in. */
    public final Part part = new Part();

    public int moverPart;
    public double normalX;
    public double normalY;
    public double depth;

    /** Whether it is a corner that has sunk into the mover. */
    public boolean isAtCorner;

    /** Where the surface is along the normal. */
    double height;

    /** Whether no open face reaches the mover, so that the surface belongs to another part. */
    public boolean isBuried;

    /** The open face, as far as it is within the mover's bounds. */
    final Face face = new Face();

    /** Makes a way of no length. */
    public WayOut() {}

    void start(Part ownPart, Part other, double newNormalX, double newNormalY, double newDepth) {
        part.set(other);
        moverPart = ownPart.index;
        normalX = newNormalX;
        normalY = newNormalY;
        depth = newDepth;
        isAtCorner = false;
        isBuried = false;
    }

    /** Copies all but the face. */
    void set(WayOut other) {
        part.set(other.part);
        moverPart = other.moverPart;
        normalX = other.normalX;
        normalY = other.normalY;
        depth = other.depth;
        height = other.height;
        isAtCorner = other.isAtCorner;
        isBuried = other.isBuried;
    }

    /** Returns whether this is as good as another way and points further up, or else is nearer to a mover's centre. */
    boolean winsTie(WayOut other, Body mover, TieOrder order) {
        int upward = order.compareUpward(normalY, other.normalY);
        return upward != 0 ? upward > 0 : part.isNearerThan(other.part, mover.centreX(), mover.centreY());
    }
}
