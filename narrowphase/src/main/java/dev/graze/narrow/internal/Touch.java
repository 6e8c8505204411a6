package dev.graze.narrow.internal;

import dev.graze.api.Response;

/** Where a move or a ray meets one part, as plain numbers. Its bounds are the part's. Mutable. */
public class Touch extends Box {
    public int owner;
    public int column;
    public int row;
    public int tag;
    public Response response = Response.SLIDE;
    public double time;
    public double normalX;
    public double normalY;
    public boolean startedInside;

    /** The mover's position then, and its centre. */
    public double x;

    public double y;
    public double centreX;
    public double centreY;

    /** Where the two touch. */
    public double pointX;

    public double pointY;

    /** Makes a touch of nothing. */
    public Touch() {}

    /** Copies another touch. */
    public final void set(Touch other) {
        setBounds(other.minX, other.minY, other.maxX, other.maxY);
        owner = other.owner;
        column = other.column;
        row = other.row;
        tag = other.tag;
        if (response != other.response) response = other.response;
        time = other.time;
        normalX = other.normalX;
        normalY = other.normalY;
        startedInside = other.startedInside;
        x = other.x;
        y = other.y;
        centreX = other.centreX;
        centreY = other.centreY;
        pointX = other.pointX;
        pointY = other.pointY;
    }

    /** Returns whether both are on the same tile, or on the same collider if it has none. */
    public final boolean isSameTile(Touch other) {
        return owner == other.owner && column == other.column && row == other.row;
    }
}
