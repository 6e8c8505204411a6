package dev.graze.engine.store;

import dev.graze.api.ConvexPart;
import dev.graze.api.Shape;
import dev.graze.narrow.internal.Box;

/** What a step must know of a collider to choose its test, as bits of a byte. Saved worlds hold these values. */
public final class ShapeKind {
    /** No bit: a box along the axes with its position within its bounds, which are then all that a contact needs. */
    public static final int PLAIN_BOX = 0;
    /** A shape of several parts. */
    public static final int COMPOUND = 1;
    /** A tile layer. */
    public static final int TILES = 2;
    /** Beside any other bit: its contacts are looked for along its {@linkplain Sweeps sweep}. */
    public static final int SWEPT = 4;
    /** A circle around its position. */
    public static final int CIRCLE = 8;
    /** Any other shape of one part. */
    public static final int CONVEX = 16;
    /** Beside any other bit: touching is no contact for it. */
    public static final int SENSOR = 32;
    /** Beside {@link #CONVEX}: its position is outside its bounds, and may make the tolerance wider than they show. */
    public static final int OFFSET = 64;
    /** The kinds whose geometry is stored, since it costs much or cannot be worked out again. */
    public static final int COMPLEX = COMPOUND | TILES | SWEPT;

    /** The kinds that their bounds do not describe. */
    public static final int BEYOND_BOUNDS = COMPLEX | CONVEX;

    private ShapeKind() {}

    /** Returns whether some bits are a kind that a collider can have. */
    public static boolean isValid(int kind) {
        int form = kind & ~(SWEPT | SENSOR);
        return form == PLAIN_BOX || form == COMPOUND || form == TILES || form == CIRCLE || (form & ~OFFSET) == CONVEX;
    }

    /** Takes a shape with its rotation and its local bounds. */
    static int of(Shape shape, double cos, double sin, Box bounds) {
        if (shape.partCount() > 1) return COMPOUND;
        ConvexPart part = shape.part(0);
        if (part.vertexCount() == 1 && part.x(0) == 0 && part.y(0) == 0) return CIRCLE;
        if (bounds.minX > 0 || bounds.minY > 0 || bounds.maxX < 0 || bounds.maxY < 0) return CONVEX | OFFSET;
        return part.isBox() && (sin == 0 || cos == 0) ? PLAIN_BOX : CONVEX;
    }
}
