package dev.graze.api;

/**
 * What {@link World#draw} needs from a renderer: lines, in the world's coordinates. Override the other methods to draw
 * true circles, to fill shapes or to colour by collider. This interface gains only default methods.
 */
@FunctionalInterface
public interface DebugDraw {
    /** What a line belongs to, so that a renderer can choose its colour. More may come: give a switch a default. */
    enum Style {
        /** A collider that is neither static nor a sensor. */
        MOVER,
        /** A static collider or a tile. */
        STATIC,
        /** A sensor. */
        SENSOR,
        /** A contact's normal. */
        CONTACT
    }

    /** Draws a line. */
    void line(double x1, double y1, double x2, double y2, Style style);

    /** Draws the outline of a circle. By default, as lines. */
    default void circle(double x, double y, double radius, Style style) {
        Outliner.arc(this, x, y, radius, 0, 2 * Math.PI, style);
    }

    /**
     * Draws a collider's shape, already rotated, or one of its tiles, with the origin at (x, y). By default, the
     * outline of each convex part.
     */
    default void shape(Collider<?> collider, Shape shape, double x, double y, Style style) {
        for (int i = 0; i < shape.partCount(); i++) Outliner.part(this, shape.part(i), x, y, style);
    }

    /** Draws a contact, valid during this call. By default, as a line of a length from its point along its normal. */
    default void contact(Contact<?> contact, double length) {
        double x = contact.pointX();
        double y = contact.pointY();
        line(x, y, x + contact.normalX() * length, y + contact.normalY() * length, Style.CONTACT);
    }
}
